"""How long games last, from the table that `scripts/measure_lengths.py` makes."""

import json
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_suffix(".json")
ROUND_LIMITS = {"quick": 26, "medium": 100, "full": None}


def typical_flips(preset: str, players: int, length: str) -> int:
    """The median number of flips in a game of this preset, at one of `ROUND_LIMITS`."""
    return _medians()[preset][str(players)][list(ROUND_LIMITS).index(length)]


@cache
def _medians() -> dict[str, dict[str, list[int]]]:
    medians: dict[str, dict[str, list[int]]] = json.loads(TABLE.read_bytes())["median_flips"]
    return medians
