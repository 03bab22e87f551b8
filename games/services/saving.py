"""How every change to a game is made: lock, change, raise the revision, save."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import transaction

from games import rules
from games.models import GameSession, Hand, statements

from .queueing import turn_to_write

STATE_FIELDS = ("centre", "fighters", "depth", "kept_position", "flip_count", "rounds", "wars")
CARD_FIELDS = ("stack", "won_pile", "laid", "has_turned")


class NotYourSeatError(PermissionDenied):
    """The browser doesn't play the seat that it tried to act for."""


@contextmanager
def writing() -> Iterator[None]:
    with turn_to_write(), transaction.atomic():
        yield


@contextmanager
def changing(game_id: UUID) -> Iterator[GameSession]:
    """The current game, which nobody else can change until the block ends."""
    with writing():
        yield GameSession.objects.load(game_id, for_update=True)


def own_seats(game: GameSession, owner: str, seat: int | None = None) -> list[Hand]:
    """A browser's seats, or just the one named. Refuses a browser that has none such."""
    hands = [hand for hand in game.seats_of(owner) if seat in (None, hand.seat)]
    if not hands:
        raise NotYourSeatError
    return hands


def save(game: GameSession, fields: Sequence[str] = (), hand_fields: Sequence[str] = ()) -> None:
    if hand_fields:
        statements.update_all(game.seats, hand_fields)
    game.revision += 1
    statements.update(game, ["revision", *fields])


def set_state(game: GameSession, state: rules.State) -> None:
    """The reverse of `GameSession.state`, for `STATE_FIELDS` and `CARD_FIELDS`."""
    game.centre, game.fighters, game.depth = state.centre, state.fighters, state.depth
    game.flip_count, game.rounds, game.wars = state.flips, state.rounds, state.wars
    game.kept_position = state.kept
    for hand in game.seats:
        hand.stack = state.stacks[hand.seat]
        hand.won_pile = state.won_piles[hand.seat]
        hand.laid = state.laid[hand.seat]
        hand.has_turned = False


def set_names(game: GameSession) -> None:
    """Copy the players' names to where lists can search and sort them."""
    game.names = ", ".join(hand.display_name for hand in game.seats)
    game.winner_name = "" if game.winner is None else game.seats[game.winner].display_name
