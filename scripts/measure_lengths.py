"""Simulate every preset, and write the table of typical game lengths beside `lengths.py`.

Run `python -m scripts.measure_lengths` after changing the rules or presets, and commit the table.
"""

import argparse
import json
import re

from tqdm import tqdm

from games import rules
from games.simulation import Summary, simulate
from games.simulation.lengths import ROUND_LIMITS, TABLE

GAMES = 800  # Puts a full game's median within about 5%.
SEED = "lengths"


def median_flips(preset: str, players: int, games: int) -> list[int]:
    """One median for each round limit. Seats that choose try to win, as people do."""

    def play(round_limit: int | None) -> Summary:
        house_rules = rules.preset_rules(preset, players, {"round_limit": round_limit})
        choosers = [rules.Level.CLEVER] * players if house_rules.choose_from > 1 else []
        return simulate(house_rules, players=players, games=games, seed=SEED, choosers=choosers)

    full = play(None)
    summaries = (
        play(limit) if limit and limit < max(full.rounds) else full
        for limit in ROUND_LIMITS.values()
    )
    return [round(summary.flips.median()) for summary in summaries]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each figure in the table")
    parser.add_argument(
        "--preset",
        action="append",
        choices=rules.ALL_PRESETS,
        help="renew only this one; repeat it for more",
    )
    options = parser.parse_args()
    games, limits = options.games, list(ROUND_LIMITS.values())
    medians = json.loads(TABLE.read_bytes())["median_flips"] if options.preset else {}
    for preset in options.preset or rules.ALL_PRESETS:
        tables = tqdm(range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1), desc=preset)
        medians[preset] = {players: median_flips(preset, players, games) for players in tables}
    table = {"games": games, "seed": SEED, "round_limits": limits, "median_flips": medians}
    lists_on_one_line = re.sub(
        r"\[\s+(.*?)\s+\]",
        lambda found: f"[{' '.join(found[1].split())}]",
        json.dumps(table, indent=2),
        flags=re.DOTALL,
    )
    TABLE.write_text(f"{lists_on_one_line}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
