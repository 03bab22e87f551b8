"""Games in which a seat chooses its card."""

from collections.abc import Mapping
from typing import TypeAlias

from .cards import Card, Cards
from .errors import Refusal, RulesError, quoted
from .state import Seats, State

Choices: TypeAlias = Mapping[int, Card]  # By seat.


def open_cards(state: State, seat: int) -> Cards:
    """What a seat may choose from, face up for everyone. Nothing in a game without choices."""
    choose_from = state.rules.choose_from
    return state.stacks[seat][:choose_from] if choose_from > 1 else ()


def choosing_order(state: State) -> Seats:
    """The seats that choose in the coming flip, clockwise from one that moves on each round."""
    if state.outcome:
        return ()
    seats = len(state.stacks)
    first = (state.rounds - 1 if state.depth else state.rounds) % seats
    choosers = [seat for seat in state.fighters if open_cards(state, seat)]
    return tuple(sorted(choosers, key=lambda seat: (seat - first) % seats))


def complete_choices(state: State, choices: Choices) -> Choices:
    """A card for every seat that chooses: its first open card, unless it chose another."""
    complete = {}
    for seat in choosing_order(state):
        cards = open_cards(state, seat)
        complete[seat] = choices.get(seat, cards[0])
        if complete[seat] not in cards:
            raise RulesError(
                f"flip {state.flips + 1}: seat {seat} can't choose {quoted(complete[seat])}, "
                f"since its open cards are {' '.join(cards)}",
                code=Refusal.CHOICE_NOT_OPEN,
                values={"flip": state.flips + 1, "seat": seat},
            )
    return complete
