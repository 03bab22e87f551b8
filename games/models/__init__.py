from .choices import Layout, Length, Mode, Reaction, StandIn, Status
from .flip import Flip
from .game import GameSession
from .hand import Hand
from .kiosk import Kiosk

__all__ = [
    "Flip",
    "GameSession",
    "Hand",
    "Kiosk",
    "Layout",
    "Length",
    "Mode",
    "Reaction",
    "StandIn",
    "Status",
]
