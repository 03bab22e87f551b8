"""How a kiosk's players did at its questions. It is made of tallies, so it can name no child."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from games.models import Topic
from games.models.answer import Tally

from .facts import axis_label, fact_in_signs

MOST_MISSED = 10
SHADES = 4

# Totals run to 225, and an upset is always the same two cards, so these would make poor grids.
_NO_GRID = (Topic.HIGHEST_TOTAL, Topic.LOWEST_TOTAL, Topic.UPSET)


class Score(NamedTuple):
    asked: int
    missed: int

    @classmethod
    def of(cls, tallies: Sequence[Tally]) -> "Score":
        return cls(sum(each.asked for each in tallies), sum(each.missed for each in tallies))

    @property
    def right(self) -> int:
        return self.asked - self.missed

    @property
    def percent_right(self) -> int:
        """Rounded down, so that 100 means all."""
        return 100 * self.right // self.asked


class Fact(NamedTuple):
    """One pair or sum."""

    text: str
    topic: Topic
    score: Score
    shade: int  # From 0, never missed, to `SHADES`, the most missed of its topic.


class Grid(NamedTuple):
    """The smaller number across, and the larger down. What never came up is None."""

    columns: list[str]
    rows: list[tuple[str, list[Fact | None]]]


class Practised(NamedTuple):
    topic: Topic
    score: Score
    grid: Grid | None


class Report(NamedTuple):
    score: Score
    most_missed: list[Fact]
    topics: list[Practised]

    @property
    def with_grids(self) -> list[Practised]:
        return [practised for practised in self.topics if practised.grid]


def report(tallies: Sequence[Tally]) -> Report | None:
    """`tallies` are in order of topic. With none, there is nothing to report."""
    if not tallies:
        return None
    topics, missed = [], []
    for code, group in groupby(tallies, attrgetter("topic")):
        topic, its_tallies = Topic(code), list(group)
        facts = _facts(topic, its_tallies)
        grid = None if topic in _NO_GRID else _grid(topic, facts)
        topics.append(Practised(topic, Score.of(its_tallies), grid))
        missed += [fact for fact in facts.values() if fact.score.missed]
    missed.sort(key=lambda fact: (-fact.score.missed, fact.score.asked))
    topics.sort(key=lambda practised: -practised.score.asked)
    return Report(Score.of(tallies), missed[:MOST_MISSED], topics)


def _facts(topic: Topic, tallies: Sequence[Tally]) -> dict[tuple[int, int], Fact]:
    most = max(SHADES, *(tally.missed for tally in tallies))  # One miss alone is no alarm.
    return {
        (low, high): Fact(
            fact_in_signs(topic, low, high),
            topic,
            Score(asked, missed),
            ceil(SHADES * missed / most),
        )
        for _, low, high, asked, missed in tallies
    }


def _grid(topic: Topic, facts: dict[tuple[int, int], Fact]) -> Grid:
    values = range(min(map(min, facts)), max(map(max, facts)) + 1)
    return Grid(
        columns=[axis_label(topic, low) for low in values],
        rows=[
            (axis_label(topic, high), [facts.get((low, high)) for low in values if low <= high])
            for high in values
        ],
    )
