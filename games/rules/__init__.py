"""The rules of War in pure Python. The names below are the public ones."""

from .cards import JOKER, RANK_OF, Card, Cards, parse_card, shuffled
from .dealing import Deal, deal, make_deck
from .ending import abandon, leaders, stop
from .errors import RulesError
from .house_rules import (
    ALLOWED,
    MAX_PLAYERS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    NULLABLE,
    HouseRules,
    RuleValue,
    format_rule,
    parse_rule,
)
from .playing import flip, start
from .presets import DEFAULT_PRESET, PRESETS, preset_rules
from .record import Record, Result, fingerprint, make_record
from .request import Request, playout, read_request, read_seed
from .state import Corner, Flip, Outcome, Play, Reason, Seats, State

__all__ = [
    "ALLOWED",
    "DEFAULT_PRESET",
    "JOKER",
    "MAX_PLAYERS",
    "MAX_ROUNDS",
    "MIN_PLAYERS",
    "NULLABLE",
    "PRESETS",
    "RANK_OF",
    "Card",
    "Cards",
    "Corner",
    "Deal",
    "Flip",
    "HouseRules",
    "Outcome",
    "Play",
    "Reason",
    "Record",
    "Request",
    "Result",
    "RuleValue",
    "RulesError",
    "Seats",
    "State",
    "abandon",
    "deal",
    "fingerprint",
    "flip",
    "format_rule",
    "leaders",
    "make_deck",
    "make_record",
    "parse_card",
    "parse_rule",
    "playout",
    "preset_rules",
    "read_request",
    "read_seed",
    "shuffled",
    "start",
    "stop",
]
