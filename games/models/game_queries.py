"""The ways in which games are picked out and read."""

from collections.abc import Iterator
from datetime import timedelta
from typing import TYPE_CHECKING, Self
from uuid import UUID

from django.db import models
from django.utils import timezone

from .choices import Status
from .hand import Hand
from .kiosk import Kiosk
from .periods import LOBBY_LASTS, running

if TYPE_CHECKING:
    from .game import GameSession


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

    def run_of(self, game: "GameSession") -> Self:
        """The games that share its invitation. One that has none stands alone."""
        key = game.invite_key
        return self.filter(invite_key=key) if key else self.filter(pk=game.pk)

    def latest_in_run(self) -> "GameSession | None":
        return self.order_by("-place_in_run").first()

    def latest_after(self, game: "GameSession") -> "GameSession | None":
        """The last game of its run, unless that is itself. One query, however long the run."""
        if not game.invite_key or not game.is_finished:
            return None
        return self.run_of(game).filter(place_in_run__gt=game.place_in_run).latest_in_run()

    def on_after(self, game: "GameSession") -> "GameSession | None":
        """The game that these players have on now, if it is a later one."""
        later = game
        while later.is_finished and later.rematch_id:
            later = self.latest_after(later) or self.get(pk=later.rematch_id)
        return None if later.is_finished or later is game else later

    def with_code(self, code: str) -> Self:
        """Those whose lobby has this code, or had it last."""
        return self.filter(models.Q(join_code=code) | models.Q(spent_code=code))

    def open_lobbies(self) -> Self:
        return self.filter(running(LOBBY_LASTS, "created_at", timezone.now()), status=Status.LOBBY)

    def attended_within(self, period: timedelta) -> Self:
        """Played, or touched by a player who turned no card."""
        now = timezone.now()
        seen = Hand.objects.filter(running(period, "seen_at", now), game=models.OuterRef("pk"))
        return self.filter(running(period, "played_at", now) | models.Exists(seen))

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
    def load(self, pk: UUID, *, for_update: bool = False) -> "GameSession":
        """A game with its `seats`, in one query, so that both are from the same moment."""
        hands = Hand.objects.filter(game=pk).select_related("game")
        if for_update:  # The game first, as every writer takes them, so that none can deadlock.
            hands = hands.select_for_update(of=("game", "self"))
        seats = sorted(hands, key=lambda hand: hand.seat)
        if not seats:
            raise self.model.DoesNotExist
        game = seats[0].game
        for hand in seats[1:]:
            hand.game = game
        game.seats = seats
        return game
