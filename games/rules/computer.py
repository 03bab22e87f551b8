"""How the computer chooses a card. This is no rule of the game."""

from enum import StrEnum
from typing import NamedTuple

from .cards import Card, Cards, shuffled
from .choosing import Choices, choosing_order, open_cards
from .comparing import compare, value_of
from .house_rules import HouseRules
from .state import Play, State


class Level(StrEnum):
    EASY = "easy"
    CLEVER = "clever"


class Sight(NamedTuple):
    """What a person sees when it is their turn to choose."""

    rules: HouseRules
    own: Cards  # Their open cards.
    up: Cards  # Chosen before them, or standing.
    to_come: tuple[Cards, ...]  # The open cards of each seat that has yet to choose.


def sight_of(state: State, seat: int, chosen: Choices) -> Sight:
    others = [other for other in choosing_order(state) if other != seat]
    standing = [state.laid[other][-1] for other in state.fighters if not state.stacks[other]]
    return Sight(
        state.rules,
        own=open_cards(state, seat),
        up=(*standing, *(chosen[other] for other in others if other in chosen)),
        to_come=tuple(open_cards(state, other) for other in others if other not in chosen),
    )


def choose(sight: Sight, level: Level | str) -> Card:
    """One of the seat's open cards. The same sight always gives the same card."""
    return _any_card(sight) if Level(level) is Level.EASY else _cheapest_win(sight)


def _any_card(sight: Sight) -> Card:
    return shuffled(sight.own, " ".join(sum(sight.to_come, sight.own + sight.up)), "easy")[0]


def _cheapest_win(sight: Sight) -> Card:
    """Win as cheaply as possible, else tie, else give up the weakest card."""
    weakest_first = sorted(
        sight.own,
        key=lambda card: value_of(card, sight.rules),
        reverse=sight.rules.wins == "lowest",
    )
    return max(weakest_first, key=lambda card: _worst_share(sight, card))


def _worst_share(sight: Sight, card: Card) -> float:
    """A card's share of the win after the best reply to it: 1 for a win, less for a tie, or 0."""
    replies: list[Cards] = [(reply,) for cards in sight.to_come for reply in cards]
    return min(_share(sight.rules, (card, *sight.up, *reply)) for reply in replies or [()])


def _share(rules: HouseRules, cards: Cards) -> float:
    best = compare(rules, [Play(place, (), card) for place, card in enumerate(cards)]).best
    return 1 / len(best) if 0 in best else 0
