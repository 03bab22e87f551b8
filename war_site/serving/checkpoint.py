"""Leaving a stopped site's games in one file, for whoever copies it."""

import sqlite3
from contextlib import suppress

from django.db import Error

from games.services.queueing import turn_to_write

from . import sqlite_files


def checkpoint() -> None:
    """Move SQLite's log into the database. If that can't be done, the log just stays beside it.

    It queues as a writer does. Before SQLite 3.51.3, a checkpoint that begins just as another
    worker's flip resets the log can corrupt the database.
    """
    if files := sqlite_files.held():
        with suppress(Error, sqlite3.Error, OSError), turn_to_write():
            files.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
