"""The ways in which a simulated seat can choose its card."""

from collections.abc import Sequence

from games import rules

FIRST = "first"  # As in a playout that is given no choices.
RANDOM = "random"
CHOOSERS = (FIRST, RANDOM, *(level.value for level in rules.Level))


def make_choices(state: rules.State, choosers: Sequence[str]) -> rules.Choices:
    """The choices for the coming flip. `choosers` is by seat."""
    chosen: dict[int, rules.Card] = {}
    for seat in rules.choosing_order(state):
        cards = rules.open_cards(state, seat)
        if choosers[seat] == FIRST:
            chosen[seat] = cards[0]
        elif choosers[seat] == RANDOM:
            chosen[seat] = rules.shuffled(cards, state.seed, f"choice:{state.flips + 1}:{seat}")[0]
        else:
            chosen[seat] = rules.choose(rules.sight_of(state, seat, chosen), choosers[seat])
    return chosen
