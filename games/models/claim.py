"""A browser's request for a person's seat, as `GameSession.claims` keeps it."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple, Self

from .periods import CLAIM_LASTS, time_left


class Claim(NamedTuple):
    ticket: str  # What an answer names, so that it can't go to somebody who asked meanwhile.
    owner: str
    seat: int
    at: datetime
    is_refused: bool = False

    @classmethod
    def of(cls, stored: dict[str, Any]) -> Self:
        return cls(**stored)._replace(at=datetime.fromisoformat(stored["at"]))

    def stored(self) -> dict[str, Any]:
        return self._asdict() | {"at": self.at.isoformat()}

    def time_left(self, now: datetime) -> timedelta:
        return time_left(CLAIM_LASTS, self.at, now)

    def is_open(self, now: datetime) -> bool:
        return not self.is_refused and bool(self.time_left(now))

    def is_open_for(self, seat: int, now: datetime) -> bool:
        return self.seat == seat and self.is_open(now)

    def is_yet_to_come(self, now: datetime) -> bool:
        """It lapsed when the clock was set back, and would return when the clock catches up."""
        return self.at >= now + CLAIM_LASTS
