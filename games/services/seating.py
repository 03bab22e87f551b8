"""Who plays a seat just now, and what people at the table tell each other."""

from uuid import UUID

from django.utils import timezone

from games import rules
from games.models import GameSession, Hand, Mode, StandIn, Status
from games.models.hand import TIME_FIELDS
from games.models.periods import REACTION_GAP, is_running

from .ending import all_agree_to_finish, end
from .playing import keep_waiting, move_on
from .saving import changing, own_seats, save, save_hands


def hand_over(*, game_id: UUID, owner: str, seat: int) -> GameSession:
    """Let the computer play one's own seat."""
    with changing(game_id) as game:
        (hand,) = own_seats(game, owner, seat)
        if game.status == Status.PLAYING and hand.stand_in != StandIn.ASKED:
            _stand_in_for(game, [hand], StandIn.ASKED)
        return game


def cover(*, game_id: UUID, owner: str, flip: int) -> GameSession:
    """After a wait, let the computer play for the others who are holding up this flip."""
    with changing(game_id) as game:
        own_seats(game, owner)
        late = [hand for hand in game.awaited if hand.owner != owner]
        if late and flip == game.flip_count and game.has_waited(timezone.now()):
            _stand_in_for(game, late, StandIn.ABSENT)
        return game


def take_back(*, game_id: UUID, owner: str, seat: int) -> GameSession:
    with changing(game_id) as game:
        _take_back(game, own_seats(game, owner, seat))
        return game


def check_in(*, game_id: UUID, owner: str, returning: bool) -> GameSession:
    """Note that a device has the table open. One that is `returning` gets its seat back."""
    with changing(game_id) as game:
        hands = own_seats(game, owner)
        now = timezone.now()
        was_away = any(hand.is_away(now) for hand in hands)
        for hand in hands:
            hand.seen_at = now
        for hand in game.seats:
            hand.follow_clock(now)
        if was_away:
            save(game, hand_fields=TIME_FIELDS)
        else:  # Nobody sees these change, so the revision stays.
            save_hands(game, TIME_FIELDS)
        if any(claim.is_yet_to_come(now) for claim in game.all_claims):
            game.all_claims = [claim for claim in game.all_claims if claim.time_left(now)]
            save(game, ["claims"])
        if game.is_finished:
            return game
        if returning:
            _take_back(game, [hand for hand in hands if hand.stand_in == StandIn.ABSENT])
        if all_agree_to_finish(game, now):  # Those who had not agreed have since left.
            end(game, rules.stop(game.state()))
        return game


def react(*, game_id: UUID, owner: str, reaction: str) -> GameSession:
    with changing(game_id) as game:
        hand = own_seats(game, owner)[0]
        now = timezone.now()
        too_soon = is_running(REACTION_GAP, hand.reacted_at, now)
        if game.mode == Mode.ONLINE and not too_soon:
            hand.reaction, hand.reacted_at = reaction, now
            save(game, hand_fields=["reaction", "reacted_at"])
        return game


def arrange(
    *, game_id: UUID, owner: str, layout: str | None = None, one_tap: bool | None = None
) -> GameSession:
    """Change how people share one device. What isn't given stays as it is."""
    with changing(game_id) as game:
        own_seats(game, owner)
        if game.mode == Mode.SHARED:
            game.layout = layout or game.layout
            game.one_tap = game.one_tap if one_tap is None else one_tap
            save(game, ["layout", "one_tap"])
        return game


def _stand_in_for(game: GameSession, hands: list[Hand], why: StandIn) -> None:
    chooser = game.chooser
    for hand in hands:
        hand.stand_in = why
    flip_is_ready = not game.awaited and any(hand.has_turned for hand in game.seats)
    if flip_is_ready:
        game.note_play(timezone.now())
        move_on(game)
    else:
        if game.chooser != chooser:
            game.restart_wait(timezone.now())
        keep_waiting(game)


def _take_back(game: GameSession, hands: list[Hand]) -> None:
    if game.status == Status.PLAYING and any(hand.stand_in for hand in hands):
        game.restart_wait(timezone.now())
        for hand in hands:
            hand.stand_in, hand.seen_at = "", game.played_at
        keep_waiting(game)
