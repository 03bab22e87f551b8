"""A PostgreSQL server of our own on a free loopback port.

`python -m tests.postgres COMMAND…` runs a command with DATABASE_URL naming one.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import psycopg

from tests.server import free_port, scratch_folder


def find_programs() -> Path | None:
    """The folder with PostgreSQL's server programs, which Debian keeps off PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


def find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


class Postgres:
    def __init__(self, *, durable: bool = False) -> None:
        """Unless `durable`, it doesn't wait for the disk, which makes tests quicker."""
        programs = find_programs()
        if programs is None:
            raise FileNotFoundError("PostgreSQL is not installed.")
        self._programs, self._folder, self._port = programs, scratch_folder(), free_port()
        self._options = f"-h 127.0.0.1 -p {self._port} -k '' {'' if durable else '-F'}"
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", ["--username=war", "--auth=trust", "--encoding=UTF8", "--no-sync"])

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def start(self) -> None:
        self._run("pg_ctl", ["start", "--options", self._options, "--log", "log"])

    def stop(self) -> None:
        self._run("pg_ctl", ["stop", "--mode=fast"])

    def new_database(self) -> str:
        """The URL of a new, empty database."""
        server, name = f"postgres://war@127.0.0.1:{self._port}", f"war_{secrets.token_hex(4)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    @contextmanager
    def pooled(self, url: str) -> Iterator[str]:
        """The URL of the same database through a PgBouncer in transaction mode."""
        port = free_port()
        config = self._folder / "pgbouncer.ini"
        config.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port} user=war\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            # Taking its connections in turn makes whatever leans on a session fail at once.
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )
        command = [find_pgbouncer() or "pgbouncer", "--quiet", str(config)]
        with subprocess.Popen(command, cwd=self._folder, user=self._user) as pooler:
            try:
                while pooler.poll() is None and not _is_listening(port):
                    time.sleep(0.02)
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                pooler.kill()

    def _run(self, program: str, arguments: Sequence[str]) -> None:
        subprocess.run(
            [self._programs / program, "--pgdata=data", *arguments],
            cwd=self._folder,
            env={**os.environ, "LC_ALL": "C.UTF-8"},
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


def _is_listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


if __name__ == "__main__":
    with Postgres() as postgres:
        environment = {**os.environ, "DATABASE_URL": postgres.new_database()}
        sys.exit(subprocess.run(sys.argv[1:], env=environment).returncode)
