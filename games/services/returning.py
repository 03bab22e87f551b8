"""A browser that comes back: its family's next game, their score, and having them forgotten."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from uuid import UUID

from games.models import GameSession, Hand, Mode, Status, household

from .lobby import leave_lobby
from .saving import NotYourSeatError, own_seats, writing
from .scoring import latest_score
from .starting import Player, deal_again, rematch
from .upkeep import erase_names


def play_again(
    *, game_id: UUID, owner: str, around_deal: AbstractContextManager[None]
) -> GameSession:
    """Deal a game's set-up again, with its score. If it is half played, it is left as it is.

    Separate devices meet at one table, so there a game that is still on is the one to play.
    """
    game = GameSession.objects.load(game_id)
    own_seats(game, owner)
    if game.is_finished or game.mode == Mode.ONLINE or game.kiosk_id:
        return rematch(game_id=game_id, owner=owner, around_deal=around_deal)
    with around_deal:
        return deal_again(game)


def with_their_score(players: Sequence[Player], owner: str) -> list[Player]:
    """People who have played together here go on from their score, whatever they play next."""
    if not all(player.name for player in players if player.owner):
        return list(players)
    seats = [
        Hand(seat=seat, owner=player.owner, name=player.name, cast_as=player.picture)
        for seat, player in enumerate(players)
    ]
    scored = zip(players, latest_score(seats, owner), strict=True)
    return [player._replace(earlier_wins=wins) for player, wins in scored]


def remove_tile(*, game_id: UUID, owner: str) -> None:
    """Stop offering this game's players, and so drop their score. Their games stay."""
    game = GameSession.objects.load(game_id)
    own_seats(game, owner)
    company = household.company(game.seats)
    games = household.remembered_games(owner).only("pk").prefetch_related("hands")
    theirs = [each.pk for each in games if household.company(each.seats) == company]
    with writing():
        Hand.objects.filter(owner=owner, game__in=theirs).update(tile_removed=True)


def forget_browser(*, owner: str) -> None:
    """It will never be back, so no lobby keeps a seat for it or waits for it to start the game."""
    lobbies = GameSession.objects.played_by(owner).filter(status=Status.LOBBY)
    for game_id in list(lobbies.values_list("pk", flat=True)):
        with suppress(GameSession.DoesNotExist, NotYourSeatError):  # Gone meanwhile.
            leave_lobby(game_id=game_id, owner=owner)
    erase_names(owner=owner)
