"""What is done to many games at once: end them, strip their names, delete them.

Each works in short transactions with a rest after each, so that play goes on meanwhile.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from datetime import timedelta
from functools import partial
from typing import NamedTuple, TypeAlias
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from games import rules
from games.models import GameSession, Hand, Kiosk, Status, related
from games.models.game import NAME_FIELDS, GameQuerySet
from games.models.periods import LOBBY_LASTS, running

from .ending import end
from .saving import changing, writing

GAMES_PER_BATCH = 25
FLIPS_PER_BATCH = 10_000

Log: TypeAlias = Callable[[list[GameSession]], object]  # Called inside each batch's transaction.


class Pruned(NamedTuple):
    abandoned: int
    stripped: int
    deleted: int


def end_games(games: GameQuerySet, *, log: Log | None = None) -> int:
    """Mark as abandoned those of the games that are still on. Returns how many there were."""
    return _in_batches(games.unfinished(), _abandon, log)


def strip_names(games: GameQuerySet, *, log: Log | None = None) -> int:
    """Give every seat its animal's name again. Returns how many games had typed names."""
    return _in_batches(_with_typed_names(games), _strip, log)


def strip_runs(ids: Collection[UUID], *, log: Log | None = None) -> int:
    """`strip_names` for these games and all their rematches, even one that is dealt meanwhile."""
    stripped = 0
    while True:
        runs = related.games_with(related.whole_runs(ids))
        if not (more := sum(strip_names(games, log=log) for games in runs)):
            return stripped
        stripped += more


def erase_names(*, owner: str) -> None:
    """From every seat that a browser plays. Names that other devices gave are theirs, and stay."""
    named = Hand.objects.filter(owner=owner).exclude(owner="").exclude(name="")
    games = GameSession.objects.filter(pk__in=named.values("game"))
    _in_batches(games, partial(_strip, owner=owner), log=None)


def forget_regular(kiosk_id: int, name: str) -> None:
    with writing():
        for kiosk in Kiosk.objects.select_for_update().filter(pk=kiosk_id):
            kiosk.regulars = [listed for listed in kiosk.regulars if listed != name]
            kiosk.save(update_fields=["regulars", "updated_at"])  # Its start screen then reloads.


def delete_games(games: GameQuerySet, *, log: Log | None = None) -> int:
    return _in_batches(games, _delete, log)


def prune(
    *,
    abandon_after: timedelta,
    strip_after: timedelta | None = None,
    delete_after: timedelta | None = None,
    dry_run: bool = False,
) -> Pruned:
    """Let go of games that nobody has played for so long, and of lobbies that have expired."""
    now = timezone.now()

    def idle_for(age: timedelta | None) -> Q:
        return Q(pk__in=[]) if age is None else Q(played_at__lt=now - age)

    expired_lobby = Q(status=Status.LOBBY) & ~running(LOBBY_LASTS, "created_at", now)
    to_delete = GameSession.objects.filter(idle_for(delete_after))
    kept = GameSession.objects.exclude(idle_for(delete_after))
    to_abandon = kept.unfinished().filter(idle_for(abandon_after) | expired_lobby)
    to_strip = kept.filter(idle_for(strip_after))
    if dry_run:
        return Pruned(to_abandon.count(), _with_typed_names(to_strip).count(), to_delete.count())
    return Pruned(end_games(to_abandon), strip_names(to_strip), delete_games(to_delete))


def _with_typed_names(games: GameQuerySet) -> GameQuerySet:
    return games.filter(Exists(Hand.objects.filter(game=OuterRef("pk")).exclude(name="")))


def _in_batches(
    games: GameQuerySet, change: Callable[[GameQuerySet], None], log: Log | None
) -> int:
    changed, rest = 0, 0.0
    for ids in _batches(games):
        # SQLite has one writer at a time, and one that has waited this long has tried again.
        time.sleep(rest)
        with writing():
            began = time.monotonic()
            _lock(ids)
            # Asked again under the lock: a player may have come back since the batch was listed.
            batch = list(games.filter(pk__in=ids).order_by().only("pk"))
            if log:
                log(batch)
            change(GameSession.objects.filter(pk__in=[game.pk for game in batch]))
        changed += len(batch)
        rest = time.monotonic() - began
    return changed


def _batches(games: GameQuerySet) -> Iterator[list[UUID]]:
    for listed in games.only("created_at", "flip_count").in_batches(GAMES_PER_BATCH):
        ids: list[UUID] = []
        flips = 0
        for game in listed:
            if ids and flips + game.flip_count > FLIPS_PER_BATCH:
                yield ids
                ids, flips = [], 0
            ids.append(game.pk)
            flips += game.flip_count
        yield ids


def _lock(ids: list[UUID]) -> None:
    """Take the games before their hands, as a flip does, so that the two can't deadlock."""
    games = GameSession.objects.filter(pk__in=ids).order_by("pk")
    list(games.select_for_update().values_list("pk"))


def _abandon(games: GameQuerySet) -> None:
    for game_id in games.values_list("pk", flat=True):
        with changing(game_id) as game:
            game.dismissed = game.kiosk_id is not None
            end(game, rules.abandon(game.state()), ["dismissed"])


def _strip(games: GameQuerySet, **only_seats_with: str) -> None:
    Hand.objects.filter(game__in=games, **only_seats_with).update(name="")
    alike = defaultdict(list)  # Without typed names, most games read the same.
    for game in games.only("winner", "started_at").prefetch_related("hands"):
        game.set_names()
        alike[tuple(getattr(game, field) for field in NAME_FIELDS)].append(game.pk)
    for values, ids in alike.items():
        names = dict(zip(NAME_FIELDS, values, strict=True))
        GameSession.objects.filter(pk__in=ids).update(**names, revision=F("revision") + 1)


def _delete(games: GameQuerySet) -> None:
    """The games on either side are joined up, so that a run of rematches stays whole."""
    after = dict(games.values_list("pk", "rematch"))
    before = GameSession.objects.filter(rematch__in=list(after)).exclude(pk__in=list(after))
    gaps = list(before.values_list("pk", "rematch"))
    games.only("pk").delete()
    for earlier, later in gaps:
        while later in after:
            later = after[later]
        GameSession.objects.filter(pk=earlier).update(rematch=later)
