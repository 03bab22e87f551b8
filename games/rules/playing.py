"""A game from its deal to its end, one flip at a time."""

from .cards import Cards
from .choosing import Choices, open_cards
from .comparing import Comparison, compare
from .dealing import Deal
from .ending import can_cycle, outcome_after_round, renews_kept_position
from .errors import Refusal, RulesError
from .house_rules import HouseRules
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
    comparison = compare(rules, plays)
    best = comparison.best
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
    if rules.wars_to_win or rules.war_length != "fixed" or rules.score != "card":
        after = _carry_over(state, after, table, plays, war_down)
    return after, _with_later_facts(happened, after, comparison, war_down)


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
        fighters, depth = table.holders(), 0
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


def _carry_over(
    before: State, after: State, table: Table, plays: tuple[Play, ...], war_down: int | None
) -> State:
    """Add what some house rules need to know in the next flip."""
    rules = after.rules
    if rules.wars_to_win:
        renewed = after.kept and not after.depth and renews_kept_position(after.rounds)
        kept_wars_won = table.wars_won if renewed else before.kept_wars_won
        after = after._replace(wars_won=table.wars_won, kept_wars_won=kept_wars_won)
    if after.depth and rules.war_length != "fixed":
        after = after._replace(war_down=war_down)
    if after.depth and rules.score != "card":
        turned = {play.seat: play.turned for play in plays}
        seats = range(len(after.stacks))
        after = after._replace(last_turned=tuple(turned.get(seat, ()) for seat in seats))
    return after


def _with_later_facts(
    happened: Flip, after: State, comparison: Comparison, war_down: int | None
) -> Flip:
    """Record all that a table shows, so that a replay needs no rule."""
    rules = after.rules
    facts: dict[str, object] = {}
    if rules.upset or rules.wins == "lowest":
        facts["why"] = comparison.why
    if rules.score != "card":
        facts["scores"] = comparison.scores
    if rules.pickup == "aside":
        facts["to_play"] = after.to_play
    if rules.wars_to_win:
        facts["wars_won"] = after.wars_won
    if rules.choose_from > 1:
        facts["open_cards"] = tuple(open_cards(after, seat) for seat in range(len(after.stacks)))
    if rules.war_length != "fixed":
        facts["war_down"] = war_down
    return happened._replace(**facts) if facts else happened


def _note_seats_out(table: Table, before: State, at_war: Seats) -> None:
    """A seat with no cards that is not fighting is out of the game."""
    # Under `everyone` all seats with cards fight, so no other seat can have lost a card.
    for seat in before.fighters:
        if not table.held[seat] and seat not in at_war:
            table.note(Corner.OUT, seat)
