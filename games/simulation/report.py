"""A simulation's summary, for people and for programs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import count
from typing import Any

from games import rules
from games.rules import Reason

from .summary import Summary

MOST_BARS = 16
LONGEST_BAR = 40
ENDINGS = (Reason.ALL_CARDS, Reason.EXHAUSTED, Reason.ROUND_LIMIT, Reason.CYCLE)


@dataclass(frozen=True)
class Report:
    preset: str
    players: int
    house_rules: rules.HouseRules
    seed: str
    summary: Summary
    choosers: Sequence[str] = ()  # By seat, in a game with choices.

    def as_json(self) -> dict[str, Any]:
        rounds = self.summary.rounds
        return {
            "preset": self.preset,
            "players": self.players,
            "rules": self.house_rules.spelled_out(),
            **({"choose": list(self.choosers)} if self.choosers else {}),
            "seed": self.seed,
            "games": self.summary.games,
            "rounds": {
                "mean": rounds.mean(),
                "median": rounds.median(),
                "p90": rounds.percentile(90),
                "p99": rounds.percentile(99),
                "max": max(rounds),
            },
            "wars": {"mean": self.summary.wars.mean()},
            "endings": {reason.value: self.summary.endings[reason] for reason in self._endings()},
            "wins": [self.summary.wins[seat] for seat in range(self.players)],
        }

    def as_text(self) -> str:
        """In ASCII, which every terminal and file can hold."""
        facts = self.as_json()
        wins = [(f"seat {seat}", won) for seat, won in enumerate(facts["wins"])]
        if draws := self.summary.wins[None]:
            wins.append(("nobody", draws))
        sections = [
            self._heading(),
            "Rounds: mean {mean:,.1f}, median {median:,g}, 90% within {p90:,}, "
            "99% within {p99:,}, longest {max:,}".format(**facts["rounds"])
            + f"\nWars: mean {facts['wars']['mean']:,.1f}",
            self._bars("Length in rounds", list(self._histogram())),
            self._bars("Endings", [(reason, n) for reason, n in facts["endings"].items() if n]),
            self._bars("Wins", wins),
        ]
        return "\n\n".join(sections)

    def _endings(self) -> Iterator[Reason]:
        yield from ENDINGS
        if self.house_rules.wars_to_win:
            yield Reason.WARS_WON
        if self.house_rules.pickup == "aside":
            yield Reason.PLAYED_OUT

    def _heading(self) -> str:
        usual = rules.preset_rules(self.preset, self.players)
        departures = ", ".join(
            f"{name}={rules.format_rule(value)}"
            for name, value in asdict(self.house_rules).items()
            if value != getattr(usual, name)
        )
        games = self.summary.games
        return (
            f"{games:,} {'game' if games == 1 else 'games'} of {self.preset}"
            f"{departures and f' with {departures}'}, {self.players} players, seed {self.seed!a}"
        ) + (f"\nChoosing, by seat: {', '.join(self.choosers)}" if self.choosers else "")

    def _histogram(self) -> Iterator[tuple[str, int]]:
        """Bars of a round width cover 99% of the games, and one more holds the long tail."""
        rounds = self.summary.rounds
        most = rounds.percentile(99)
        widths = (step * 10**power for power in count() for step in (1, 2, 5))
        width = next(width for width in widths if width * MOST_BARS >= most)
        tail = (most - 1) // width + 1
        games = Counter[int]()
        for length, number in rounds.items():
            games[min((length - 1) // width, tail)] += number
        for bar in range(min(games), tail):
            first, last = bar * width + 1, (bar + 1) * width
            yield f"{first:,}-{last:,}" if width > 1 else f"{last:,}", games[bar]
        if games[tail]:
            yield f"over {tail * width:,}", games[tail]

    def _bars(self, title: str, rows: list[tuple[str, int]]) -> str:
        total, most = self.summary.games, max(games for _, games in rows)
        lines = (
            f"{label:>15} {games:{len(f'{total:,}') + 1},} {games / total:7.1%}  "
            + "#" * round(LONGEST_BAR * games / most)
            for label, games in rows
        )
        return "\n".join([title, *map(str.rstrip, lines)])
