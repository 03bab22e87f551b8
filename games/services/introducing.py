"""What a player is called, which animal they are, and whether they say who won."""

from uuid import UUID

from games.models import GameSession, Hand
from games.models.game import NAME_FIELDS

from .saving import changing, own_seats, save

PLAYER_FIELDS = ("name", "cast_as", "asks")


def introduce(
    *,
    game_id: UUID,
    owner: str,
    seat: int,
    name: str | None = None,
    picture: int | None = None,
    asks: bool | None = None,
) -> GameSession:
    """Change a seat's name, animal or `asks`, up to the first flip. None changes nothing."""
    with changing(game_id) as game:
        (hand,) = own_seats(game, owner, seat)
        if not game.is_finished and not game.flip_count:
            hand.name = hand.name if name is None else name
            hand.asks = hand.asks if asks is None else asks
            recast(game, hand, picture)
            game.set_names()
            save(game, NAME_FIELDS, PLAYER_FIELDS)
        return game


def recast(game: GameSession, hand: Hand, character: int | None) -> None:
    """The computer or an empty seat makes way, but another person doesn't. It saves nothing.

    A kiosk's players pick in turn, so those whose turn is yet to come make way too.
    """
    holder = next((other for other in game.seats if other.character == character), None)
    picks_later = holder and game.kiosk_id and holder.seat > hand.seat
    if character is None or (holder and not holder.is_computer and not picks_later):
        return
    if holder:
        holder.cast_as = hand.character
    hand.cast_as = character
