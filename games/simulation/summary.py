"""The statistics of many games."""

import math
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

from games import rules


class Tally(Counter[int]):
    """How many games had each length. It grows with the lengths, not with the games."""

    def mean(self) -> float:
        return sum(length * games for length, games in self.items()) / self.total()

    def median(self) -> float:
        return (self._nth((self.total() + 1) // 2) + self._nth(self.total() // 2 + 1)) / 2

    def percentile(self, percent: int) -> int:
        """The least length that this share of the games doesn't pass."""
        return self._nth(math.ceil(self.total() * percent / 100))

    def _nth(self, place: int) -> int:
        lengths = sorted(self)
        return lengths[bisect_left(list(accumulate(self[length] for length in lengths)), place)]


@dataclass
class Summary:
    rounds: Tally = field(default_factory=Tally)
    flips: Tally = field(default_factory=Tally)
    wars: Tally = field(default_factory=Tally)
    endings: Counter[rules.Reason] = field(default_factory=Counter)
    wins: Counter[int | None] = field(default_factory=Counter)  # By seat, or None for a draw.

    @property
    def games(self) -> int:
        return self.endings.total()

    def add(self, result: rules.Result) -> None:
        self.rounds[result.rounds] += 1
        self.flips[result.flips] += 1
        self.wars[result.wars] += 1
        self.endings[result.reason] += 1
        self.wins[result.winner] += 1
