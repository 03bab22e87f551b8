"""Leaving a stopped site's games in one file, for whoever copies it."""

from contextlib import suppress

from django.db import DatabaseError, connection

PATIENCE_MILLISECONDS = 1000


def checkpoint() -> None:
    """Move SQLite's log into the database. If that can't be done, the log just stays beside it."""
    if connection.vendor == "sqlite":
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute(f"PRAGMA busy_timeout={PATIENCE_MILLISECONDS}")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
