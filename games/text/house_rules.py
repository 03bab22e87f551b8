"""Presets and house rules in plain words."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from games import rules

from .words import RANK_NAMES, counted

PRESET_SUMMARIES = {
    "classic": "The game most families know. In a war, three cards go down and one turns up.",
    "three_card_war": "Smaller wars: two cards go down and one turns up.",
    "i_declare_war": "Everyone joins every war, with one card down and one up.",
    "numbers_only": "Just the cards from 2 to 10. Good for children who are learning to count.",
}


class Wording(NamedTuple):
    label: str
    describe: Callable[[Any], str]


def _choices(label: str, words: Mapping[Any, str]) -> Wording:
    return Wording(label, words.__getitem__)


def _rank(value: int) -> str:
    return RANK_NAMES[value].capitalize()


def _jokers(value: int | None) -> str:
    ends = {None: "No jokers", 1: "Jokers are the lowest cards", 15: "Jokers beat everything"}
    return ends.get(value) or f"Jokers tie with {RANK_NAMES[value or 0]}s"


WORDING: Mapping[str, Wording] = {
    "decks": _choices("Decks", {1: "One deck", 2: "Two decks"}),
    "lowest_rank": Wording("Lowest card", _rank),
    "highest_rank": Wording("Highest card", _rank),
    "joker_value": Wording("Jokers", _jokers),
    "draw_for_dealer": _choices(
        "Who deals", {False: "The last seat deals", True: "The highest drawn card deals"}
    ),
    "extra_cards": _choices(
        "Cards left over from the deal",
        {"centre": "They wait in the centre", "remove": "The lowest cards are left out"},
    ),
    "war_down": Wording("Face down in a war", lambda n: counted(n, "card") if n else "No cards"),
    "war_players": _choices(
        "Who fights a war", {"tied": "Only the players who tied", "everyone": "Everyone"}
    ),
    "short_hand": _choices(
        "Too few cards for a war",
        {
            "match": "Everyone lays just as few",
            "alone": "Only that player lays fewer",
            "lose": "That player loses",
        },
    ),
    "last_card": _choices(
        "A tie on your last card",
        {"stands": "It stays up and fights on", "loses": "You lose"},
    ),
    "pickup": _choices(
        "Cards that you win",
        {
            "shuffle": "Shuffled, then put under your deck",
            "won_pile": "Kept in a pile until your deck runs out",
            "seat_order": "Put under your deck in seat order",
            "winner_first": "Put under your deck, yours first",
            "winner_last": "Put under your deck, yours last",
        },
    ),
    "round_limit": Wording(
        "Round limit", lambda n: f"Most cards after {counted(n, 'round')}" if n else "No limit"
    ),
}


class RuleLine(NamedTuple):
    label: str
    value: str
    departs: bool  # From the game's preset.


def rule_lines(preset: str, players: int, spelled_out: Mapping[str, Any]) -> list[RuleLine]:
    usual = rules.preset_rules(preset, players).spelled_out()
    played = {**rules.HouseRules().spelled_out(), **spelled_out}
    return [
        RuleLine(wording.label, wording.describe(played[name]), played[name] != usual[name])
        for name, wording in WORDING.items()
    ]
