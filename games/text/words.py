"""Small pieces of English."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from games import rules
from games.models import Hand

RANK_NAMES = {value: str(value) for value in range(2, 11)} | {
    11: "jack",
    12: "queen",
    13: "king",
    14: "ace",
}
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_MOST_NAMES_LISTED = 3


def rank_name(card: rules.Card) -> str:
    return "joker" if card == rules.JOKER else RANK_NAMES[rules.RANK_OF[card]]


def card_name(card: rules.Card) -> str:
    return "joker" if card == rules.JOKER else f"{rank_name(card)} of {_SUIT_NAMES[card[-1]]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def isolated(name: str) -> str:
    """Keep a right-to-left name from reordering the sentence around it."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


class Voice(NamedTuple):
    """How sentences refer to the seats. A reader who plays exactly one is called "you"."""

    names: Sequence[str]
    you: int | None = None

    @classmethod
    def of(cls, hands: Sequence[Hand], you: int | None = None) -> "Voice":
        return cls([isolated(hand.display_name) for hand in hands], you)

    def who(self, seats: Sequence[int], *, you: str = "you") -> str:
        names = [you] * (self.you in seats) + [self.names[s] for s in seats if s != self.you]
        if len(names) > _MOST_NAMES_LISTED:
            kept = _MOST_NAMES_LISTED - 1
            names[kept:] = [f"{len(names) - kept} more"]
        return listed(names)

    def whose(self, seat: int, *, your: str = "your") -> str:
        return your if seat == self.you else f"{self.names[seat]}’s"

    def does(self, seats: Sequence[int], singular: str, plural: str) -> str:
        """The start of a sentence, with the verb that agrees: "Fox takes", "You take"."""
        is_singular = len(seats) == 1 and self.you not in seats
        return f"{self.who(seats, you='You')} {singular if is_singular else plural}"
