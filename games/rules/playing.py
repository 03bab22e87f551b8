"""A game from its deal to its end, one flip at a time."""

from .cards import Cards, card_values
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
    plays = (war_plays if state.depth else _opening_plays)(table, state.fighters)
    highest = _highest(plays, table.rules)
    is_tie = len(highest) > 1
    contenders = muster(table, highest) if is_tie else highest
    at_war = contenders if len(contenders) > 1 else ()
    pot = table.pot()
    taker = None if at_war else _settle(table, pot, contenders)
    after = _state_after(state, table, at_war, is_tie)
    if 0 in table.counts:
        _note_seats_out(table, state, at_war)
    # A flip and a state are built by position: keywords would slow every simulation.
    return after, Flip(
        after.flips,
        after.rounds,
        state.depth,
        plays,
        highest,
        taker,
        at_war,
        len(pot),
        len(table.centre),
        tuple(table.counts),
        table.forfeits,
        tuple(table.corners.items()),
    )


def _opening_plays(table: Table, fighters: Seats) -> tuple[Play, ...]:
    return tuple([Play(seat, (), table.lay(seat, 1)[0]) for seat in fighters])


def _highest(plays: tuple[Play, ...], rules: HouseRules) -> Seats:
    values = card_values(rules.joker_value)
    best = 0
    seats: Seats = ()
    for play in plays:
        value = values[play.up]
        if value > best:
            best, seats = value, (play.seat,)
        elif value == best:
            seats += (play.seat,)
    return seats


def _settle(table: Table, pot: Cards, contenders: Seats) -> int | None:
    """The pot goes to the last fighter, or the only seat with cards, or else to the centre."""
    claimants = contenders or table.holders()
    if len(claimants) != 1:
        table.leave_pot(pot)
        return None
    table.give_pot(claimants[0], pot)
    return claimants[0]


def _state_after(before: State, table: Table, at_war: Seats, is_tie: bool) -> State:
    rounds = before.rounds if before.depth else before.rounds + 1
    if at_war:
        fighters, depth, kept, outcome = at_war, before.depth + 1, before.kept, None
    else:
        fighters, depth = table.holders(), 0
        outcome = outcome_after_round(table, fighters, rounds, before.kept)
        kept = before.kept and position_to_keep(table, rounds, before.kept)
    return State(
        table.rules,
        table.seed,
        tuple(table.stacks),
        tuple(table.won_piles),
        tuple(table.laid),
        table.centre,
        fighters,
        depth,
        table.flip_number,
        rounds,
        before.wars + is_tie,
        kept,
        outcome,
    )


def _note_seats_out(table: Table, before: State, at_war: Seats) -> None:
    """A seat with no cards that is not fighting is out of the game."""
    # Under `everyone` all seats with cards fight, so no other seat can have lost a card.
    for seat in before.fighters:
        if not table.counts[seat] and seat not in at_war:
            table.note(Corner.OUT, seat)
