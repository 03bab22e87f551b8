"""Checking that a game is the one that its seed and rules give."""

from .differences import DifferenceError
from .records import GivenDealError, verify_record
from .stored import verify_game

__all__ = ["DifferenceError", "GivenDealError", "verify_game", "verify_record"]
