"""Turning cards."""

from uuid import UUID

from django.utils import timezone

from games import rules
from games.models import Flip, GameSession, Status
from games.models.game import CARD_FIELDS, PLAY_TIMES, STATE_FIELDS

from .ending import end
from .saving import changing, own_seats, save


def turn_card(*, game_id: UUID, owner: str, flip: int, seat: int | None = None) -> GameSession:
    """Turn one seat's card, or with no seat all of a browser's, and return the current game.

    `flip` is how many flips the page showed. If the game has moved on, nothing changes.
    """
    with changing(game_id) as game:
        tapped = own_seats(game, owner, seat)
        if game.status != Status.PLAYING or flip != game.flip_count:
            return game

        takes_seat_back = seat is not None and bool(tapped[0].stand_in)
        if takes_seat_back:
            tapped[0].stand_in = ""
        if game.one_tap:
            tapped = game.seats_of(owner)
        awaited = game.awaited
        turning = [hand for hand in tapped if hand in awaited]
        if awaited and not turning and not takes_seat_back:
            return game

        game.note_play(timezone.now())
        for hand in turning:
            hand.has_turned, hand.seen_at = True, game.played_at
        if game.awaited:
            save(game, PLAY_TIMES, ["has_turned", "stand_in", "seen_at"])
        else:
            complete_flip(game)
        return game


def complete_flip(game: GameSession) -> None:
    state, happened = rules.flip(game.state())
    facts = happened._asdict()
    flip = Flip(game_id=game.id, **facts)
    game.set_state(state)
    game.latest_round = [*game.latest_round, facts] if happened.depth else [facts]
    fields = (*STATE_FIELDS, "latest_round", *PLAY_TIMES)
    hand_fields = (*CARD_FIELDS, "stand_in", "seen_at")
    if state.outcome:
        flip.save()  # First, since the ending sums up the whole history.
        end(game, state, fields, hand_fields)
    else:
        save(game, fields, hand_fields, flip=flip)
