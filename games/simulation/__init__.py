"""Many playouts, and their statistics."""

from .choosers import CHOOSERS
from .playing import play_game, simulate
from .pool import MAX_WORKERS
from .report import Report
from .summary import Summary, Tally

__all__ = ["CHOOSERS", "MAX_WORKERS", "Report", "Summary", "Tally", "play_game", "simulate"]
