"""Many tables at once on one server, for `benchmarks.hosting`."""

import random
import time
from bisect import bisect_left
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.measuring import NewServer, cpu_percent, flip, ms, p99, stolen_percent
from tests.player import Player

TAP_EVERY_SECONDS = 2
MOST_P99_SECONDS = 0.1


class Load(NamedTuple):
    times: list[float]
    errors: int
    busy: float
    stolen: float

    @property
    def holds(self) -> bool:
        return p99(self.times) < MOST_P99_SECONDS and not self.errors

    def __str__(self) -> str:
        return (
            f"p99 {ms(p99(self.times))}, median {ms(median(self.times))}, {self.errors} errors in "
            f"{len(self.times):,} flips, {self.busy:.0f}% of a core, "
            f"{self.stolen:.0f}% of the machine withheld by its host"
        )


def play_tables(new_server: NewServer, tables: int, taps: int, workers: int) -> Load:
    server = new_server()
    server.args = ["--workers", str(workers)]
    with server:
        players = [Player(server.url) for _ in range(tables)]
        for player in players:
            flip(player)
            player.connection.close()  # Or the server might, while the other tables are dealt.
        supervisor = psutil.Process(server.process.pid)
        processes = [supervisor, *supervisor.children()]
        cpu_percent(processes)
        stolen_percent()
        times, errors = _flip_on_time(players, taps)
        load = Load(times, errors, cpu_percent(processes), stolen_percent())
        for player in players:
            player.connection.close()
    return load


def most_tables(new_server: NewServer, tried: range, taps: int, workers: int) -> int:
    """The most of `tried` that hold, found by halving. 0 if none does."""

    def gives_way(tables: int) -> bool:
        load = play_tables(new_server, tables, taps, workers)
        print(f"    ({tables} tables: {load})", flush=True)
        return not load.holds

    held = tried[: bisect_left(tried, True, key=gives_way)]
    return max(held, default=0)


def _flip_on_time(players: list[Player], taps: int) -> tuple[list[float], int]:
    """Each flip's time from when it was due, so that falling behind counts, and the errors.

    Each tap falls at a random moment of its period, so taps bunch as real ones do.
    """
    began, chance = time.perf_counter() + 0.5, random.Random(0)
    times: list[float] = []
    failures: list[Exception] = []

    def play(player: Player, moments: list[float]) -> None:
        for moment in moments:
            time.sleep(max(0, moment - time.perf_counter()))
            try:
                flip(player)
            except (OSError, HTTPException, LookupError, RuntimeError) as failure:
                failures.append(failure)
            times.append(time.perf_counter() - moment)

    schedules = [
        [began + (tap + chance.random()) * TAP_EVERY_SECONDS for tap in range(taps)]
        for _ in players
    ]
    with ThreadPoolExecutor(len(players)) as pool:
        list(pool.map(play, players, schedules))
    return times, len(failures)
