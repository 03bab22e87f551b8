"""Every write to a game. `owner` is always the hash of the acting browser's token."""

from .answering import answer
from .claiming import allow_claim, claim_seat, refuse_claim
from .ending import dismiss, offer_finish, refuse_finish
from .introducing import introduce
from .lobby import Refusal, close_lobby, join, join_refusal, leave_lobby, remove_guest, set_up_lobby
from .playing import choose_card, turn_card
from .returning import forget_browser, play_again, remove_tile, with_their_score
from .runs import replace_invitation
from .saving import NotYourSeatError
from .seating import arrange, check_in, cover, hand_over, react, take_back
from .starting import Player, rematch, start_game, start_kiosk_game, with_any_robots

__all__ = [
    "NotYourSeatError",
    "Player",
    "Refusal",
    "allow_claim",
    "answer",
    "arrange",
    "check_in",
    "choose_card",
    "claim_seat",
    "close_lobby",
    "cover",
    "dismiss",
    "forget_browser",
    "hand_over",
    "introduce",
    "join",
    "join_refusal",
    "leave_lobby",
    "offer_finish",
    "play_again",
    "react",
    "refuse_claim",
    "refuse_finish",
    "rematch",
    "remove_guest",
    "remove_tile",
    "replace_invitation",
    "set_up_lobby",
    "start_game",
    "start_kiosk_game",
    "take_back",
    "turn_card",
    "with_any_robots",
    "with_their_score",
]
