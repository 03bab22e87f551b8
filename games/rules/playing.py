"""A game from its deal to its end, one flip at a time."""

from .cards import Cards
from .choosing import Choices
from .comparing import best_seats
from .dealing import Deal
from .ending import can_cycle, outcome_after_round, renews_kept_position
from .errors import Refusal, RulesError
from .house_rules import HouseRules
from .later_facts import carry_over, tell_more
from .laying import lay_plays
from .state import Corner, Flip, Play, Seats, State
from .table import Table
from .war import muster, war_down_for


def start(rules: HouseRules, seed: str, deal: Deal) -> State:
    nothing = ((),) * len(deal.piles)
    state = State(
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
    if rules.wars_to_win:
        none_yet = (0,) * len(deal.piles)
        return state._replace(wars_won=none_yet, kept_wars_won=none_yet)
    return state


def flip(state: State, choices: Choices | None = None) -> tuple[State, Flip]:
    """Play the coming flip. Returns the new state, and what happened.

    Where seats choose, one that `choices` leaves out turns its first open card.
    """
    if state.outcome:
        raise RulesError("the game is over", code=Refusal.GAME_OVER)
    rules = state.rules
    table = Table(state)
    plays = lay_plays(table, state, choices)
    best = best_seats(rules, plays)
    is_tie = len(best) > 1
    war_down = _war_down(rules, plays, best) if is_tie else None
    contenders = best if war_down is None else muster(table, best, war_down)
    at_war = contenders if len(contenders) > 1 else ()
    pot = table.pot()
    taker = None if at_war else _settle(table, pot, contenders)
    if taker is not None and (is_tie or state.depth):
        table.score_war(taker)
    after = _state_after(state, table, at_war, is_tie)
    if 0 in table.held:
        _note_seats_out(table, state, at_war)
    # A flip and a state are built by position: keywords would slow every simulation.
    happened = Flip(
        after.flips,
        after.rounds,
        state.depth,
        plays,
        best,
        taker,
        at_war,
        len(pot),
        len(table.centre),
        table.counts(),
        table.forfeits,
        tuple(table.corners.items()),
    )
    after = carry_over(state, after, happened, table.wars_won, war_down)
    return after, tell_more(happened, after, war_down)


def _war_down(rules: HouseRules, plays: tuple[Play, ...], tied: Seats) -> int:
    return war_down_for(next(play.up for play in plays if play.seat in tied), rules)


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
    kept = before.kept
    if at_war:
        fighters, depth, outcome = at_war, before.depth + 1, None
    else:
        all_play_on = not before.depth and all(table.held)  # The usual case, and quick to see.
        fighters, depth = (before.fighters if all_play_on else table.holders()), 0
        outcome = outcome_after_round(table, fighters, rounds, before)
        if kept and renews_kept_position(rounds):
            kept = table.position()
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
        if not table.held[seat] and seat not in at_war:
            table.note(Corner.OUT, seat)
