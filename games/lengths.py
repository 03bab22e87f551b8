"""How long games last, from the table that `scripts/measure_lengths.py` makes."""

import json
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_suffix(".json")
ROUND_LIMITS = (26, 100, None)


def typical_flips(preset: str, players: int, round_limit: int | None) -> int:
    """The median number of flips in a game of this preset, with one of `ROUND_LIMITS`."""
    return _medians()[preset][str(players)][ROUND_LIMITS.index(round_limit)]


@cache
def _medians() -> dict[str, dict[str, list[int]]]:
    medians: dict[str, dict[str, list[int]]] = json.loads(TABLE.read_bytes())["median_flips"]
    return medians
