"""Real games over HTTP against the real server, with each figure beside its baseline.

Times are taken at the client, which shares the machine. Whatever is compared takes turns in short
bursts, so that a noisy moment falls on both sides.
"""

import argparse
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.measuring import (
    NewServer,
    add_database_option,
    answered,
    cpu_percent,
    each_database,
    flip,
    ms,
    p99,
    report,
    stolen_percent,
)
from tests.player import Player
from tests.server import Server

BURST = 10
TAP_EVERY_SECONDS = 2
LOOPING_GAME = {"pickup": "seat_order", "round_limit": 20_000}  # Half of such deals go round.
MEGABYTE = 10**6


class Sizes(NamedTuple):
    samples: int = 2000
    late_flip: int = 5000
    stored_games: int = 100_000
    tables: int = 300
    taps_a_table: int = 15
    memory_flips: int = 50_000
    starts: int = 5


QUICK = Sizes(50, 100, 200, 10, 1, 200, 1)


def medians(samples: int, *timers: Callable[[], float]) -> list[float]:
    """Each timer's median. The first burst of each warms it up, and is left out."""
    times: list[list[float]] = [[] for _ in timers]
    for _ in range(samples // BURST + 1):
        for timer, taken in zip(timers, times, strict=True):
            taken += [timer() for _ in range(BURST)]
    return [median(taken[BURST:]) for taken in times]


def report_ratio(figure: str, measured: float, baseline: float, most: float) -> None:
    ratio = measured / baseline
    target = f"{ratio:.2f} times, against at most {most}"
    report(figure, ms(measured), ms(baseline), target, met=ratio <= most)


def healthz(player: Player) -> float:
    return answered(player.request("/healthz"))


def in_site(server: Server, module: str, call: str) -> str:
    result = server.run("shell", "--no-imports", "-c", f"from {module} import *; print({call})")
    if result.returncode:
        raise RuntimeError(result.stderr)
    return result.stdout


def measure_flip(new_server: NewServer, sizes: Sizes) -> None:
    with new_server() as server:
        player = Player(server.url)
        flipping, baseline = medians(sizes.samples, partial(flip, player), partial(healthz, player))
    report_ratio("A two-player htmx flip, against /healthz (medians)", flipping, baseline, 5)


def measure_statements(new_server: NewServer, sizes: Sizes) -> None:
    server = new_server()
    server.run("migrate")
    most, baseline = in_site(server, "benchmarks.in_site", "*count_statements()").split()
    figure = "SQL statements in a flip, transaction control aside"
    report(figure, f"at most {most}", f"{baseline} in /healthz", "at most 6", met=int(most) <= 6)


def measure_late_flip(new_server: NewServer, sizes: Sizes) -> None:
    with new_server() as server:
        late, early = Player(server.url), Player(server.url)
        while late.flip < sizes.late_flip:
            flip(late, **LOOPING_GAME)

        def early_flip() -> float:
            """One of flips 6 to 15 of a new game."""
            if early.flip >= 15:
                early.start_game(**LOOPING_GAME)
            while early.flip < 5:
                flip(early, **LOOPING_GAME)
            return flip(early, **LOOPING_GAME)

        late_time, early_time = medians(sizes.samples // 4, partial(flip, late), early_flip)
    report_ratio(f"Flip {sizes.late_flip:,} on, against flip 10", late_time, early_time, 1.2)


def measure_stored_games(new_server: NewServer, sizes: Sizes) -> None:
    with new_server() as full, new_server() as empty:
        games = sizes.stored_games
        in_site(full, "benchmarks.history_builder", f"build({games}, {games // 20}, {games // 5})")
        timers = (partial(flip, Player(server.url)) for server in (full, empty))
        full_time, empty_time = medians(sizes.samples, *timers)
    report_ratio(f"A flip with {games:,} stored games, against none", full_time, empty_time, 1.2)


def measure_tables(new_server: NewServer, sizes: Sizes, workers: int) -> None:
    server = new_server()
    server.args = ["--workers", str(workers)]
    with server:
        players = [Player(server.url) for _ in range(sizes.tables)]
        for player in players:
            player.start_game()
        baseline, _ = under_load(players, healthz, sizes.taps_a_table // 3 + 1)
        supervisor = psutil.Process(server.process.pid)
        processes = [supervisor, *supervisor.children()]
        cpu_percent(processes)
        stolen_percent()
        times, errors = under_load(players, flip, sizes.taps_a_table)
        busy, stolen = cpu_percent(processes), stolen_percent()
    report(
        f"{sizes.tables} tables, each flipping every {TAP_EVERY_SECONDS} s, --workers {workers}",
        f"p99 {ms(p99(times))}, median {ms(median(times))}, {errors} errors in {len(times):,} "
        f"flips, {busy:.0f}% of a core, {stolen:.0f}% of the machine withheld by its host",
        f"/healthz at the same pace, p99 {ms(p99(baseline))}",
        "p99 under 100 ms, no error",
        met=p99(times) < 0.1 and not errors,
    )


def under_load(
    players: list[Player], request: Callable[[Player], float], taps: int
) -> tuple[list[float], int]:
    """Each request's time from when it was due, so that falling behind counts, and the errors.

    Each tap falls at a random moment of its period, so taps bunch as real ones do.
    """
    began, chance = time.perf_counter() + 0.5, random.Random(0)
    times: list[float] = []
    failures: list[Exception] = []

    def play(player: Player, moments: list[float]) -> None:
        for moment in moments:
            time.sleep(max(0, moment - time.perf_counter()))
            try:
                request(player)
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


def measure_memory(new_server: NewServer, sizes: Sizes) -> None:
    tenth, readings = sizes.memory_flips // 10, []
    with new_server() as server, ThreadPoolExecutor(2) as pool:
        process = psutil.Process(server.process.pid)
        players = [Player(server.url), Player(server.url)]
        for _ in range(10):
            list(pool.map(lambda player: [flip(player) for _ in range(tenth // 2)], players))
            readings.append(process.memory_info().rss / MEGABYTE)
    report(
        "Resident memory of a server process",
        f"{readings[-1]:.1f} MB after {sizes.memory_flips:,} flips",
        f"{readings[0]:.1f} MB after {tenth:,}",
        "under 100 MB, and flat (within 5%)",
        met=max(readings) < min(100, readings[0] * 1.05),
    )


def measure_start(new_server: NewServer, sizes: Sizes) -> None:
    server, starts, baselines = new_server(), [], []
    server.start().stop()
    for _ in range(sizes.starts):
        began = time.perf_counter()
        with server:
            answered(Player(server.url).request("/"))
            starts.append(time.perf_counter() - began)
        began = time.perf_counter()
        server.run("check")
        baselines.append(time.perf_counter() - began)
    report(
        "`war serve` to its first page, on a second start (median)",
        f"{median(starts):.2f} s",
        f"`war check`, {median(baselines):.2f} s",
        "under 2 s",
        met=median(starts) < 2,
    )


FIGURES: dict[str, Callable[[NewServer, Sizes], None]] = {
    "flip": measure_flip,
    "statements": measure_statements,
    "late-flip": measure_late_flip,
    "stored-games": measure_stored_games,
    "tables": partial(measure_tables, workers=1),
    "tables-two-workers": partial(measure_tables, workers=2),
    "memory": measure_memory,
    "start": measure_start,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=FIGURES, help="these figures")
    parser.add_argument("--quick", action="store_true", help="tiny sizes, just to see it work")
    options = parser.parse_args()
    for new_server in each_database(options.database):
        for name in options.only:
            FIGURES[name](new_server, QUICK if options.quick else Sizes())


if __name__ == "__main__":
    main()
