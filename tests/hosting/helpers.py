import os
import time

import pytest

from tests.server import PATIENCE_SECONDS

PASSWORD = "a long and unguessable phrase"


def require(found, name):
    """`scripts/test` alone needs no servers installed, but CI must not pass without them."""
    if not found:
        (pytest.fail if os.environ.get("REQUIRE_SERVERS") else pytest.skip)(
            f"{name} is not installed"
        )


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def complaint(result):
    """The one line that a command failed with."""
    assert result.returncode == 1
    assert result.stdout == ""
    [line] = result.stderr.splitlines()
    return line


def assert_calm(reply):
    """A 503 that promises nothing: from here, nobody knows what has become of the game."""
    assert reply.status == 503
    assert "The table is resting" in reply.text
    assert "is safe" not in reply.text
    assert reply.headers["Retry-After"]


def play(player, flips):
    for _ in range(flips):
        assert player.tap().status == 200


def make_admin(server):
    server.env["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
    made = server.run("createsuperuser", "--no-input", "--username=keeper", "--email=")
    assert made.returncode == 0, made.stderr


def sign_in(player, password=PASSWORD, **headers):
    player.request("/admin/login/", **headers)
    form = {"username": "keeper", "password": password, "next": "/admin/"}
    return player.request("/admin/login/", form, **headers)


def assert_verifies(server):
    result = server.run("verify")
    assert result.returncode == 0, result.stdout + result.stderr
