"""Simulate every preset, and write the table of typical game lengths beside `lengths.py`.

Run `python -m scripts.measure_lengths` after changing the rules or presets, and commit the table.
"""

import argparse
import json
import re

from tqdm import tqdm

from games import rules
from games.simulation import simulate
from games.simulation.lengths import ROUND_LIMITS, TABLE

GAMES = 800  # Puts a full game's median within about 5%.
SEED = "lengths"


def median_flips(preset: str, players: int, round_limit: int | None, games: int) -> int:
    house_rules = rules.preset_rules(preset, players, {"round_limit": round_limit})
    return round(simulate(house_rules, players=players, games=games, seed=SEED).flips.median())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each figure in the table")
    games = parser.parse_args().games
    limits = list(ROUND_LIMITS.values())
    medians = {
        preset: {
            players: [median_flips(preset, players, limit, games) for limit in limits]
            for players in tqdm(range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1), desc=preset)
        }
        for preset in rules.PRESETS
    }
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
