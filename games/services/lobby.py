"""Gathering players on separate devices."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from django.utils import timezone

from games import rules
from games.models import GameSession, Hand, Status
from games.models.characters import any_other
from games.models.game import NAME_FIELDS, PLAY_TIMES
from games.models.storing import CARD_FIELDS, STATE_FIELDS

from .choosing import CHOICE_FIELDS, choose_ahead
from .ending import end
from .introducing import PLAYER_FIELDS, recast
from .runs import replace_code
from .saving import NotYourSeatError, changing, own_seats, save
from .starting import deal_cards

# What a person takes along to another seat.
_SEAT_FIELDS = ("owner", "seen_at", *PLAYER_FIELDS)
_SEATING_FIELDS = ("claims", *NAME_FIELDS)
_DEAL_FIELDS = ("preset", "level", "players", "house_rules", "fingerprint", "deal", *STATE_FIELDS)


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


def join(*, game_id: UUID, owner: str, name: str, picture: int | None = None) -> Refusal | None:
    """Give a guest the first empty seat, or say why not. One who has a seat keeps it."""
    with changing(game_id) as game:
        if game.seats_of(owner):
            return None
        now = timezone.now()
        if refusal := join_refusal(game, owner, now):
            return refusal
        hand = next(hand for hand in game.seats if not hand.owner)
        hand.owner, hand.name, hand.seen_at = owner, name, now
        recast(game, hand, picture)
        game.all_claims = [claim for claim in game.all_claims if claim.owner != owner]
        game.set_names()
        save(game, _SEATING_FIELDS, _SEAT_FIELDS)
        return None


def remove_guest(*, game_id: UUID, owner: str, seat: int) -> GameSession:
    """The host empties a seat. That browser stays out, and the code that it knew stops working."""
    with changing(game_id) as game:
        own_seats(game, owner, seat=0)
        guests = [hand for hand in game.seats[1:] if hand.seat == seat and hand.owner]
        if game.status == Status.LOBBY and guests:
            (hand,) = guests
            game.removed_owners = [*game.removed_owners, hand.owner]
            replace_code(game)
            _empty(game, hand)
            game.set_names()
            fields = ["removed_owners", "join_code", "spent_code", *_SEATING_FIELDS]
            save(game, fields, _SEAT_FIELDS)
        return game


def leave_lobby(*, game_id: UUID, owner: str) -> GameSession:
    """Give up a seat. The first guest takes over from a host, and the last to go ends the game."""
    with changing(game_id) as game:
        hand = own_seats(game, owner)[0]
        if game.status != Status.LOBBY:
            return game
        staying = [other for other in game.taken_seats if other != hand]
        if not staying:
            end(game, rules.abandon(game.state()))
            return game
        _empty(game, hand)
        if hand.seat == 0:
            hand.asks = False  # The host's own choice, and not one made for a guest to come.
            _move(game, staying[0], hand)
        game.set_names()
        save(game, _SEATING_FIELDS, _SEAT_FIELDS)
        return game


def set_up_lobby(
    *,
    game_id: UUID,
    owner: str,
    players: int,
    preset: str,
    house_rules: rules.HouseRules,
    level: str | None = None,
) -> GameSession:
    """The host changes the game to come. If too many people have come for that, nothing changes."""
    with changing(game_id) as game:
        own_seats(game, owner, seat=0)
        if game.status == Status.LOBBY and players >= len(game.taken_seats):
            _set_seats(game, players)
            game.preset, game.level = preset, level or game.level
            deal_cards(game, house_rules)
            game.set_names()
            save(game, [*_DEAL_FIELDS, *_SEATING_FIELDS], [*_SEAT_FIELDS, *CARD_FIELDS])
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


def _empty(game: GameSession, hand: Hand) -> None:
    hand.owner, hand.name, hand.seen_at = "", "", None
    game.all_claims = [claim for claim in game.all_claims if claim.seat != hand.seat]


def _move(game: GameSession, hand: Hand, empty: Hand) -> None:
    hand.cast_as, empty.cast_as = hand.character, empty.character
    for field in _SEAT_FIELDS:
        moved = getattr(hand, field)
        setattr(hand, field, getattr(empty, field))
        setattr(empty, field, moved)
    game.all_claims = [
        claim._replace(seat=empty.seat) if claim.seat == hand.seat else claim
        for claim in game.all_claims
    ]


def _set_seats(game: GameSession, players: int) -> None:
    """Add empty seats, or take the last away once their guests have moved up."""
    kept = game.seats[:players]
    for hand in game.seats[players:]:
        if hand.owner:
            _move(game, hand, next(other for other in kept if not other.owner))
    game.hands.filter(seat__gte=players).delete()
    for seat in range(len(kept), players):
        kept.append(game.hands.create(seat=seat, cast_as=any_other([h.character for h in kept])))
    game.seats, game.players = kept, players
