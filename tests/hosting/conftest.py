import pytest

from tests.hosting.damage import copy_of
from tests.hosting.helpers import play, require
from tests.player import Player
from tests.postgres import Postgres, find_programs
from tests.server import Server


@pytest.fixture(scope="session")
def postgres():
    require(find_programs(), "PostgreSQL")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_env(request):
    """The settings for an empty database of each kind."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture(scope="session")
def site():
    """A server with the default settings, for tests that leave it running."""
    with Server() as server:
        yield server


@pytest.fixture(scope="session")
def stopped_site():
    with Server() as server:
        for player in (Player(server.url), Player(server.url)):
            player.start_game()
            play(player, 3)
    return server


@pytest.fixture
def spare(stopped_site):
    """A server with two games, not yet started, whose data a test may spoil."""
    return copy_of(stopped_site)


@pytest.fixture
def player(site):
    player = Player(site.url)
    player.start_game()
    return player
