"""Taps beside heavy work, on one server process: the slowest of them, and the memory that it takes.

A player taps every tenth of a second until the last of the heavy requests has been answered.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.measuring import NewServer, add_database_option, each_database, flip, ms, report
from tests.player import Player
from tests.server import Server

TAP_EVERY_SECONDS = 0.1
WAIT_SECONDS = 600  # For a turn.
MEGABYTE = 10**6
ADMIN = {"username": "keeper", "password": "a long and unguessable phrase"}
GAMES = "/admin/games/gamesession/"


class Work(NamedTuple):
    name: str
    at_once: int
    path: str
    form: dict[str, str] | None = None


def kinds_of_work(long_game: str) -> list[Work]:
    every_game = {"select_across": "1", "index": "0", "_selected_action": long_game}
    return [
        Work("downloads of the long game's record", 30, f"/games/{long_game}/record.json"),
        Work("CSV exports of every game", 4, GAMES, {"action": "export_csv", **every_game}),
        Work(
            "JSON Lines exports of the long game",
            4,
            GAMES,
            {"action": "export_jsonl", **every_game, "select_across": "0"},
        ),
        Work("checks of the long game", 4, f"{GAMES}{long_game}/change/?check=1"),
        Work("overviews of all time", 30, f"{GAMES}overview/?period=all"),
    ]


def fill(server: Server, games: int, rounds: int) -> str:
    """Returns the id of the longest game."""
    script = f"""
from benchmarks.history_builder import build
build({games}, 20, {rounds})
User.objects.create_superuser(**{ADMIN})
print(GameSession.objects.latest("flip_count").pk)
"""
    result = server.run("shell", "--verbosity=0", "-c", script)
    if result.returncode:
        raise RuntimeError(result.stderr)
    return result.stdout.strip()


def ask(admin: Player, work: Work) -> None:
    client = Player(admin.url)
    client.cookies, client.connection.timeout = dict(admin.cookies), WAIT_SECONDS
    if (status := client.request(work.path, work.form).status) != 200:
        raise RuntimeError(f"One of the {work.name} got {status}.")


def measure(new_server: NewServer, games: int, rounds: int) -> None:
    with new_server() as server:
        long_game = fill(server, games, rounds)
        process = psutil.Process(server.process.pid)
        admin, player = Player(server.url), Player(server.url)
        admin.request("/admin/login/")
        admin.request("/admin/login/", ADMIN)
        player.connection.timeout = WAIT_SECONDS
        alone = [flip(player) for _ in range(100)][50:]
        for work in kinds_of_work(long_game):
            taps: list[float] = []
            began, memory = time.perf_counter(), [process.memory_info().rss / MEGABYTE]
            with ThreadPoolExecutor(work.at_once) as pool:
                requests = [pool.submit(ask, admin, work) for _ in range(work.at_once)]
                while not taps or not all(request.done() for request in requests):
                    time.sleep(TAP_EVERY_SECONDS)
                    taps.append(flip(player))
                    memory.append(process.memory_info().rss / MEGABYTE)
                for request in requests:
                    request.result()
            report(
                f"{work.at_once} {work.name} at once, done in {time.perf_counter() - began:.1f} s",
                f"slowest tap {ms(max(taps))}, median {ms(median(taps))}, of {len(taps)}, "
                f"in at most {max(memory):.0f} MB",
                f"slowest {ms(max(alone))} alone, {memory[0]:.0f} MB before",
                "under 1 s, and under 100 MB",
                met=max(taps) < 1 and max(memory) < 100,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    parser.add_argument("--games", type=int, default=20_000, help="stored (default: 20000)")
    parser.add_argument("--rounds", type=int, default=20_000, help="of the long game (the same)")
    options = parser.parse_args()
    for new_server in each_database(options.database):
        measure(new_server, max(options.games, 20), options.rounds)


if __name__ == "__main__":
    main()
