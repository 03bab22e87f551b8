"""Flips a second in the rules module, on one core, with each game's deal included.

The baseline plays the same classic games with a bare loop that keeps no states and tells nothing.
It shows how fast this machine is, and what the frozen states and the facts of each flip cost.
The classic game is also played in turns by this code and by an earlier commit.
"""

import argparse
import cProfile
import statistics
import subprocess
import sys
from collections import deque
from functools import partial

from games import rules
from tests.server import ROOT

from . import rules_sample
from .earlier import Install, add_against_option, install
from .rules_sample import Game, flips_a_second, game

LEAST_SHARE = 0.8  # Of release 1.0.0's speed, for classic games of two players.
BASELINE = "baseline: a bare loop, 2 players"
CLASSIC = "classic, 2 players"


def bare_game(house_rules: rules.HouseRules, seed: str) -> int:
    """Classic War for two, as far as the first tie that leaves a seat with no cards."""
    left, right = map(deque, rules.deal(house_rules, 2, seed).piles)
    laid_left: list[rules.Card] = []
    laid_right: list[rules.Card] = []
    flips = 0
    while left and right:
        flips += 1
        for _ in range(min(house_rules.war_down + 1, len(left), len(right)) if laid_left else 1):
            laid_left.append(left.popleft())
            laid_right.append(right.popleft())
        lead = rules.RANK_OF[laid_left[-1]] - rules.RANK_OF[laid_right[-1]]
        if lead:
            pot = rules.shuffled((*laid_left, *laid_right), seed, f"pot:{flips}")
            (left if lead > 0 else right).extend(pot)
            laid_left, laid_right = [], []
    return flips


GAMES: dict[str, Game] = {
    BASELINE: partial(bare_game, rules.HouseRules()),
    CLASSIC: game("classic", 2),
    "classic, 2 players, won_pile": game("classic", 2, pickup="won_pile"),
    "classic, 2 players, seat_order": game("classic", 2, pickup="seat_order"),
    "i_declare_war, 4 players": game("i_declare_war", 4),
    "classic, 12 players": game("classic", 12),
    "two_beats_ace, 2 players": game("two_beats_ace", 2),
    "adding, 2 players": game("adding", 2),
    "pick_your_card, 2 players": game("pick_your_card", 2),
}


def compare_with(earlier: Install, samples: int) -> None:
    """Each sample is a fresh process. With `-I`, the earlier Python finds only its own code."""
    commands = (
        [sys.executable, "-m", rules_sample.__name__],
        [str(earlier.python), "-I", rules_sample.__file__],
    )
    turns = [
        [float(subprocess.check_output(command, cwd=ROOT)) for command in commands]
        for _ in range(samples)
    ]
    now, then = (statistics.median(speeds) for speeds in zip(*turns, strict=True))
    share = statistics.median(ours / theirs for ours, theirs in turns)
    print(
        f"\n{CLASSIC}: {now:,.0f} flips a second, and {then:,.0f} at {earlier.commit}."
        f"\nThat is {share:.2f} of its speed. The target is at least {LEAST_SHARE} of 1.0.0's."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=7, help="the median of this many is shown")
    parser.add_argument("--profile", action="store_true", help="show where a classic flip goes")
    add_against_option(parser)
    options = parser.parse_args()
    samples = max(options.samples, 1)
    if options.profile:
        with cProfile.Profile() as profile:
            flips_a_second(GAMES[CLASSIC])
        profile.print_stats("tottime")
        return

    # Taking turns spreads a noisy moment over all the rows.
    turns = [{name: flips_a_second(play) for name, play in GAMES.items()} for _ in range(samples)]
    speeds = {name: statistics.median(turn[name] for turn in turns) for name in GAMES}
    print(f"{'':34}{'flips a second':>15}{'time against baseline':>24}")
    for name, speed in speeds.items():
        print(f"{name:34}{speed:15,.0f}{speeds[BASELINE] / speed:24.1f}")
    compare_with(install(options.against), samples)


if __name__ == "__main__":
    main()
