"""How the computer chooses a card. This is no rule of the game."""

from enum import StrEnum
from math import prod
from statistics import fmean
from typing import NamedTuple

from .cards import Card, Cards, shuffled
from .choosing import Choices, choosing_order, open_cards
from .comparing import compare, value_of
from .house_rules import HouseRules
from .state import Play, State

WAR_STAKE = 3  # A war's pot, in ordinary pots.


class Level(StrEnum):
    EASY = "easy"
    CLEVER = "clever"


class Sight(NamedTuple):
    """What a person sees when it is their turn to choose."""

    rules: HouseRules
    own: Cards  # Their open cards.
    up: Cards  # Chosen before them, or standing.
    to_come: tuple[Cards, ...]  # The open cards of each seat that has yet to choose.
    at_war: bool


def sight_of(state: State, seat: int, chosen: Choices) -> Sight:
    others = [other for other in choosing_order(state) if other != seat]
    standing = [state.laid[other][-1] for other in state.fighters if not state.stacks[other]]
    return Sight(
        state.rules,
        own=open_cards(state, seat),
        up=(*standing, *(chosen[other] for other in others if other in chosen)),
        to_come=tuple(open_cards(state, other) for other in others if other not in chosen),
        at_war=state.depth > 0,
    )


def choose(sight: Sight, level: Level | str) -> Card:
    """One of the seat's open cards. The same sight always gives the same card."""
    return _any_card(sight) if Level(level) is Level.EASY else _best_bargain(sight)


def _any_card(sight: Sight) -> Card:
    return shuffled(sight.own, " ".join(sum(sight.to_come, sight.own + sight.up)), "easy")[0]


def _best_bargain(sight: Sight) -> Card:
    """Weigh each card's chance of the pot against the pots that it might win later."""
    stake = WAR_STAKE if sight.at_war else 1
    return max(sight.own, key=lambda card: stake * _chance(sight, card) - _worth(card, sight.rules))


def _worth(card: Card, rules: HouseRules) -> float:
    """From about 0 for the weakest card to about 1 for the strongest, which is good for a pot."""
    height = (value_of(card, rules) - rules.lowest_rank) / (
        rules.highest_rank - rules.lowest_rank + 1
    )
    return height if rules.wins == "highest" else 1 - height


def _chance(sight: Sight, card: Card) -> float:
    """Roughly, that a card takes the pot if each later seat turns any of its open cards."""
    now = _share(sight.rules, (card, *sight.up))
    if not now:
        return 0
    return now * prod(
        fmean(_share(sight.rules, (card, reply)) for reply in cards) for cards in sight.to_come
    )


def _share(rules: HouseRules, cards: Cards) -> float:
    """The first card's share of a flip: 1 if it wins, less if it ties, 0 if it loses."""
    best = compare(rules, [Play(place, (), card) for place, card in enumerate(cards)]).best
    return 1 / len(best) if 0 in best else 0
