import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.models import GameSession


class Command(BaseCommand):
    help = "Copy the SQLite database, as it is at one moment, while play goes on."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="where to write the copy")
        parser.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This backs up SQLite only. For PostgreSQL, use pg_dump.")
        database = Path(connection.settings_dict["NAME"]).resolve()
        if not database.is_file() or not is_set_up():
            raise CommandError(f"There is no database at {database}. Is WAR_DATA_DIR right?")
        try:
            target = file.resolve()
            if str(target) in (f"{database}{part}" for part in ("", "-wal", "-shm")):
                raise CommandError(f"{file} is the database itself. Name another file.")
            if target.exists() and not target.is_file():
                raise CommandError(f"{file} is not a plain file. Name a file to write.")
            if target.exists() and not overwrite:
                raise CommandError(f"{file} exists. Name another file, or add --overwrite.")
            copy_database(target)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise CommandError(f"No backup was written to {file}: {cause}") from None
        if options["verbosity"]:
            self.stdout.write(f"Backed up to {file} ({target.stat().st_size:,} bytes).")


def is_set_up() -> bool:
    """Any command that is pointed at the wrong folder leaves a file with no tables there."""
    return GameSession._meta.db_table in connection.introspection.table_names()


def copy_database(target: Path) -> None:
    """The copy is made aside, so a failure never costs the backup that it would replace."""
    connection.ensure_connection()
    with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as workshop:
        draft = Path(workshop, "draft")
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(draft)) as copy:
            connection.connection.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # One file, with no log beside it.
        draft.replace(target)
