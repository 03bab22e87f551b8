"""What is worth telling of a whole game, worked out from its recorded counts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypedDict

CHART_POINTS = 120


class Step(NamedTuple):
    """The little of a flip that highlights need."""

    counts: Sequence[int]
    taker: int | None
    pot: int


class BiggestPot(TypedDict):
    seat: int
    cards: int


class Comeback(TypedDict):
    seat: int
    low: int
    high: int


class Highlights(TypedDict):
    biggest_pot: BiggestPot | None
    comeback: Comeback | None
    chart: list[tuple[int, Sequence[int]]]  # Some flips' numbers, each with its counts.


class Highlighter:
    """Takes a game's flips one by one and keeps none, so a long game needs no more memory."""

    def __init__(self, dealt: Sequence[int], flips: int) -> None:
        self.found = Highlights(biggest_pot=None, comeback=None, chart=[(0, dealt)])
        self._dealt = dealt
        self._lows = list(dealt)
        self._charted = {flips * point // CHART_POINTS for point in range(CHART_POINTS + 1)}
        self._number = 0

    def add(self, step: Step) -> None:
        self._number += 1
        if self._number in self._charted:
            self.found["chart"].append((self._number, step.counts))
        if step.taker is not None:  # Cards at stake aren't lost.
            self._weigh_pot(step.taker, step.pot)
            self._weigh_comeback(step.taker, step.counts)

    def _weigh_pot(self, taker: int, cards: int) -> None:
        biggest = self.found["biggest_pot"]
        if not biggest or cards > biggest["cards"]:
            self.found["biggest_pot"] = BiggestPot(seat=taker, cards=cards)

    def _weigh_comeback(self, taker: int, counts: Sequence[int]) -> None:
        """The best is the longest climb by a seat that had fallen below its deal."""
        self._lows = list(map(min, self._lows, counts))
        low, high, best = self._lows[taker], counts[taker], self.found["comeback"]
        if low < self._dealt[taker] and high - low > (best["high"] - best["low"] if best else 0):
            self.found["comeback"] = Comeback(seat=taker, low=low, high=high)


def find_highlights(dealt: Sequence[int], steps: Iterable[Step]) -> Highlights:
    steps = list(steps)
    highlighter = Highlighter(dealt, len(steps))
    for step in steps:
        highlighter.add(step)
    return highlighter.found
