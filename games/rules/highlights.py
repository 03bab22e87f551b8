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


def find_highlights(dealt: Sequence[int], steps: Iterable[Step]) -> Highlights:
    steps = list(steps)
    return {
        "biggest_pot": _biggest_pot(steps),
        "comeback": _best_comeback(dealt, steps),
        "chart": _sample([dealt, *(step.counts for step in steps)]),
    }


def _biggest_pot(steps: Sequence[Step]) -> BiggestPot | None:
    pots = (BiggestPot(seat=s.taker, cards=s.pot) for s in steps if s.taker is not None)
    return max(pots, key=lambda pot: pot["cards"], default=None)


def _best_comeback(dealt: Sequence[int], steps: Sequence[Step]) -> Comeback | None:
    """The longest climb by a seat that had fallen below its deal. Cards at stake aren't lost."""
    lows = list(dealt)
    best: Comeback | None = None
    for counts, taker, _ in steps:
        if taker is None:
            continue
        lows = list(map(min, lows, counts))
        low, high = lows[taker], counts[taker]
        if low < dealt[taker] and high - low > (best["high"] - best["low"] if best else 0):
            best = Comeback(seat=taker, low=low, high=high)
    return best


def _sample(counts_by_flip: Sequence[Sequence[int]]) -> list[tuple[int, Sequence[int]]]:
    last = len(counts_by_flip) - 1
    numbers = sorted({last * point // CHART_POINTS for point in range(CHART_POINTS + 1)})
    return [(number, counts_by_flip[number]) for number in numbers]
