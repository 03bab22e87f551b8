"""A game from its deal to its end, one flip at a time."""

from .cards import card_values
from .dealing import Deal
from .ending import can_cycle, outcome_after_round, position_to_keep
from .errors import RulesError
from .house_rules import HouseRules
from .state import Corner, Flip, Play, Seats, State
from .table import Table
from .war import muster, war_plays


def start(rules: HouseRules, seed: str, deal: Deal) -> State:
    nothing = ((),) * len(deal.piles)
    return State(
        rules=rules,
        seed=seed,
        stacks=deal.piles,
        won_piles=nothing,
        laid=nothing,
        centre=deal.centre,
        fighters=tuple(range(len(deal.piles))),
        depth=0,
        flips=0,
        rounds=0,
        wars=0,
        kept=(*deal.piles, deal.centre) if can_cycle(rules) else None,
        outcome=None,
    )


def flip(state: State) -> tuple[State, Flip]:
    """Play the coming flip. Returns the new state, and what happened."""
    if state.outcome:
        raise RulesError("the game is over")
    table = Table(state)
    if state.depth:
        rounds, plays = state.rounds, war_plays(table, state.fighters)
    else:
        rounds = state.rounds + 1
        plays = [Play(seat, (), table.lay(seat, 1)[0]) for seat in state.fighters]

    highest = _highest(plays, state.rules)
    is_tie = len(highest) > 1
    contenders = muster(table, highest) if is_tie else highest
    pot = table.pot()
    taker, outcome, kept = None, None, state.kept
    if len(contenders) > 1:
        at_war, fighters, depth = contenders, contenders, state.depth + 1
    else:
        claimants = contenders or table.holders()
        if len(claimants) == 1:
            taker = claimants[0]
            table.give_pot(taker, pot)
        else:
            table.leave_pot(pot)
        at_war, fighters, depth = (), table.holders(), 0
        outcome = outcome_after_round(table, fighters, rounds, kept)
        kept = position_to_keep(table, rounds, kept)
    if 0 in table.counts:
        _note_seats_out(table, state, at_war)

    # Positional, in the order of the fields: this is the hot path of every simulation.
    after = State(
        state.rules,
        state.seed,
        tuple(table.stacks),
        tuple(table.won_piles),
        tuple(table.laid),
        table.centre,
        fighters,
        depth,
        table.flip_number,
        rounds,
        state.wars + is_tie,
        kept,
        outcome,
    )
    return after, Flip(
        table.flip_number,
        rounds,
        state.depth,
        tuple(plays),
        highest,
        taker,
        at_war,
        len(pot),
        len(table.centre),
        tuple(table.counts),
        tuple(table.forfeits),
        tuple(table.corners.items()),
    )


def _highest(plays: list[Play], rules: HouseRules) -> Seats:
    value = card_values(rules.joker_value)
    best, seats = 0, []
    for seat, _, up in plays:
        if value[up] > best:
            best, seats = value[up], [seat]
        elif value[up] == best:
            seats.append(seat)
    return tuple(seats)


def _note_seats_out(table: Table, before: State, at_war: Seats) -> None:
    """A seat with no cards that is not fighting is out of the game."""
    for seat, held in enumerate(before.counts):
        if (held or seat in before.fighters) and not (table.counts[seat] or seat in at_war):
            table.note(Corner.OUT, seat)
