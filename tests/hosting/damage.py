"""Harm that can come to a SQLite database."""

import os
import shutil
import sqlite3
from contextlib import closing

from tests.server import MANAGE, Server

PAGE_BYTES = 4096


def run_sql(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement).fetchall()


def zero_a_page(database, table="games_hand"):
    [(page,)] = run_sql(database, f"SELECT rootpage FROM sqlite_schema WHERE name = '{table}'")
    run_sql(database, "PRAGMA wal_checkpoint(TRUNCATE)")
    with database.open("r+b") as file:
        file.seek((page - 1) * PAGE_BYTES)
        file.write(bytes(PAGE_BYTES))


def cut_short(database):
    os.truncate(database, database.stat().st_size - 1000)


def scribble_on_the_header(database):
    with database.open("r+b") as file:
        file.write(b"not a database")


DAMAGE = [zero_a_page, cut_short, scribble_on_the_header]


def copy_of(server):
    """A stopped server's data, to spoil. Even under root, its server obeys file permissions."""
    unprivileged = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()
    copy = Server(program=(*unprivileged, *MANAGE))
    shutil.copytree(server.data_dir, copy.data_dir)
    return copy
