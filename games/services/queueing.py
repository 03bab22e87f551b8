"""A queue for SQLite's writers.

Left alone, they wait for each other by sleeping ever longer and trying again, which leaves an
unlucky tap waiting hundreds of milliseconds. The queue also keeps the checkpoint that follows a
commit apart from the next commit, which SQLite before 3.51.3 needs.
"""

import math
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import OperationalError, connection

LOOK_AGAIN_SECONDS = 0.0005
NOTICEABLE_SECONDS = 0.1

_this_process = threading.Lock()
_refused_at = -math.inf


@contextmanager
def turn_to_write() -> Iterator[None]:
    """Only the first writer waits out a locked database. Those behind it try once."""
    global _refused_at
    if connection.vendor != "sqlite" or connection.in_atomic_block:  # Or its turn has come already.
        yield
        return
    patience = connection.settings_dict["OPTIONS"].get("timeout", 5)
    with _this_process:
        now = time.monotonic()
        deadline = now if now - _refused_at < patience else now + patience
        try:
            with _other_processes(deadline), _sqlite_giving_up_by(deadline, patience):
                yield
        except OperationalError:
            _refused_at = time.monotonic()
            raise
        _refused_at = -math.inf


@contextmanager
def _other_processes(deadline: float) -> Iterator[None]:
    """Locking the folder needs no file to be made, and keeps clear of SQLite's own locks."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    folder = os.open(Path(connection.settings_dict["NAME"]).parent, os.O_RDONLY)
    try:
        while True:
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    raise OperationalError("database is locked") from None
                time.sleep(LOOK_AGAIN_SECONDS)
        yield
    finally:
        os.close(folder)


@contextmanager
def _sqlite_giving_up_by(deadline: float, usual_seconds: float) -> Iterator[None]:
    left = deadline - time.monotonic()
    if usual_seconds - left < NOTICEABLE_SECONDS:
        yield
        return
    _set_sqlites_patience(max(left, 0))
    try:
        yield
    finally:
        _set_sqlites_patience(usual_seconds)


def _set_sqlites_patience(seconds: float) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA busy_timeout={round(seconds * 1000)}")
