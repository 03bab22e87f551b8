"""Many playouts, and their statistics."""

import math
import multiprocessing
import os
import signal
import threading
from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate

from games import rules

GAMES_PER_BATCH = 10
MAX_WORKERS = 61  # The most that Python can wait for on Windows.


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
    for results in _in_parallel(play, batches, workers) if workers > 1 else map(play, batches):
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


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _play_batch(
    house_rules: rules.HouseRules, players: int, seed: str, numbers: range
) -> list[rules.Result]:
    return [play_game(house_rules, players, f"{seed}:{number}") for number in numbers]


def _in_parallel(
    play: Callable[[range], list[rules.Result]], batches: Iterator[range], workers: int
) -> Iterator[list[rules.Result]]:
    """Like the pool's own `map`, which would queue every batch at once."""
    with _ctrl_c_held() as pressed, ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        queued: deque[Future[list[rules.Result]]] = deque()
        for batch in batches:
            if pressed:
                pool.shutdown(cancel_futures=True)
                return
            queued.append(pool.submit(play, batch))
            if len(queued) > 3 * workers:
                yield queued.popleft().result()
        for future in queued:
            yield future.result()


@contextmanager
def _ctrl_c_held() -> Iterator[list[int]]:
    """Put Ctrl-C off until the block ends. Raised inside the pool's own code, it can break it."""
    pressed: list[int] = []
    if threading.current_thread() is not threading.main_thread():  # Ctrl-C never reaches it.
        yield pressed
        return
    usual = signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt


def _start_worker() -> None:
    """A worker leaves Ctrl-C to the process that started it, and never outlives that."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
