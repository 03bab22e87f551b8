"""Every write to a game. `owner` is always the hash of the acting browser's token."""

from .answering import answer
from .ending import dismiss, offer_finish, refuse_finish
from .introducing import introduce
from .lobby import Refusal, close_lobby, join, join_refusal, remove_guest
from .playing import choose_card, turn_card
from .saving import NotYourSeatError
from .seating import arrange, check_in, cover, hand_over, react, take_back
from .starting import Player, rematch, start_game, start_kiosk_game, with_any_robots

__all__ = [
    "NotYourSeatError",
    "Player",
    "Refusal",
    "answer",
    "arrange",
    "check_in",
    "choose_card",
    "close_lobby",
    "cover",
    "dismiss",
    "hand_over",
    "introduce",
    "join",
    "join_refusal",
    "offer_finish",
    "react",
    "refuse_finish",
    "rematch",
    "remove_guest",
    "start_game",
    "start_kiosk_game",
    "take_back",
    "turn_card",
    "with_any_robots",
]
