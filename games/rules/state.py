"""What a game is between flips, and what happened in one flip. All of it is frozen."""

from enum import StrEnum
from operator import add
from typing import NamedTuple, TypeAlias

from .cards import Card, Cards
from .house_rules import HouseRules

Seats: TypeAlias = tuple[int, ...]
Position: TypeAlias = tuple[Cards, ...]  # Every hand, then the centre.


class Reason(StrEnum):
    """Why a game ended."""

    ALL_CARDS = "all_cards"
    EXHAUSTED = "exhausted"
    ROUND_LIMIT = "round_limit"
    CYCLE = "cycle"
    STOPPED = "stopped"
    ABANDONED = "abandoned"


class Corner(StrEnum):
    """A corner of the rules that applied in a flip, to the seats listed with it."""

    MATCHED = "matched"  # Everyone laid as few cards down as these short hands could.
    LAID_FEWER = "laid_fewer"
    LAST_CARD_STANDS = "last_card_stands"
    LAST_CARD_LOSES = "last_card_loses"
    SHORT_HAND_LOSES = "short_hand_loses"
    LONGEST_HAND_STAYS = "longest_hand_stays"
    NO_CARDS_TO_FIGHT = "no_cards_to_fight"
    POT_TO_CENTRE = "pot_to_centre"
    CENTRE_WON = "centre_won"
    PILE_SHUFFLED = "pile_shuffled"
    OUT = "out"
    LEVEL_AT_LIMIT = "level_at_limit"


class Outcome(NamedTuple):
    reason: Reason
    winner: int | None = None


class Play(NamedTuple):
    seat: int
    down: Cards
    up: Card


class Flip(NamedTuple):
    number: int
    round: int
    depth: int  # 0 in a round's opening flip, 1 in its war, 2 in a double war.
    plays: tuple[Play, ...]
    highest: Seats  # More than one is a tie.
    taker: int | None
    fighters: Seats  # Who fights on. Empty when the round is over.
    pot: int  # How many cards were taken, or are still at stake.
    centre: int  # How many cards lie in the centre afterwards.
    counts: tuple[int, ...]
    forfeits: tuple[tuple[int, Cards], ...]  # What short hands gave up to the pot.
    corners: tuple[tuple[Corner, Seats], ...]


class State(NamedTuple):
    """The tuples of cards are by seat, top card first."""

    rules: HouseRules
    seed: str
    stacks: tuple[Cards, ...]
    won_piles: tuple[Cards, ...]
    laid: tuple[Cards, ...]  # In this round, in the order laid.
    centre: Cards
    fighters: Seats  # Who plays in the coming flip.
    depth: int  # Of the coming flip.
    flips: int
    rounds: int  # Begun so far.
    wars: int
    kept: Position | None  # For spotting a cycle, in games that can have one.
    outcome: Outcome | None

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        hands = map(add, self.stacks, self.won_piles) if any(self.won_piles) else self.stacks
        return tuple(map(len, hands))
