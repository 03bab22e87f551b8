"""Playing many seeded games."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from games import rules

from .choosers import make_choices
from .pool import MAX_WORKERS, in_parallel, usable_cores
from .summary import Summary

GAMES_PER_BATCH = 10


def simulate(
    house_rules: rules.HouseRules,
    *,
    players: int,
    games: int,
    seed: str,
    choosers: Sequence[str] = (),
    workers: int | None = None,
    on_progress: Callable[[int], object] | None = None,
) -> Summary:
    """Play games 1 to `games`. Game n has the seed `{seed}:{n}`, whichever worker plays it."""
    play = partial(_play_batch, house_rules, players, seed, choosers)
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


def play_game(
    house_rules: rules.HouseRules, players: int, seed: str, choosers: Sequence[str] = ()
) -> rules.Result:
    """`choosers` says how each seat chooses. With none, all turn their first open card."""
    state = rules.start(house_rules, seed, rules.deal(house_rules, players, seed))
    while state.outcome is None:
        state, _ = rules.flip(state, make_choices(state, choosers) if choosers else None)
    return rules.Result(*state.outcome, state.rounds, state.wars, state.flips)


def _play_batch(
    house_rules: rules.HouseRules, players: int, seed: str, choosers: Sequence[str], numbers: range
) -> list[rules.Result]:
    return [play_game(house_rules, players, f"{seed}:{number}", choosers) for number in numbers]
