"""Reading a file of requests or records: one a line, or pretty-printed."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

STANDARD_INPUT = "-"
MAX_CHARACTERS = 32_000_000  # In one request: twice a record of 12 seats and 20,000 rounds.

_INVISIBLE = " \t\n\0\x1a\xa0\u200b\ufeff"  # What editors, pasting and joined files leave around.


class UnreadableFileError(Exception):
    """The file itself can't be read. The message is fit to show."""


class Entry(NamedTuple):
    """One JSON value with the line where it starts, or a fault with the line where it lies."""

    line: int
    value: Any = None
    error: str = ""


def read_entries(path: str) -> Iterator[Entry]:
    """Each request in a file, or on standard input for `-`. A bad one doesn't end the reading."""
    try:
        with open(
            0 if path == STANDARD_INPUT else path, "rb", closefd=path != STANDARD_INPUT
        ) as file:
            # Decoded as `json.loads` would. A bad byte becomes \xNN, and spoils only its request.
            text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), "backslashreplace")
            yield from _entries(_lines(text))
    except OSError as error:
        raise UnreadableFileError(f"can't read {path}: {error.strerror}") from None


def _lines(text: io.TextIOWrapper) -> Iterator[str]:
    """Lines, cut off just past the limit so that none can fill the memory."""
    while line := text.readline(MAX_CHARACTERS + 2):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(io.DEFAULT_BUFFER_SIZE)


def _entries(lines: Iterable[str]) -> Iterator[Entry]:
    """A line is a request. One that leaves a bracket open goes on until the next begins."""
    block, start, ending = io.StringIO(), 0, ""
    for number, line in enumerate(lines, start=1):
        bare = line.strip(_INVISIBLE)
        # Inside a request, an object can only follow one of these three.
        if start and bare.startswith("{") and ending not in "[,:":
            yield from _parse_block(start, block.getvalue())
            block, start = io.StringIO(), 0
        ending = bare[-1:] or ending
        if start:
            block.write(f"\n{line}" if block.tell() <= MAX_CHARACTERS else "")
        elif bare or len(line) > MAX_CHARACTERS:
            entry = _parse(number, line)
            if entry.error and len(line) <= MAX_CHARACTERS and _is_open(bare):
                start = number
                block.write(line)
            else:
                yield entry
    if start:
        yield from _parse_block(start, block.getvalue())


def _is_open(line: str) -> bool:
    return line.startswith(("{", "[")) and sum(map(line.count, "{[")) > sum(map(line.count, "}]"))


def _parse_block(start: int, text: str) -> Iterator[Entry]:
    """One pretty-printed request or, failing that, a broken one and the lines that follow it."""
    whole = _parse(start, text)
    if not whole.error or len(text) > MAX_CHARACTERS:
        yield whole
        return
    for piece in re.split(r"\n(?=[^\s}\]])", text):
        if piece.strip(_INVISIBLE):
            yield _parse(start, piece)
        start += piece.count("\n") + 1


def _parse(line: int, text: str) -> Entry:
    if len(text) > MAX_CHARACTERS:
        return Entry(
            line, error=f"too long: a request may have at most {MAX_CHARACTERS:,} characters"
        )
    text = text.rstrip(_INVISIBLE)
    text = text.lstrip(_INVISIBLE).rjust(len(text))  # So that columns count as in the file.
    try:
        return Entry(line, json.loads(text, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        return Entry(line + error.lineno - 1, error=_describe(error))
    except KeyError as error:
        return Entry(line, error=f"the key {error.args[0][:40]!r} is given twice")
    except (RecursionError, ValueError):
        return Entry(line, error="it is nested too deeply, or a number has too many digits")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON readers keep a repeated key's last value, which would hide a slip."""
    found = dict(pairs)
    if len(found) < len(pairs):
        raise KeyError(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return found


def _describe(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 12].partition("\n")[0]
    if not found:
        return "not JSON: it ends before all its brackets are closed"
    cause = error.msg.removesuffix(" at").lower()
    advice = ": save the file as UTF-8" if found.startswith("\\x") else ""
    return f"not JSON: {cause} at column {error.colno}, near {found!r}{advice}"
