from datetime import datetime, timedelta

from django.db import models

from games import rules

from .characters import character_name, character_picture
from .choices import Reaction, StandIn

MAX_NAME_LENGTH = 24
PRESENT_FOR = timedelta(seconds=35)  # An open table checks in every ten seconds.
FINISH_OFFER_LASTS = timedelta(seconds=60)


class Hand(models.Model):
    """One seat in one game: whose it is, and its cards."""

    game = models.ForeignKey(
        "GameSession", on_delete=models.CASCADE, related_name="hands", db_index=False
    )
    seat = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    # The hash of a browser's token. Blank for the computer, and for an empty seat in a lobby.
    owner = models.CharField(max_length=64, blank=True)
    stand_in = models.CharField(max_length=10, choices=StandIn, blank=True)
    earlier_wins = models.PositiveIntegerField(default=0)

    stack = models.JSONField(default=list)
    won_pile = models.JSONField(default=list)
    laid = models.JSONField(default=list)
    has_turned = models.BooleanField(default=False)

    # These matter only between separate devices.
    seen_at = models.DateTimeField(null=True)
    offered_finish_at = models.DateTimeField(null=True)
    reaction = models.CharField(max_length=10, choices=Reaction, blank=True)
    reacted_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="hand_seat_once", fields=["game", "seat"]),
            models.CheckConstraint(
                name="hand_seat_in_range", condition=models.Q(seat__lt=rules.MAX_PLAYERS)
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
    def display_name(self) -> str:
        return self.name or character_name(self.seat, is_computer=self.is_computer)

    @property
    def picture(self) -> str:
        return character_picture(self.seat, is_computer=self.is_computer)

    @property
    def count(self) -> int:
        return len(self.stack) + len(self.won_pile)

    def seen_within(self, period: timedelta, now: datetime) -> bool:
        return self.seen_at is not None and now - self.seen_at < period

    def is_present(self, now: datetime) -> bool:
        return self.stand_in != StandIn.ABSENT and self.seen_within(PRESENT_FOR, now)

    def offers_finish(self, now: datetime) -> bool:
        offered = self.offered_finish_at
        return offered is not None and now - offered < FINISH_OFFER_LASTS
