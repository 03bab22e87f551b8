"""Turning and choosing cards, and playing the flip once nobody is awaited."""

from uuid import UUID

from django.utils import timezone

from games import rules
from games.models import Flip, GameSession, Hand, LastAnswer
from games.models.game import PLAY_TIMES
from games.models.storing import CARD_FIELDS, STATE_FIELDS, write_flip

from .asking import first_question, next_asker
from .choosing import CHOICE_FIELDS, choose_ahead, choose_for, choose_the_rest
from .ending import end
from .saving import changing, own_seats, save

# What a hand can do in a flip that isn't yet played.
_TURN_FIELDS = (*CHOICE_FIELDS, "stand_in", "seen_at", "asked", "spotted")


def turn_card(*, game_id: UUID, owner: str, flip: int, seat: int | None = None) -> GameSession:
    """Turn one seat's card, or with no seat all of a browser's, and return the current game.

    `flip` is how many flips the page showed. If the game has moved on, nothing changes.
    Where cards are chosen, only a call with no seat chooses them. No call answers a question.
    """
    with changing(game_id) as game:
        tapped = own_seats(game, owner, seat)
        if not game.is_at(flip):
            return game

        takes_seat_back = seat is not None and bool(tapped[0].stand_in)
        if takes_seat_back:
            tapped[0].stand_in = ""
        awaited = game.awaited
        if game.asking:
            turned = []
        elif game.chooser:
            turned = _choose_for_browser(game, owner) if seat is None else []
        else:
            hands = game.seats_of(owner) if game.one_tap else tapped
            turned = [hand for hand in hands if hand in awaited]
        if turned or takes_seat_back or not awaited:
            _turn(game, turned)
        return game


def choose_card(*, game_id: UUID, owner: str, flip: int, seat: int, place: int) -> GameSession:
    """Turn up one of a seat's open cards, counted from 0. Out of turn, nothing changes."""
    with changing(game_id) as game:
        (hand,) = own_seats(game, owner, seat)
        if game.is_at(flip) and hand == game.chooser:
            open_cards = rules.open_cards(game.state(), seat)
            if place in range(len(open_cards)):
                hand.choice = open_cards[place]
                _turn(game, [hand])
        return game


def move_on(game: GameSession) -> None:
    """Save a locked game once the flip has gone as far as it can without a person."""
    if not game.awaited and not game.asking and (asker := next_asker(game)):
        choose_the_rest(game)
        for seat in game.fighters:
            game.seats[seat].has_turned = True
        game.asking = first_question(game, asker)
    if game.awaited:
        keep_waiting(game)
    else:
        complete_flip(game)


def keep_waiting(game: GameSession) -> None:
    """Save a locked game whose flip is not yet to be played."""
    choose_ahead(game)
    save(game, ["asking", *PLAY_TIMES], _TURN_FIELDS)


def complete_flip(game: GameSession, answered: LastAnswer | None = None) -> None:
    choose_the_rest(game)
    state, happened = game.coming_flip()
    facts = write_flip(happened)
    flip = Flip(game=game, **facts)
    game.set_state(state)
    game.latest_round = [*game.latest_round, facts] if happened.depth else [facts]
    game.asking, game.answered = None, answered
    fields = (*STATE_FIELDS, "latest_round", "asking", "answered", *PLAY_TIMES)
    hand_fields = list(dict.fromkeys(CARD_FIELDS + _TURN_FIELDS))
    if state.outcome:
        flip.save()  # First, since the ending sums up the whole history.
        end(game, state, fields, hand_fields)
    else:
        choose_ahead(game)
        save(game, fields, hand_fields, flip=flip)


def _choose_for_browser(game: GameSession, owner: str) -> list[Hand]:
    """Choose until it is another browser's turn, and return the hands chosen for."""
    chosen = []
    while (hand := game.chooser) and hand.owner == owner:
        choose_ahead(game)
        choose_for(game, hand)
        chosen.append(hand)
    return chosen


def _turn(game: GameSession, hands: list[Hand]) -> None:
    if hands or not game.awaited:
        game.note_play(timezone.now())
    else:  # A seat was only taken back.
        game.restart_wait(timezone.now())
    for hand in hands:
        hand.has_turned, hand.seen_at = True, game.played_at
    move_on(game)
