"""The ways in which families' games differ."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Literal, TypeAlias, get_args

from .errors import RulesError, quoted

MIN_PLAYERS = 2
MAX_PLAYERS = 12
MIN_RANKS = 4
MAX_ROUNDS = 20_000

RuleValue: TypeAlias = int | bool | str | None
ExtraCards: TypeAlias = Literal["centre", "remove"]
WarPlayers: TypeAlias = Literal["tied", "everyone"]
ShortHand: TypeAlias = Literal["match", "alone", "lose"]
LastCard: TypeAlias = Literal["stands", "loses"]
Pickup: TypeAlias = Literal["shuffle", "won_pile", "seat_order", "winner_first", "winner_last"]

ALLOWED: Mapping[str, Sequence[RuleValue]] = {
    "decks": (1, 2),
    "lowest_rank": range(2, 15),
    "highest_rank": range(2, 15),
    "joker_value": range(1, 16),
    "draw_for_dealer": (True, False),
    "extra_cards": get_args(ExtraCards),
    "war_down": range(6),
    "war_players": get_args(WarPlayers),
    "short_hand": get_args(ShortHand),
    "last_card": get_args(LastCard),
    "pickup": get_args(Pickup),
    "round_limit": range(1, MAX_ROUNDS + 1),
}
NULLABLE = frozenset({"joker_value", "round_limit"})


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A valid set of house rules. The defaults are the classic game."""

    decks: int = 1
    lowest_rank: int = 2
    highest_rank: int = 14
    joker_value: int | None = None
    draw_for_dealer: bool = False
    extra_cards: ExtraCards = "centre"
    war_down: int = 3
    war_players: WarPlayers = "tied"
    short_hand: ShortHand = "match"
    last_card: LastCard = "stands"
    pickup: Pickup = "shuffle"
    round_limit: int | None = None

    def __post_init__(self) -> None:
        for name in ALLOWED:
            check_rule(name, getattr(self, name))
        if self.highest_rank - self.lowest_rank + 1 < MIN_RANKS:
            raise RulesError(
                f"a deck needs at least {MIN_RANKS} ranks from its lowest to its highest, "
                f"and {self.lowest_rank} to {self.highest_rank} is fewer"
            )

    def spelled_out(self) -> dict[str, RuleValue]:
        return asdict(self)


def check_players(players: object) -> None:
    if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RulesError(
            f"players must be a whole number from {MIN_PLAYERS} to {MAX_PLAYERS}, "
            f"not {quoted(players)}"
        )


def check_rule(name: str, value: object) -> None:
    if name not in ALLOWED:
        raise RulesError(f"unknown house rule {quoted(name)}: choose from {', '.join(ALLOWED)}")
    if value is None and name in NULLABLE:
        return
    allowed = ALLOWED[name]
    # Types must match exactly, since Python holds True equal to 1, and 1 to 1.0.
    if type(value) is not type(allowed[0]) or value not in allowed:
        raise RulesError(f"{name} must be {_describe_allowed(name)}, not {quoted(value)}")


def parse_rule(name: str, text: str) -> RuleValue:
    """Read a rule's value from a form or a command line. The reverse of `format_rule`."""
    word = text.strip().lower()
    value: RuleValue = {"true": True, "false": False, "null": None}.get(word, word)
    if word.isdecimal() and len(word) < 10:
        value = int(word)
    check_rule(name, value)
    return value


def format_rule(value: RuleValue) -> str:
    return value if isinstance(value, str) else quoted(value)


def _describe_allowed(name: str) -> str:
    allowed = ALLOWED[name]
    if isinstance(allowed, range):
        choices = [f"a whole number from {allowed[0]} to {allowed[-1]}"]
    else:
        choices = [format_rule(value) for value in allowed]
    return " or ".join([*choices, "null"] if name in NULLABLE else choices)
