from datetime import timedelta

import pytest
from django.utils import timezone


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
