from .answer import Answer, Topic
from .choices import Layout, Length, Level, Mode, Reaction, StandIn, Status
from .flip import Flip
from .game import GameSession
from .hand import Hand
from .kiosk import Kiosk
from .question import LastAnswer, Question, QuestionKind

__all__ = [
    "Answer",
    "Flip",
    "GameSession",
    "Hand",
    "Kiosk",
    "LastAnswer",
    "Layout",
    "Length",
    "Level",
    "Mode",
    "Question",
    "QuestionKind",
    "Reaction",
    "StandIn",
    "Status",
    "Topic",
]
