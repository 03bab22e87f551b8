"""The one reader and writer of stored states and flips. No rule is run here.

What release 1.0.0 knew has a column each. Every newer field goes by name into one more, and only
when it is set. So a new field needs no migration, and an older row reads with the default.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from games import rules

if TYPE_CHECKING:
    from .game import GameSession

FLIP_FIELDS = (*rules.Flip._fields, "later")
# What `write_state` changes, in a game and in its hands.
STATE_FIELDS = (
    "centre", "fighters", "depth", "kept_position", "flip_count", "rounds", "wars", "later",
)  # fmt: skip
CARD_FIELDS = ("stack", "won_pile", "laid", "has_turned", "choice")

_CODES = {"why": rules.Why}  # The later fields that JSON doesn't give back as they were.


def write_flip(flip: rules.Flip) -> dict[str, Any]:
    """A row's values, or an entry of `latest_round`."""
    plays = [(play.seat, play.down, *play.turned) for play in flip.plays]
    return {**flip._asdict(), "plays": plays, "later": write_later(flip)}


def read_flip(stored: Mapping[str, Any]) -> rules.Flip:
    flip = rules.Flip(
        number=stored["number"],
        round=stored["round"],
        depth=stored["depth"],
        plays=tuple(_read_play(*play) for play in stored["plays"]),
        highest=tuple(stored["highest"]),
        taker=stored["taker"],
        fighters=tuple(stored["fighters"]),
        pot=stored["pot"],
        centre=stored["centre"],
        counts=tuple(stored["counts"]),
        forfeits=_frozen(stored["forfeits"]),
        corners=tuple((rules.Corner(code), tuple(seats)) for code, seats in stored["corners"]),
    )
    later = stored.get("later")
    return flip._replace(**_read_later(later)) if later else flip


def write_state(game: "GameSession", state: rules.State) -> None:
    game.centre, game.fighters, game.depth = state.centre, state.fighters, state.depth
    game.flip_count, game.rounds, game.wars = state.flips, state.rounds, state.wars
    game.kept_position, game.later = state.kept, write_later(state)
    for hand in game.seats:
        hand.stack = list(state.stacks[hand.seat])
        hand.won_pile = list(state.won_piles[hand.seat])
        hand.laid = list(state.laid[hand.seat])
        hand.has_turned, hand.choice = False, ""


def read_state(game: "GameSession") -> rules.State:
    state = rules.State(
        rules=game.rules_in_play,
        seed=game.seed,
        stacks=tuple(tuple(hand.stack) for hand in game.seats),
        won_piles=tuple(tuple(hand.won_pile) for hand in game.seats),
        laid=tuple(tuple(hand.laid) for hand in game.seats),
        centre=tuple(game.centre),
        fighters=tuple(game.fighters),
        depth=game.depth,
        flips=game.flip_count,
        rounds=game.rounds,
        wars=game.wars,
        kept=_frozen(game.kept_position),
        outcome=rules.Outcome(rules.Reason(game.reason), game.winner) if game.reason else None,
    )
    return state._replace(**_read_later(game.later)) if game.later else state


def write_later(value: rules.Flip | rules.State) -> dict[str, Any] | None:
    return dict(vars(value)) or None


def _read_later(stored: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _CODES.get(name, _frozen)(value) for name, value in stored.items()}


def _read_play(
    seat: int, down: list[rules.Card], up: rules.Card, second: rules.Card | None = None
) -> rules.Play:
    play = rules.Play(seat, tuple(down), up)
    return play._replace(second=second) if second else play


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value
