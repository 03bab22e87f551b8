"""Finding, and naming, the first place where what is recorded isn't what it should be."""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_MOST_SHOWN = 70
_MISSING = object()


class DifferenceError(Exception):
    """The first thing that differs. The message is fit to show."""


class _Difference(NamedTuple):
    path: str
    found: object
    expected: object


def compare(what: str, found: object, expected: object, *, secret: bool = False) -> None:
    """Raise `DifferenceError` unless `found` holds all that is expected. It may have more keys.

    With `secret`, the message holds neither value, nor where in them they differ.
    """
    if json.dumps(found) == json.dumps(expected):  # The usual case, and far quicker than the walk.
        return
    for path, was, should in _differences("", found, expected):
        if secret:
            raise DifferenceError(f"{what} differs (details are secret while the game is on)")
        place = f" at {path.removeprefix('.')}" if path else ""
        raise DifferenceError(
            f"{what} differs{place}: found {_shown(was)}, expected {_shown(should)}"
        )


def check_noted_fingerprint(noted: str, fingerprint: str) -> None:
    """A table shows only the start of a fingerprint, so that is all a player can have noted."""
    if noted:
        compare("the fingerprint", fingerprint[: len(noted)], noted)


def _differences(path: str, found: object, expected: object) -> Iterator[_Difference]:
    if isinstance(expected, Mapping) and isinstance(found, Mapping):
        for key, value in expected.items():
            yield from _differences(f"{path}.{key}", found.get(key, _MISSING), value)
    elif isinstance(expected, list | tuple) and isinstance(found, list | tuple):
        for index in range(max(len(found), len(expected))):
            was, should = (s[index] if index < len(s) else _MISSING for s in (found, expected))
            yield from _differences(f"{path}[{index}]", was, should)
    elif _MISSING in (found, expected) or json.dumps(found) != json.dumps(expected):
        yield _Difference(path, found, expected)


def _shown(value: object) -> str:
    text = "nothing" if value is _MISSING else json.dumps(value)
    return text if len(text) <= _MOST_SHOWN else text[:_MOST_SHOWN] + "..."
