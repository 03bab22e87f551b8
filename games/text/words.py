"""English that is yet to be marked for translation."""

RANK_NAMES = {v: str(v) for v in range(2, 11)} | {11: "jack", 12: "queen", 13: "king", 14: "ace"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
