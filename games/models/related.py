"""The other games, and the kiosks, into which a game's names have been copied."""

from collections.abc import Collection, Iterator
from typing import TypeVar
from uuid import UUID

from django.db.models import Q, QuerySet

from .game import GameQuerySet, GameSession
from .hand import Hand
from .kiosk import Kiosk
from .spelling import plain

T = TypeVar("T")

_VALUES_PER_QUERY = 500


def games_with(ids: Collection[UUID]) -> Iterator[GameQuerySet]:
    """A few hundred at a time, since a query can hold only so many ids."""
    return (GameSession.objects.filter(pk__in=some) for some in _in_parts(ids))


def whole_runs(ids: Collection[UUID]) -> set[UUID]:
    """These games, with every rematch that follows them and every game that led to them."""
    found, newest = set(ids), set(ids)
    while newest:
        linked: set[UUID] = set()
        for some in _in_parts(newest):
            pairs = GameSession.objects.filter(Q(pk__in=some) | Q(rematch__in=some))
            linked.update(*pairs.values_list("pk", "rematch"))
        newest = set(filter(None, linked - found))
        found |= newest
    return found


def under_the_same_names(ids: Collection[UUID]) -> set[UUID]:
    """Every game in which one of these games' browsers or kiosks had a name that it had in them."""
    found: set[UUID] = set()
    for place in ("owner", "game__kiosk"):
        people = _people(ids, place)
        for places in _in_parts({where for where, _ in people}):
            seats = _named_seats().filter(**{f"{place}__in": places})
            found.update(
                game
                for game, where, name in seats.values_list("game", place, "name")
                if (where, plain(name)) in people
            )
    return found


def regulars_in(ids: Collection[UUID]) -> list[tuple[Kiosk, str]]:
    """The names in these games that their kiosks still list."""
    people = _people(ids, "game__kiosk")
    kiosks = Kiosk.objects.filter(pk__in={kiosk for kiosk, _ in people})
    return [(k, name) for k in kiosks for name in k.regulars if (k.pk, plain(name)) in people]


def _people(ids: Collection[UUID], place: str) -> set[tuple[object, str]]:
    return {
        (where, plain(name))
        for some in _in_parts(ids)
        for where, name in _named_seats().filter(game__in=some).values_list(place, "name")
        if where
    }


def _named_seats() -> QuerySet[Hand]:
    return Hand.objects.exclude(name="")


def _in_parts(values: Collection[T]) -> Iterator[list[T]]:
    listed = list(values)
    for start in range(0, len(listed), _VALUES_PER_QUERY):
        yield listed[start : start + _VALUES_PER_QUERY]
