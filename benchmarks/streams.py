"""Live updates, with many watchers on two server processes that share only the database.

Each game has two devices, one on each process. A card's journey is timed from sending the tap to
the other device having heard the revision and fetched the table that shows it.
"""

import argparse
import random
import time
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.measuring import (
    NewServer,
    add_database_option,
    answered,
    cpu_percent,
    each_database,
    ms,
    p99,
    report,
)
from tests.player import Player, Stream
from tests.server import Server
from war_site.serving.network import allow_many_connections

FEW_GAMES = 5
IDLE_SECONDS = 10  # One round of keep-alives.


class Device(NamedTuple):
    player: Player
    stream: Stream


def open_game(first: Server, second: Server) -> tuple[Device, Device]:
    host, guest = Player(first.url), Player(second.url)
    host.start_game(mode="online")
    host.invite(guest)
    return Device(host, host.watch()), Device(guest, guest.watch())


def journey(tapper: Device, other: Device) -> tuple[float, float]:
    """The seconds until the other device has a turned card, and those of the tap alone."""
    tapper.player.connection.close()  # It may have been idle for longer than is kept alive.
    other.player.connection.close()
    began = time.perf_counter()
    reply = tapper.player.tap()
    while (heard := other.stream.next()) != int(reply.headers["War-Revision"]):
        if heard is None:
            raise RuntimeError("A stream ended.")
    answered(other.player.request(other.player.table, HX_Request="true"))
    return time.perf_counter() - began, answered(reply)


def idle_cpu(processes: list[psutil.Process]) -> float:
    cpu_percent(processes)
    time.sleep(IDLE_SECONDS)
    return cpu_percent(processes)


def measure(new_server: NewServer, watchers: int, taps: int) -> None:
    first = new_server()
    with first, Server(first.data_dir, first.env) as second:
        processes = [psutil.Process(server.process.pid) for server in (first, second)]
        unwatched_cpu = idle_cpu(processes)
        games = [open_game(first, second) for _ in range(FEW_GAMES)]
        few_threads = max(process.num_threads() for process in processes)
        games += [open_game(first, second) for _ in range(watchers // 2 - FEW_GAMES)]
        cpu = idle_cpu(processes)

        chance, times = random.Random(0), []
        for number in range(taps // 2):
            host, guest = games[number % len(games)]
            host.player.flip = guest.player.flip
            for tapper, other in ((host, guest), (guest, host)):
                time.sleep(chance.uniform(0, 0.1))  # Or taps would fall in step with the polls.
                times.append(journey(tapper, other))
        threads = max(process.num_threads() for process in processes)

    journeys, taps_alone = zip(*times, strict=True)
    report(
        f"A turned card reaching the other device, among {2 * len(games)} watchers",
        f"p99 {ms(p99(journeys))}, median {ms(median(journeys))}, over {len(journeys)} taps",
        f"the tap's own answer, p99 {ms(p99(taps_alone))}",
        "p99 under 250 ms",
        met=p99(journeys) < 0.25,
    )
    report(
        "Idle processor time, both processes together",
        f"{cpu:.1f}% of a core",
        f"{unwatched_cpu:.1f}% with no watchers",
        "under 5%",
        met=cpu < 5,
    )
    report(
        "Threads in a process",
        f"{threads}",
        f"{few_threads} with {2 * FEW_GAMES} watchers",
        "no growth with watchers",
        met=threads <= few_threads,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    parser.add_argument("--watchers", type=int, default=500, help="open streams (default: 500)")
    parser.add_argument("--taps", type=int, default=400, help="cards to turn (default: 400)")
    options = parser.parse_args()
    allow_many_connections()
    for new_server in each_database(options.database):
        measure(new_server, options.watchers, max(options.taps, 2))


if __name__ == "__main__":
    main()
