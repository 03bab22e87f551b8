"""A queue for SQLite's writers.

Left alone, they wait for each other by sleeping ever longer and trying again, which leaves an
unlucky tap waiting hundreds of milliseconds. Correctness doesn't depend on this queue.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from django.db import connection

_this_process = threading.Lock()


@contextmanager
def turn_to_write() -> Iterator[None]:
    if connection.vendor != "sqlite" or connection.in_atomic_block:  # Or its turn has come already.
        yield
        return
    with _this_process, _other_processes(connection.settings_dict["NAME"]):
        yield


@contextmanager
def _other_processes(database: str | Path) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    import fcntl

    folder = _folder_of(database)
    fcntl.flock(folder, fcntl.LOCK_EX)
    try:
        yield
    finally:
        fcntl.flock(folder, fcntl.LOCK_UN)


@cache
def _folder_of(database: str | Path) -> int:
    """Locking the folder needs no file to be made, and keeps clear of SQLite's own locks."""
    return os.open(Path(database).parent, os.O_RDONLY)
