"""Gathering players on separate devices."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from django.utils import timezone

from games.models import GameSession, Status
from games.models.game import NAME_FIELDS, PLAY_TIMES

from .choosing import CHOICE_FIELDS, choose_ahead
from .saving import NotYourSeatError, changing, own_seats, save
from .starting import unused_join_code

_SEAT_FIELDS = ("owner", "name", "seen_at")


class Refusal(StrEnum):
    """Why a guest can't have a seat."""

    REMOVED = "removed"
    EXPIRED = "expired"
    FINISHED = "finished"
    STARTED = "started"
    FULL = "full"


def join_refusal(game: GameSession, owner: str, now: datetime) -> Refusal | None:
    if owner in game.removed_owners:
        return Refusal.REMOVED
    if game.lobby_expired(now) or (game.is_finished and game.started_at is None):
        return Refusal.EXPIRED
    if game.is_finished:
        return Refusal.FINISHED
    if game.status == Status.PLAYING:
        return Refusal.STARTED
    return None if any(not hand.owner for hand in game.seats) else Refusal.FULL


def join(*, game_id: UUID, owner: str, name: str) -> Refusal | None:
    """Give a guest the first empty seat, or say why not. One who has a seat keeps it."""
    with changing(game_id) as game:
        if game.seats_of(owner):
            return None
        now = timezone.now()
        if refusal := join_refusal(game, owner, now):
            return refusal
        hand = next(hand for hand in game.seats if not hand.owner)
        hand.owner, hand.name, hand.seen_at = owner, name, now
        game.set_names()
        save(game, NAME_FIELDS, _SEAT_FIELDS)
        return None


def remove_guest(*, game_id: UUID, owner: str, seat: int) -> GameSession:
    """The host empties a seat. That browser stays out, and the code that it knew stops working."""
    with changing(game_id) as game:
        own_seats(game, owner, seat=0)
        guests = [hand for hand in game.seats[1:] if hand.seat == seat and hand.owner]
        if game.status == Status.LOBBY and guests:
            (hand,) = guests
            game.removed_owners = [*game.removed_owners, hand.owner]
            game.join_code = unused_join_code()
            hand.owner, hand.name, hand.seen_at = "", "", None
            game.set_names()
            save(game, ["removed_owners", "join_code", *NAME_FIELDS], _SEAT_FIELDS)
        return game


def close_lobby(*, game_id: UUID, owner: str) -> GameSession:
    """Start the game. The computer takes the seats that are still empty."""
    with changing(game_id) as game:
        hand = own_seats(game, owner)[0]
        now = timezone.now()
        if game.status == Status.LOBBY:
            if not game.may_host(hand, now):
                raise NotYourSeatError
            game.status = Status.PLAYING
            game.spend_code()
            game.started_at = game.played_at = now
            game.set_names()
            choose_ahead(game)
            fields = ["status", "join_code", "spent_code", *PLAY_TIMES, *NAME_FIELDS]
            save(game, fields, CHOICE_FIELDS)
        return game
