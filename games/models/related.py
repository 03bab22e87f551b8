"""The other games into which a game's names have been copied."""

from collections.abc import Collection, Iterator
from typing import TypeVar
from uuid import UUID

from django.db.models import Q

from .game import GameQuerySet, GameSession
from .hand import Hand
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
    """Every game in which one of these games' browsers used a name that it used in them."""
    named = Hand.objects.exclude(name="").exclude(owner="")
    people = {
        (owner, plain(name))
        for some in _in_parts(ids)
        for owner, name in named.filter(game__in=some).values_list("owner", "name").distinct()
    }
    return {
        game
        for owners in _in_parts({owner for owner, _ in people})
        for game, owner, name in named.filter(owner__in=owners).values_list("game", "owner", "name")
        if (owner, plain(name)) in people
    }


def _in_parts(values: Collection[T]) -> Iterator[list[T]]:
    listed = list(values)
    for start in range(0, len(listed), _VALUES_PER_QUERY):
        yield listed[start : start + _VALUES_PER_QUERY]
