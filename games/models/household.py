"""Who plays on a browser. It is all read from the browser's own games, and kept nowhere else."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from django.db.models import F, Window
from django.db.models.functions import RowNumber

from .game import GameQuerySet, GameSession
from .hand import Hand
from .namesakes import as_it_sounds

MOST_RECALLED = 30

Company: TypeAlias = tuple[tuple[str, str], ...]


class Person(NamedTuple):
    name: str
    character: int


def own_games(owner: str) -> GameQuerySet:
    """Latest played first. A kiosk's games are its visitors', and not the tablet's."""
    return GameSession.objects.played_by(owner).filter(kiosk=None).order_by("-played_at", "pk")


def remembered_games(owner: str) -> GameQuerySet:
    """Those that have started, short of any whose tile was removed."""
    seats = Hand.objects.filter(owner=owner, tile_removed=False).exclude(owner="")
    return GameSession.objects.filter(pk__in=seats.values("game"), kiosk=None).exclude(
        started_at=None
    )


def recalled_games(owner: str) -> list[GameSession]:
    """The latest game of each line-up, so that however often one plays it crowds out no other."""
    latest_first = ("-played_at", "-created_at")
    place = Window(RowNumber(), partition_by=[F("names"), F("invite_key")], order_by=latest_first)
    latest = remembered_games(owner).annotate(place=place).filter(place=1).values("pk")
    games = GameSession.objects.filter(pk__in=latest).order_by(*latest_first)
    return list(games.prefetch_related("hands")[:MOST_RECALLED])


def identity(hand: Hand) -> tuple[str, str]:
    """A person is known by name, or else by animal. One robot is as good as another."""
    return hand.owner, "" if hand.is_computer else as_it_sounds(hand.display_name)


def company(hands: Iterable[Hand]) -> Company:
    """Who is at a table, wherever they sit and whatever they play."""
    return tuple(sorted(map(identity, hands)))


def same_players(hands: Iterable[Hand], game: GameSession) -> list[Hand]:
    """Each one's seat in another game of the same company. Namesakes go by their animals."""
    left, found = list(game.seats), []
    for hand in hands:
        alike = [other for other in left if identity(other) == identity(hand)]
        found.append(next((each for each in alike if each.character == hand.character), alike[0]))
        left.remove(found[-1])
    return found


def latest_by_company(owner: str) -> dict[Company, GameSession]:
    """Latest played first."""
    latest: dict[Company, GameSession] = {}
    for game in recalled_games(owner):
        latest.setdefault(company(game.seats), game)
    return latest


def people(owner: str) -> list[Person]:
    """Those who have given a name here, each as the animal that they last were."""
    found: list[Person] = []
    for game in recalled_games(owner):
        known = {as_it_sounds(person.name) for person in found}
        named = (hand for hand in game.seats_of(owner) if hand.name)
        found += [Person(h.name, h.character) for h in named if as_it_sounds(h.name) not in known]
    return found
