"""The game record: one JSON object that tells a whole game."""

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias

from .dealing import Deal
from .house_rules import RuleValue
from .state import Flip, Play, Reason

RECORD_FORMAT = 1

Record: TypeAlias = dict[str, Any]


class Result(NamedTuple):
    reason: Reason
    winner: int | None
    rounds: int
    wars: int
    flips: int


def fingerprint(seed: str, rules: Mapping[str, RuleValue]) -> str:
    """A commitment to the seed and rules that gives neither away."""
    text = f"{seed}:{json.dumps(rules, sort_keys=True, separators=(',', ':'))}"
    return sha256(text.encode()).hexdigest()


def make_record(
    rules: Mapping[str, RuleValue], seed: str, deal: Deal, flips: Iterable[Flip], result: Result
) -> Record:
    return {
        "format": RECORD_FORMAT,
        "rules": dict(rules),
        "seed": seed,
        "fingerprint": fingerprint(seed, rules),
        "piles": [list(pile) for pile in deal.piles],
        "centre": list(deal.centre),
        "flips": [_flip_entry(flip) for flip in flips],
        "result": result._asdict() | {"reason": result.reason.value},
    }


def _flip_entry(flip: Flip) -> dict[str, Any]:
    return {
        "plays": [_play_entry(play) for play in flip.plays],
        "taker": flip.taker,
        "counts": list(flip.counts),
    }


def _play_entry(play: Play) -> dict[str, Any]:
    entry = {"seat": play.seat, "down": list(play.down), "up": play.up}
    return entry | {"second": play.second} if play.second else entry
