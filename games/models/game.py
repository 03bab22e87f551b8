import uuid
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any, Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games import rules

from .choices import ENDING_NAMES, PRESET_NAMES, Layout, Mode, Status
from .flip import read_flip
from .hand import MAX_NAME_LENGTH, Hand
from .kiosk import Kiosk
from .statements import select_family

LOBBY_LASTS = timedelta(hours=3)
HOST_AWAY_AFTER = timedelta(minutes=2)
PATIENCE = timedelta(seconds=20)  # How long the others wait before they may cover for a player.

# Rows are wide, so the admin sorts, filters and counts these in one index. No flip writes them.
# The kiosk has no full index of its own: SQLite would prefer it to the narrower `played_by`.
_LISTED = (
    "created_at", "id", "kiosk", "status", "reason", "mode", "preset", "players", "winner",
    "duration", "winner_name", "names",
)  # fmt: skip

# What `set_state` changes, in a game and in its hands.
STATE_FIELDS = ("centre", "fighters", "depth", "kept_position", "flip_count", "rounds", "wars")
CARD_FIELDS = ("stack", "won_pile", "laid", "has_turned")

_DEFAULT_RULES = rules.HouseRules().spelled_out()
# Most games have the same few sets of rules, so there is no need to check them on every flip.
_checked_rules = lru_cache(maxsize=256, typed=True)(rules.HouseRules)


class GameQuerySet(models.QuerySet["GameSession"]):
    def finished(self) -> Self:
        return self.filter(status=Status.FINISHED)

    def unfinished(self) -> Self:
        return self.filter(status__in=[Status.LOBBY, Status.PLAYING])

    def played_by(self, owner: str) -> Self:
        return self.filter(pk__in=Hand.objects.filter(owner=owner).exclude(owner="").values("game"))

    def open_at(self, kiosk: Kiosk, owner: str) -> Self:
        """Like `played_by`, but no slower for all the games that the tablet has closed."""
        seated = Hand.objects.filter(game=models.OuterRef("pk"), owner=owner).exclude(owner="")
        return self.filter(models.Exists(seated), kiosk=kiosk, dismissed=False)

    def open_lobbies(self) -> Self:
        return self.filter(status=Status.LOBBY, created_at__gt=timezone.now() - LOBBY_LASTS)

    def in_batches(self, size: int) -> Iterator[list["GameSession"]]:
        """Oldest first. No cursor stays open, so games may change or go between batches."""
        games = self.order_by("created_at", "pk")
        batch = list(games[:size])
        while batch:
            created_at, pk = batch[-1].created_at, batch[-1].pk
            yield batch
            later = games.filter(created_at__gte=created_at)
            batch = list(later.exclude(created_at=created_at, pk__lte=pk)[:size])


class GameManager(models.Manager["GameSession"]):
    def load(self, pk: uuid.UUID, *, for_update: bool = False) -> "GameSession":
        """A game with its `seats`, in one query, so that both are from the same moment."""
        game, hands = select_family(GameSession, Hand, "game", pk, for_update=for_update)
        game.seats = sorted(hands, key=lambda hand: hand.seat)
        return game


