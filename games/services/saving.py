"""How every change to a game is made: lock, change, raise the revision, save."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import transaction

from games.models import Flip, GameSession, Hand, statements

from .queueing import turn_to_write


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


def save(
    game: GameSession,
    fields: Sequence[str] = (),
    hand_fields: Sequence[str] = (),
    *,
    flip: Flip | None = None,
) -> None:
    """Write the named fields of a locked game and of its hands, and add any new `flip`."""
    game.revision += 1
    writes = [statements.update([game], ["revision", *fields])]
    if hand_fields:
        writes.append(statements.update(game.seats, hand_fields))
    if flip:
        writes.append(statements.insert(flip))
    statements.run(*writes)
