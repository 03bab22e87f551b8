from datetime import timedelta

import pytest
from django.utils import timezone

from games.access import heavy_work


class Clock:
    """Time that passes only when a test says so."""

    def __init__(self):
        self.now = timezone.now()

    def advance(self, period=timedelta(), **units):
        self.now += period + timedelta(**units)


@pytest.fixture
def clock(monkeypatch):
    stopped = Clock()
    monkeypatch.setattr(timezone, "now", lambda: stopped.now)
    return stopped


@pytest.fixture
def passed_on():
    """As on a thread that answers taps. It gains an entry whenever heavy work asks for its turn."""
    asked = []
    token = heavy_work.pass_on.set(lambda: asked.append(True))
    yield asked
    heavy_work.pass_on.reset(token)
