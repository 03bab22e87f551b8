"""When a game is over, and who has won."""

from collections.abc import Sequence

from .house_rules import MAX_ROUNDS, HouseRules
from .state import Corner, Outcome, Position, Reason, Seats, State
from .table import Table


def can_cycle(rules: HouseRules) -> bool:
    """Only a game that never shuffles can repeat itself, and a round limit ends it anyway."""
    return rules.round_limit is None and rules.pickup not in ("shuffle", "won_pile")


def leaders(counts: Sequence[int]) -> Seats:
    most = max(counts)
    return tuple(seat for seat, count in enumerate(counts) if count == most)


def outcome_after_round(
    table: Table, holders: Seats, rounds: int, kept: Position | None
) -> Outcome | None:
    if len(holders) == 1:
        return Outcome(Reason.ALL_CARDS, holders[0])
    if not holders:
        return Outcome(Reason.EXHAUSTED)
    if rounds >= (table.rules.round_limit or MAX_ROUNDS):
        leading = leaders(table.counts)
        if len(leading) == 1:
            return Outcome(Reason.ROUND_LIMIT, leading[0])
        table.note(Corner.LEVEL_AT_LIMIT, *leading)
    if kept is not None and kept == _position(table):
        return Outcome(Reason.CYCLE)
    return None


def position_to_keep(table: Table, rounds: int, kept: Position) -> Position:
    """Brent's method: one position, renewed in rounds 1, 2, 4, 8, …, finds any cycle."""
    return _position(table) if rounds.bit_count() == 1 else kept


def stop(state: State) -> State:
    """End the game now. The most cards win, a laid card counting for the seat that laid it."""
    owned = [held + len(laid) for held, laid in zip(state.counts, state.laid, strict=True)]
    leading = leaders(owned)
    return _cut_short(state, Outcome(Reason.STOPPED, leading[0] if len(leading) == 1 else None))


def abandon(state: State) -> State:
    return _cut_short(state, Outcome(Reason.ABANDONED))


def _cut_short(state: State, outcome: Outcome) -> State:
    return state if state.outcome else state._replace(outcome=outcome)


def _position(table: Table) -> Position:
    return (*table.stacks, table.centre)
