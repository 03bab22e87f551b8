"""Checking a game record."""

from itertools import zip_longest

from games import rules

from .differences import DifferenceError, check_noted_fingerprint, compare

_KEYS = ("rules", "seed", "piles", "flips", "result")


def verify_record(record: object, *, noted_fingerprint: str = "") -> None:
    """Raises `DifferenceError`, or `RulesError` for something that isn't a record at all."""
    if not isinstance(record, dict):
        raise rules.RulesError("not a game record: records are JSON objects, one a line")
    if missing := [key for key in _KEYS if key not in record]:
        raise rules.RulesError(f"not a game record: it has no {', '.join(missing)}")
    if not isinstance(record["flips"], list):
        raise rules.RulesError("not a game record: its flips are not a list")
    expected = rules.playout(record)
    seed = expected["seed"]

    fingerprint = rules.fingerprint(seed, record["rules"])
    compare("the fingerprint", record.get("fingerprint", fingerprint), fingerprint)
    check_noted_fingerprint(noted_fingerprint, fingerprint)

    deal = rules.deal(rules.HouseRules(**expected["rules"]), len(expected["piles"]), seed)
    compare("the deal", expected, {"piles": deal.piles, "centre": deal.centre})

    for number, (found, played) in enumerate(zip_longest(record["flips"], expected["flips"]), 1):
        if number > len(record["flips"]):
            raise DifferenceError(f"flip {number} is missing")
        if played is None:
            raise DifferenceError(f"flip {number} comes after the end of the game")
        compare(f"flip {number}", found, played)
    compare("the result", record["result"], expected["result"])
