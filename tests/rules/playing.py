"""Small games for the tests of the rules."""

from games import rules


def begin(*piles, centre="", **overrides):
    """A game with piles such as "7C 2C", whose pots are picked up in seat order unless told."""
    deal = rules.Deal(tuple(tuple(pile.split()) for pile in piles), tuple(centre.split()))
    return rules.start(rules.HouseRules(**{"pickup": "seat_order", **overrides}), "seed", deal)


def steps(state, chance=None):
    """Each new state with its flip, to the end of the game. With `chance`, choices are random."""
    while state.outcome is None:
        choosers = rules.choosing_order(state) if chance else ()
        choices = {seat: chance.choice(rules.open_cards(state, seat)) for seat in choosers}
        state, flip = rules.flip(state, choices)
        yield state, flip


def flips(*piles, **options):
    return [flip for _, flip in steps(begin(*piles, **options))]
