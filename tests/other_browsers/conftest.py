"""WebKit and Firefox against the real server. `.ci/run` runs these, and `scripts/test` doesn't."""

import pytest
from django.db import connection

from games.access.browsers import PLAYER_COOKIE
from tests.browser.screens import TABLET
from tests.factories import TOKENS
from tests.server import Server

from .engines import ENGINES
from .window import Window


@pytest.fixture(scope="session")
def server(django_db_setup):
    with Server(env={"DATABASE_URL": f"sqlite:///{connection.settings_dict['NAME']}"}) as started:
        yield started


@pytest.fixture(scope="session", params=ENGINES)
def driver(request):
    with ENGINES[request.param]() as started:
        yield started


@pytest.fixture
def window(driver, server, transactional_db):
    """It holds the first of `TOKENS`, and no other cookie."""
    opened = Window(driver, server.url)
    opened.open("/fairness/")
    driver.delete_all_cookies()
    driver.add_cookie({"name": PLAYER_COOKIE, "value": TOKENS[0]})
    opened.resize(TABLET)
    yield opened
    driver.get("about:blank")
