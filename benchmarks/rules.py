"""Flips a second in the rules module, on one core, with each game's deal included.

The baseline plays the same classic games with a bare loop that keeps no states and tells nothing.
It shows how fast this machine is, and what the frozen states and the facts of each flip cost.
"""

import argparse
import cProfile
import statistics
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from games import rules
from games.simulation import play_game

TARGET = 50_000  # For classic games of two players.
FLIPS_PER_SAMPLE = 20_000
BASELINE = "baseline: a bare loop, 2 players"
CLASSIC = "classic, 2 players"

Game = Callable[[str], int]  # Plays the game of a seed, and returns its number of flips.


def game(preset: str, players: int, **overrides: rules.RuleValue) -> Game:
    house_rules = rules.preset_rules(preset, players, overrides)
    return lambda seed: play_game(house_rules, players, seed).flips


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
}


def flips_a_second(play: Game) -> float:
    """By processor time, which other programs disturb less than they do the clock."""
    flips = games = 0
    started = time.process_time()
    while flips < FLIPS_PER_SAMPLE:
        games += 1
        flips += play(f"benchmark:{games}")
    return flips / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=7, help="the median of this many is shown")
    parser.add_argument("--profile", action="store_true", help="show where a classic flip goes")
    options = parser.parse_args()
    if options.profile:
        with cProfile.Profile() as profile:
            flips_a_second(GAMES[CLASSIC])
        profile.print_stats("tottime")
        return

    # Taking turns spreads a noisy moment over all the rows.
    turns = [
        {name: flips_a_second(play) for name, play in GAMES.items()}
        for _ in range(max(options.samples, 1))
    ]
    speeds = {name: statistics.median(turn[name] for turn in turns) for name in GAMES}
    print(f"{'':34}{'flips a second':>15}{'time against baseline':>24}")
    for name, speed in speeds.items():
        print(f"{name:34}{speed:15,.0f}{speeds[BASELINE] / speed:24.1f}")
    print(f"\n{CLASSIC}: {speeds[CLASSIC] / TARGET:.2f} times the target of {TARGET:,}")


if __name__ == "__main__":
    main()
