"""Cards are their own codes: `2C` … `10H`, `JD`, `QS`, `KC`, `AS`, and `JK` for a joker."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from typing import TypeAlias
from unicodedata import normalize

from .errors import RulesError, quoted

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

JOKER = "JK"
ACE = 14
SUITS = "CDHS"
RANKS = {value: str(value) for value in range(2, 11)} | {11: "J", 12: "Q", 13: "K", ACE: "A"}
RANK_OF = {rank + suit: value for value, rank in RANKS.items() for suit in SUITS}

# Phones add an invisible selector to a suit, to show it as emoji or as text.
_TYPED_SUITS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", "\ufe0e\ufe0f ")


@cache
def card_values(lowest_rank: int, joker_value: int | None) -> Mapping[Card, int]:
    """What each card is worth. Suits never count."""
    low_aces = {"A" + suit: 1 for suit in SUITS} if lowest_rank == 1 else {}
    jokers = {} if joker_value is None else {JOKER: joker_value}
    return RANK_OF | low_aces | jokers


def parse_card(typed: object) -> Card:
    """Read a card as people type it: in either case, with `T` for 10, or with a suit symbol."""
    if isinstance(typed, str) and len(typed) < 20:
        card = normalize("NFKC", typed).upper().translate(_TYPED_SUITS)
        if card.startswith(tuple(SUITS)) and not typed.isascii():  # The symbol first: ♠A.
            card = card[1:] + card[0]
        if card.startswith("T"):
            card = "10" + card[1:]
        if card == JOKER or card in RANK_OF:
            return card
    raise RulesError(f"{quoted(typed)} is not a card: write cards like 2C, 10H, QS or JK")


def shuffled(cards: Cards, seed: str, label: str) -> Cards:
    """Order cards by SHA-256 alone, so that anyone can check a game in any language."""
    keyed = [(sha256(f"{seed}:{label}:{i}".encode()).digest(), c) for i, c in enumerate(cards)]
    keyed.sort()
    return tuple([card for _, card in keyed])
