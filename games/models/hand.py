from collections.abc import Iterable, Mapping
from copy import copy
from datetime import datetime, timedelta

from django.db import models

from games import rules

from .characters import CHARACTERS, character_name, character_picture
from .choices import Reaction, StandIn
from .namesakes import namesakes
from .periods import FINISH_ANSWER_SHOWN_FOR, REACTION_SHOWN_FOR, is_running, time_left
from .periods import FINISH_OFFER_LASTS as FINISH_OFFER_LASTS
from .periods import PRESENT_FOR as PRESENT_FOR

MAX_NAME_LENGTH = 24
TIME_FIELDS = ("seen_at", "offered_finish_at", "reacted_at")  # What `follow_clock` changes.
_LAPSE_TOLD = FINISH_OFFER_LASTS + FINISH_ANSWER_SHOWN_FOR


class Hand(models.Model):
    """One seat in one game: whose it is, and its cards."""

    game = models.ForeignKey(
        "GameSession", on_delete=models.CASCADE, related_name="hands", db_index=False
    )
    seat = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    cast_as = models.PositiveSmallIntegerField(null=True)  # Behind `character`.
    # The hash of a browser's token. Blank for the computer, and for an empty seat in a lobby.
    owner = models.CharField(max_length=64, blank=True)
    stand_in = models.CharField(max_length=10, choices=StandIn, blank=True)
    earlier_wins = models.PositiveIntegerField(default=0)
    tile_removed = models.BooleanField(default=False)  # Its browser's home no longer offers it.

    stack = models.JSONField(default=list)
    won_pile = models.JSONField(default=list)
    laid = models.JSONField(default=list)
    has_turned = models.BooleanField(default=False)
    choice = models.CharField(max_length=3, blank=True)  # The card chosen for the coming flip.

    asks = models.BooleanField(default=False)  # Its player says who won.
    asked = models.PositiveIntegerField(default=0)  # How many questions they have answered.
    spotted = models.PositiveIntegerField(default=0)  # How many of those at the first try.

    # These matter only between separate devices.
    seen_at = models.DateTimeField(null=True)
    offered_finish_at = models.DateTimeField(null=True)
    refused_finish_at = models.DateTimeField(null=True)
    reaction = models.CharField(max_length=10, choices=Reaction, blank=True)
    reacted_at = models.DateTimeField(null=True)

    _stored: Mapping[str, object] = {}

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="hand_seat_once", fields=["game", "seat"]),
            models.CheckConstraint(
                name="hand_seat_in_range", condition=models.Q(seat__lt=rules.MAX_PLAYERS)
            ),
            models.CheckConstraint(
                name="hand_character_in_range", condition=models.Q(cast_as__lt=len(CHARACTERS))
            ),
            models.CheckConstraint(
                name="hand_stand_in_for_a_person",
                condition=models.Q(stand_in="") | ~models.Q(owner=""),
            ),
        ]
        indexes = [models.Index(name="hand_by_owner", fields=["owner", "game"])]

    def __str__(self) -> str:
        return self.display_name

    @property
    def is_computer(self) -> bool:
        return not self.owner

    @property
    def computer_plays(self) -> bool:
        return self.is_computer or bool(self.stand_in)

    @property
    def character(self) -> int:
        """In release 1.0.0 it went with the seat."""
        return self.seat if self.cast_as is None else self.cast_as

    @property
    def character_name(self) -> str:
        return character_name(self.character, is_computer=self.is_computer)

    @property
    def display_name(self) -> str:
        return self.name or self.character_name

    @property
    def has_namesake(self) -> bool:
        return bool(self.name) and self.seat in namesakes(self.game.seats)

    @property
    def picture(self) -> str:
        return character_picture(self.character, is_computer=self.is_computer)

    @property
    def count(self) -> int:
        return len(self.stack) + len(self.won_pile)

    def seen_within(self, period: timedelta, now: datetime) -> bool:
        return is_running(period, self.seen_at, now)

    def is_away(self, now: datetime) -> bool:
        """Whether a person has no device open at the table."""
        return not self.is_computer and not self.seen_within(PRESENT_FOR, now)

    def is_present(self, now: datetime) -> bool:
        return self.stand_in != StandIn.ABSENT and self.seen_within(PRESENT_FOR, now)

    def offers_finish(self, now: datetime) -> bool:
        return is_running(FINISH_OFFER_LASTS, self.offered_finish_at, now)

    def offer_just_lapsed(self, now: datetime) -> bool:
        return is_running(_LAPSE_TOLD, self.offered_finish_at, now) and not self.offers_finish(now)

    def just_refused_finish(self, now: datetime) -> bool:
        return is_running(FINISH_ANSWER_SHOWN_FOR, self.refused_finish_at, now)

    def shows_reaction(self, now: datetime) -> bool:
        return is_running(REACTION_SHOWN_FOR, self.reacted_at, now)

    def times_left(self, now: datetime) -> tuple[timedelta, ...]:
        """Of all that the table shows of it only for a while."""
        return (
            time_left(PRESENT_FOR, self.seen_at, now),
            time_left(REACTION_SHOWN_FOR, self.reacted_at, now),
            time_left(FINISH_OFFER_LASTS, self.offered_finish_at, now),
            time_left(_LAPSE_TOLD, self.offered_finish_at, now),
            time_left(FINISH_ANSWER_SHOWN_FOR, self.refused_finish_at, now),
        )

    def follow_clock(self, now: datetime) -> None:
        """After the clock is set back, give this player time to check in, and a say meanwhile.

        What lapsed with the step is forgotten, or it would come back when the clock catches up.
        """
        self.seen_at = self.seen_at and min(self.seen_at, now)
        if self.offered_finish_at and self.offered_finish_at >= now + FINISH_OFFER_LASTS:
            self.offered_finish_at = None
        if self.reacted_at and self.reacted_at >= now + REACTION_SHOWN_FOR:
            self.reacted_at = None

    def note_stored(self, fields: Iterable[str]) -> None:
        """Remember these fields as the database has them, so that a save can skip this hand."""
        self._stored = {**self._stored, **{name: copy(getattr(self, name)) for name in fields}}

    def may_differ(self, fields: Iterable[str]) -> bool:
        stored = self._stored
        return any(name not in stored or stored[name] != getattr(self, name) for name in fields)
