"""A kiosk in Chromium, played for thousands of flips, to show that nothing piles up.

Each sample is taken after garbage collection: at every ending over many games in one tab, and
then all through one long game, which is a single page.
"""

import argparse
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import report
from games.rules import MAX_ROUNDS
from tests.chromium import launch
from tests.player import Player
from tests.server import Server

FLAT = 1.15
LONG_GAME_SAMPLES = 20
# In the page, because a driver's handles to elements would keep old tables alive.
PRESS_SPACE = """async (flips) => {
    const isOn = () => document.getElementById("table").dataset.status === "playing";
    while (flips-- && isOn()) {
        await new Promise((answered) => {
            addEventListener("htmx:afterSettle", () => setTimeout(answered), { once: true });
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
        });
    }
    return isOn();
}"""


class Sample(NamedTuple):
    dom_nodes: float
    listeners: float
    heap_bytes: float
    cookie_bytes: float


def sample(page: Page) -> Sample:
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    for _ in range(2):  # The first pass frees scripts' objects, and the second their nodes.
        session.send("HeapProfiler.collectGarbage")
    metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
    session.detach()
    cookies = sum(len(cookie["name"]) + len(cookie["value"]) for cookie in page.context.cookies())
    return Sample(metrics["Nodes"], metrics["JSEventListeners"], metrics["JSHeapUsedSize"], cookies)


def play(page: Page, flips: int) -> bool:
    """Play up to this many flips, and say whether the game goes on."""
    page.keyboard.press("Shift")  # A real key, which lets the page make its sounds.
    return bool(page.evaluate(PRESS_SPACE, flips))


def many_games(page: Page, flips: int) -> Iterator[Sample]:
    while flips > 0:
        page.click("#start-1")
        page.locator("#deck-0").wait_for()
        page.wait_for_load_state()
        play(page, MAX_ROUNDS)
        flips -= int(page.get_attribute("#table", "data-flip") or 0)
        yield sample(page)
        page.evaluate("document.getElementById('leave').requestSubmit()")
        page.locator("#start-1").wait_for()
        page.wait_for_load_state()


def one_long_game(page: Page, server: Server, flips: int) -> Iterator[Sample]:
    """Two decks and no war cards make a game that outlasts the run nearly always."""
    player = Player(server.url)
    player.start_game(decks=2, war_down=0)
    for name, value in player.cookies.items():
        page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
    page.goto(server.url + player.table)
    for _ in range(LONG_GAME_SAMPLES):
        if play(page, flips // LONG_GAME_SAMPLES):
            yield sample(page)


def compare(title: str, samples: Sequence[Sample]) -> None:
    """The last quarter against the second. The first is the browser warming up."""
    print(f"\n{title}, {len(samples)} samples")
    quarter = max(len(samples) // 4, 1)
    for name in Sample._fields:
        values = [getattr(taken, name) for taken in samples]
        early, late = median(values[quarter : 2 * quarter]), median(values[-quarter:])
        measured = f"{late:,.0f} at the end, {late / early:.2f} times"
        met = late <= FLAT * early
        report(name, measured, f"{early:,.0f} early on", f"at most {FLAT} times", met=met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flips", type=int, default=5000, help="over many games (default: 5000)")
    flips = max(parser.parse_args().flips, 10 * LONG_GAME_SAMPLES)
    with Server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1024, "height": 768})
        page.goto(f"{server.url}/kiosk/")
        compare(f"{flips:,} flips over many games", list(many_games(page, flips)))
        compare("One long game", list(one_long_game(page, server, flips // 10)))


if __name__ == "__main__":
    main()
