"""Kinds of argument that several commands take."""

from argparse import ArgumentTypeError
from collections.abc import Callable

_LONGEST = 20  # Python refuses to read a number with thousands of digits.


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < _LONGEST and least <= int(text) <= most:
            return int(text)
        raise ArgumentTypeError(
            f"must be a whole number from {least} to {most}, not {text[:_LONGEST]!r}"
        )

    return read
