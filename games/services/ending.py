"""Bringing games to an end."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from games import rules
from games.models import GameSession, Mode, StandIn, Status
from games.models.game import PLAY_TIMES
from games.models.hand import TIME_FIELDS
from games.rules.highlights import find_highlights

from .choosing import CHOICE_FIELDS, choose_ahead
from .saving import changing, own_seats, save
from .scoring import pass_on_win

_RESULT_FIELDS = (
    "status", "reason", "winner", "winner_name", "ended_at", "duration", "highlights", "join_code",
    "spent_code", "asking",
)  # fmt: skip


def offer_finish(*, game_id: UUID, owner: str) -> GameSession:
    """Stop, with the most cards winning. On separate devices, all who are present must ask."""
    with changing(game_id) as game:
        hands = own_seats(game, owner)
        if game.status == Status.PLAYING:
            now = timezone.now()
            for hand in hands:
                hand.offered_finish_at = hand.seen_at = now
                if hand.stand_in == StandIn.ABSENT:  # Evidently back, and so has a say.
                    hand.stand_in = ""
                    game.restart_wait(now)
            for hand in game.seats:
                hand.follow_clock(now)
            if game.mode != Mode.ONLINE or all_agree_to_finish(game, now):
                end(game, rules.stop(game.state()))
            else:
                choose_ahead(game)
                save(game, PLAY_TIMES, [*TIME_FIELDS, *CHOICE_FIELDS, "stand_in"])
        return game


def refuse_finish(*, game_id: UUID, owner: str) -> GameSession:
    """Withdraw one's own offer, or turn down another's, who is then told."""
    with changing(game_id) as game:
        own, now = own_seats(game, owner)[0], timezone.now()
        if any(hand.offers_finish(now) for hand in game.seats if hand.owner != owner):
            own.refused_finish_at = now
        if any(hand.offered_finish_at for hand in game.seats):
            for hand in game.seats:
                hand.offered_finish_at = None
            save(game, hand_fields=["offered_finish_at", "refused_finish_at"])
        return game


def dismiss(*, game_id: UUID, owner: str) -> GameSession:
    """Close a kiosk's game for good, so that the next visitor can't come upon it."""
    with changing(game_id) as game:
        own_seats(game, owner)
        if game.kiosk_id and not game.dismissed:
            game.dismissed = True
            if game.is_finished:
                save(game, ["dismissed"])
            else:
                end(game, rules.abandon(game.state()), ["dismissed"])
        return game


def all_agree_to_finish(game: GameSession, now: datetime) -> bool:
    offers = [hand.offers_finish(now) for hand in game.seats if hand.is_present(now)]
    return bool(offers) and all(offers)


def end(
    game: GameSession,
    state: rules.State,
    fields: Sequence[str] = (),
    hand_fields: Sequence[str] = (),
) -> None:
    """Save a locked game with the outcome of `state`, along with any other changed fields."""
    assert state.outcome is not None
    game.status, game.asking = Status.FINISHED, None
    game.spend_code()
    game.reason, game.winner = state.outcome
    game.ended_at = timezone.now()
    # Up to the last card turned: a game that is walked away from ends long after its play does.
    last_card_at = game.played_at - game.lull
    game.duration = max(last_card_at - game.started_at, timedelta()) if game.started_at else None
    game.highlights = find_highlights(game.dealt_counts, game.flips.steps())
    game.set_names()
    save(game, [*_RESULT_FIELDS, *fields], hand_fields)
    pass_on_win(game)
