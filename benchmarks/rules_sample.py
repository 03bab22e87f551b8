"""One sample of the rules' speed. It uses only what 1.0.0 has, so any install can run it."""

import time
from collections.abc import Callable
from functools import partial

from games import rules

FLIPS_PER_SAMPLE = 20_000

Game = Callable[[str], int]  # Plays the game of a seed, and returns its number of flips.


def game(preset: str, players: int, **overrides: rules.RuleValue) -> Game:
    return partial(_play, rules.preset_rules(preset, players, overrides), players)


def flips_a_second(play: Game) -> float:
    """By processor time, which other programs disturb less than they do the clock."""
    flips = games = 0
    started = time.process_time()
    while flips < FLIPS_PER_SAMPLE:
        games += 1
        flips += play(f"benchmark:{games}")
    return flips / (time.process_time() - started)


def _play(house_rules: rules.HouseRules, players: int, seed: str) -> int:
    state = rules.start(house_rules, seed, rules.deal(house_rules, players, seed))
    while state.outcome is None:
        state, _ = rules.flip(state)
    return state.flips


if __name__ == "__main__":
    print(flips_a_second(game("classic", 2)))
