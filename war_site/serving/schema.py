"""Migrating the database, safely even when several servers start at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from war_site import data_folder

ADVISORY_LOCK = int.from_bytes(b"war")


def migrate() -> None:
    # Run even with nothing to apply: it also makes the permissions that a crash may have cut short.
    with data_folder.lock(settings.DATA_DIR, "migrate"), _excluding_other_machines():
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


@contextmanager
def _excluding_other_machines() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])
