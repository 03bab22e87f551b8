"""Reading a file of requests or records, in whatever way people have saved or typed it."""

import codecs
import io
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

STANDARD_INPUT = "-"
MAX_CHARACTERS = 32_000_000  # In one request: twice a record of 12 seats and 20,000 rounds.

_TOO_LONG = f"too long: a request may have at most {MAX_CHARACTERS:,} characters"
_INVISIBLE = " \t\n\0\x1a\xa0\u200b\ufeff"  # What editors, pasting and joined files leave around.
_BAD_BYTES = "\udfff"  # Half a character, which no decoded text holds.
codecs.register_error("mark_bad_bytes", lambda error: (_BAD_BYTES, error.end))


class UnreadableFileError(Exception):
    """The file itself can't be read. The message is fit to show."""


class Entry(NamedTuple):
    """One JSON value with the line where it starts, or a fault with the line where it lies."""

    line: int
    value: Any = None
    error: str = ""


class _RepeatedKeyError(Exception):
    pass


def read_entries(path: str) -> Iterator[Entry]:
    """Each request in a file, or on standard input for `-`. A bad one doesn't end the reading."""
    if path == STANDARD_INPUT and sys.stdin is None:
        raise UnreadableFileError("standard input is closed")
    try:
        source = sys.stdin.fileno() if path == STANDARD_INPUT else path
        with open(source, "rb", closefd=path != STANDARD_INPUT) as file:
            encoding = json.detect_encoding(file.peek(4)[:4])
            yield from _entries(_lines(io.TextIOWrapper(file, encoding, "mark_bad_bytes")))
    except OSError as error:
        raise UnreadableFileError(f"can't read {path}: {error.strerror}") from None


def _lines(text: io.TextIOWrapper) -> Iterator[str]:
    """Lines, cut off just past the limit so that none can fill the memory."""
    while line := text.readline(MAX_CHARACTERS + 2):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(io.DEFAULT_BUFFER_SIZE)


def _entries(lines: Iterable[str]) -> Iterator[Entry]:
    """A line is a request, unless it leaves a bracket open: then a block of lines may be one."""
    block: list[str] = []
    start = size = 0
    ending = ""
    for number, line in enumerate(lines, start=1):
        bare = line.strip(_INVISIBLE)
        # Inside a request, an object can only follow one of these three.
        if size and bare.startswith("{") and ending not in "[,:":
            yield from _parse_block(start, block)
            block, size = [], 0
        ending = bare[-1:] or ending
        if size > MAX_CHARACTERS:
            continue  # The rest of a block that was refused.
        if size:
            block.append(line)
            size += len(line) + 1
            if size > MAX_CHARACTERS:
                block = []
                yield Entry(start, error=_TOO_LONG)
        elif bare or len(line) > MAX_CHARACTERS:
            entry = _parse(number, line)
            if entry.error and entry.error != _TOO_LONG and _is_open(bare):
                block, start, size = [line], number, len(line)
            else:
                yield entry
    yield from _parse_block(start, block)


def _is_open(line: str) -> bool:
    opened, closed = line.count("{") + line.count("["), line.count("}") + line.count("]")
    return line.startswith(("{", "[")) and opened > closed


def _parse_block(start: int, block: list[str]) -> Iterator[Entry]:
    """One pretty-printed request or, failing that, a broken one and the lines that follow it."""
    if not block:
        return
    text = "\n".join(block)
    whole = _parse(start, text)
    if not whole.error:
        yield whole
        return
    for piece in re.split(r"\n(?=[^\s}\]])", text):
        if piece.strip(_INVISIBLE):
            yield _parse(start, piece)
        start += piece.count("\n") + 1


def _parse(line: int, text: str) -> Entry:
    if len(text) > MAX_CHARACTERS:
        return Entry(line, error=_TOO_LONG)
    if (position := text.find(_BAD_BYTES)) >= 0:
        line += text.count("\n", 0, position)
        return Entry(line, error="these bytes are not text: save the file as UTF-8")
    bare = text.strip(_INVISIBLE)
    indent = " " * text.index(bare[0])  # So that columns count as in the file.
    try:
        return Entry(line, json.loads(indent + bare, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        return Entry(line + error.lineno - 1, error=f"not JSON: {_describe(error)}")
    except _RepeatedKeyError as error:
        return Entry(line, error=f"the key {error.args[0][:40]!r} is given twice")
    except RecursionError:
        return Entry(line, error="lists or objects are nested too deeply")
    except ValueError:
        return Entry(line, error="a number has too many digits")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON readers keep a repeated key's last value, which would hide a slip."""
    found = dict(pairs)
    if len(found) < len(pairs):
        raise _RepeatedKeyError(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return found


def _describe(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 12].partition("\n")[0]
    if not found:
        return "it ends before all its brackets are closed"
    cause = error.msg.removesuffix(" at")
    return f"{cause[0].lower()}{cause[1:]} at column {error.colno}, near {found!r}"
