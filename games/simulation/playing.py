"""Playing many seeded games."""

import math
from collections.abc import Callable
from functools import partial

from games import rules

from .pool import MAX_WORKERS, in_parallel, usable_cores
from .summary import Summary

GAMES_PER_BATCH = 10


def simulate(
    house_rules: rules.HouseRules,
    *,
    players: int,
    games: int,
    seed: str,
    workers: int | None = None,
    on_progress: Callable[[int], object] | None = None,
) -> Summary:
    """Play games 1 to `games`. Game n has the seed `{seed}:{n}`, whichever worker plays it."""
    play = partial(_play_batch, house_rules, players, seed)
    numbers = range(1, games + 1)
    batches = (numbers[at : at + GAMES_PER_BATCH] for at in range(0, games, GAMES_PER_BATCH))
    workers = min(workers or usable_cores(), math.ceil(games / GAMES_PER_BATCH), MAX_WORKERS)
    summary = Summary()
    for results in in_parallel(play, batches, workers) if workers > 1 else map(play, batches):
        for result in results:
            summary.add(result)
        if on_progress:
            on_progress(len(results))
    return summary


def play_game(house_rules: rules.HouseRules, players: int, seed: str) -> rules.Result:
    state = rules.start(house_rules, seed, rules.deal(house_rules, players, seed))
    while state.outcome is None:
        state, _ = rules.flip(state)
    return rules.Result(*state.outcome, state.rounds, state.wars, state.flips)


def _play_batch(
    house_rules: rules.HouseRules, players: int, seed: str, numbers: range
) -> list[rules.Result]:
    return [play_game(house_rules, players, f"{seed}:{number}") for number in numbers]
