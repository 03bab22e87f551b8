import pytest
from django.core.cache import cache

from tests.factories import TOKENS

from .visitor import Visitor


@pytest.fixture(autouse=True)
def _fresh_site(db, seeded_deals):
    cache.clear()  # The limits are counted there.


@pytest.fixture
def owner():
    """The browser that plays seat 0 of the factories' games."""
    return Visitor(TOKENS[0])


@pytest.fixture
def guest():
    """On separate devices, it plays seat 1."""
    return Visitor(TOKENS[1])


@pytest.fixture
def outsider():
    """It has never been here before."""
    return Visitor()
