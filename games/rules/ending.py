"""When a game is over, and who has won."""

from collections.abc import Sequence

from .house_rules import MAX_ROUNDS, HouseRules
from .state import Corner, Outcome, Reason, Seats, State
from .table import Table


def can_cycle(rules: HouseRules) -> bool:
    """Only a game that picks up in a fixed order can repeat itself, and a limit ends it anyway."""
    fixed_order = rules.pickup in ("seat_order", "winner_first", "winner_last")
    return fixed_order and rules.round_limit is None


def leaders(counts: Sequence[int]) -> Seats:
    most = max(counts)
    return tuple(seat for seat, count in enumerate(counts) if count == most)


def outcome_after_round(table: Table, holders: Seats, rounds: int, before: State) -> Outcome | None:
    rules = table.rules
    if len(holders) < 2 and rules.pickup != "aside":
        return Outcome(Reason.ALL_CARDS, holders[0]) if holders else Outcome(Reason.EXHAUSTED)
    if rules.wars_to_win and rules.wars_to_win in table.wars_won:
        return Outcome(Reason.WARS_WON, table.wars_won.index(rules.wars_to_win))
    if len(holders) < 2:
        return Outcome(Reason.PLAYED_OUT, _sole_leader(table.counts()))
    if rounds >= (rules.round_limit or MAX_ROUNDS):
        leading = leaders(table.counts())
        if len(leading) == 1:
            return Outcome(Reason.ROUND_LIMIT, leading[0])
        table.note(Corner.LEVEL_AT_LIMIT, *leading)
    if before.kept and before.kept == table.position() and before.kept_wars_won == table.wars_won:
        return Outcome(Reason.CYCLE)
    return None


def renews_kept_position(rounds: int) -> bool:
    """Brent's method: one position, renewed in rounds 1, 2, 4, 8, …, finds any cycle."""
    return rounds.bit_count() == 1


def stop(state: State) -> State:
    """End the game now. The most cards win."""
    return _cut_short(state, Outcome(Reason.STOPPED, _sole_leader(state.owned)))


def abandon(state: State) -> State:
    return _cut_short(state, Outcome(Reason.ABANDONED))


def _cut_short(state: State, outcome: Outcome) -> State:
    return state if state.outcome else state._replace(outcome=outcome)


def _sole_leader(counts: Sequence[int]) -> int | None:
    leading = leaders(counts)
    return leading[0] if len(leading) == 1 else None