class GameSession(models.Model):
    """One game of War, from its lobby or deal to its result."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    mode = models.CharField(max_length=10, choices=Mode)
    status = models.CharField(max_length=10, choices=Status)
    kiosk = models.ForeignKey(
        "Kiosk", null=True, on_delete=models.PROTECT, related_name="games", db_index=False
    )
    preset = models.CharField(max_length=20, choices=PRESET_NAMES)
    players = models.PositiveSmallIntegerField()
    # Rises with anything visible, to drive other devices. Taps are guarded by `flip_count`.
    revision = models.PositiveIntegerField(default=0)

    # The result, and the totals that lists sort by.
    reason = models.CharField("ending", max_length=12, choices=ENDING_NAMES, blank=True)
    winner = models.PositiveSmallIntegerField("winning seat", null=True)
    winner_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    names = models.TextField(blank=True)
    flip_count = models.PositiveIntegerField("flips", default=0)
    rounds = models.PositiveIntegerField(default=0)
    wars = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    played_at = models.DateTimeField(default=timezone.now)  # The last card turned, or the deal.
    ended_at = models.DateTimeField(null=True)
    duration = models.DurationField(null=True)

    layout = models.CharField(max_length=10, choices=Layout, default=Layout.FLAT)
    one_tap = models.BooleanField("one tap turns all cards", default=False)
    dismissed = models.BooleanField(default=False)  # Its kiosk has moved on to other visitors.
    rematch = models.OneToOneField("self", null=True, on_delete=models.SET_NULL, related_name="+")

    invite_key = models.CharField(max_length=32, null=True, blank=True, unique=True)
    join_code = models.CharField(max_length=8, null=True, blank=True, unique=True)
    removed_owners = models.JSONField(default=list)

    seed = models.CharField(max_length=64)
    house_rules = models.JSONField()
    fingerprint = models.CharField(max_length=64)  # Of those two as dealt, for checking them later.
    deal = models.JSONField()

    # The round in progress. With the hands, it is all that a flip needs.
    centre = models.JSONField(default=list)
    fighters = models.JSONField(default=list)
    depth = models.PositiveSmallIntegerField(default=0)
    kept_position = models.JSONField(null=True)
    latest_round = models.JSONField(default=list)  # Its flips, so that a table needs no history.

    highlights = models.JSONField(null=True)  # Worked out once, when the game ends.

    objects = GameManager.from_queryset(GameQuerySet)()

    class Meta:
        verbose_name = "game"
        default_permissions = ("view", "delete")
        permissions = [
            ("end_gamesession", "Can end game"),
            ("strip_gamesession", "Can strip players’ names from game"),
        ]
        indexes = [
            models.Index(name="game_by_date", fields=_LISTED),
            models.Index(
                name="game_open_at_kiosk",
                fields=["kiosk"],
                condition=models.Q(kiosk__isnull=False, dismissed=False),
            ),
        ]
        constraints = [
            models.CheckConstraint(
                name="game_players_in_range",
                condition=models.Q(players__range=(rules.MIN_PLAYERS, rules.MAX_PLAYERS)),
            ),
            models.CheckConstraint(
                name="game_finished_with_a_reason",
                condition=models.Q(status=Status.FINISHED, ended_at__isnull=False)
                & ~models.Q(reason="")
                | ~models.Q(status=Status.FINISHED) & models.Q(reason="", winner=None),
            ),
            models.CheckConstraint(
                name="game_winner_has_a_seat",
                condition=models.Q(winner=None) | models.Q(winner__lt=models.F("players")),
            ),
            models.CheckConstraint(
                name="game_join_code_only_in_lobby",
                condition=models.Q(join_code=None) | models.Q(status=Status.LOBBY),
            ),
        ]

    def __str__(self) -> str:
        # No names here: the admin's log keeps this text after a game's names are stripped.
        return f"Game {str(self.id)[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.id])

    @cached_property
    def seats(self) -> list[Hand]:
        return sorted(self.hands.all(), key=lambda hand: hand.seat)

    @property
    def is_finished(self) -> bool:
        return self.status == Status.FINISHED

    @property
    def every_rule(self) -> dict[str, Any]:
        """The house rules, with the default for any that is newer than the game."""
        return {**_DEFAULT_RULES, **self.house_rules}

    @property
    def dealt_counts(self) -> list[int]:
        return [len(pile) for pile in self.deal["piles"]]

    @property
    def awaited(self) -> list[Hand]:
        """The people who have yet to turn a card in the coming flip."""
        if self.status != Status.PLAYING:
            return []
        fighters = (self.seats[seat] for seat in self.fighters)
        return [hand for hand in fighters if not hand.computer_plays and not hand.has_turned]

    @property
    def people_are_out(self) -> bool:
        people = (hand for hand in self.seats if not hand.is_computer)
        return not any(hand.count or hand.seat in self.fighters for hand in people)

    def seats_of(self, owner: str) -> list[Hand]:
        return [hand for hand in self.seats if owner and hand.owner == owner]

    def lobby_expired(self, now: datetime) -> bool:
        return self.status == Status.LOBBY and now - self.created_at >= LOBBY_LASTS

    def may_host(self, hand: Hand, now: datetime) -> bool:
        """Seat 0 runs the lobby. Once it has gone away, any guest can start the game."""
        return hand.seat == 0 or not self.seats[0].seen_within(HOST_AWAY_AFTER, now)

    def has_waited(self, now: datetime) -> bool:
        return now - self.played_at >= PATIENCE

    def latest_flips(self) -> list[rules.Flip]:
        return [read_flip(stored) for stored in self.latest_round]

    def state(self) -> rules.State:
        kept = self.kept_position
        return rules.State(
            rules=_checked_rules(**self.house_rules),
            seed=self.seed,
            stacks=tuple(tuple(hand.stack) for hand in self.seats),
            won_piles=tuple(tuple(hand.won_pile) for hand in self.seats),
            laid=tuple(tuple(hand.laid) for hand in self.seats),
            centre=tuple(self.centre),
            fighters=tuple(self.fighters),
            depth=self.depth,
            flips=self.flip_count,
            rounds=self.rounds,
            wars=self.wars,
            kept=None if kept is None else tuple(map(tuple, kept)),
            outcome=rules.Outcome(rules.Reason(self.reason), self.winner) if self.reason else None,
        )

    def set_state(self, state: rules.State) -> None:
        """The reverse of `state`, short of the outcome. It saves nothing."""
        self.centre, self.fighters, self.depth = state.centre, state.fighters, state.depth
        self.flip_count, self.rounds, self.wars = state.flips, state.rounds, state.wars
        self.kept_position = state.kept
        for hand in self.seats:
            hand.stack = state.stacks[hand.seat]
            hand.won_pile = state.won_piles[hand.seat]
            hand.laid = state.laid[hand.seat]
            hand.has_turned = False

    def listed_names(self) -> tuple[str, str]:
        """What `names` and `winner_name` should be: copies, for lists to search and sort."""
        names = [hand.display_name for hand in self.seats]
        return ", ".join(names), "" if self.winner is None else names[self.winner]

    def set_names(self) -> None:
        self.names, self.winner_name = self.listed_names()

    def record(self) -> rules.Record:
        """The record of a finished game, from recorded facts alone."""
        deal = rules.Deal(self.deal["piles"], self.deal["centre"])
        reason = rules.Reason(self.reason)
        result = rules.Result(reason, self.winner, self.rounds, self.wars, self.flip_count)
        return rules.make_record(self.house_rules, self.seed, deal, self.flips.facts(), result)
