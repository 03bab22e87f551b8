"""The menu beside a table: what can be changed, and the game's own rules."""

from typing import NamedTuple

from games.models import GameSession, Mode, Status
from games.text.house_rules import RuleLine, rule_lines

_FINGERPRINT_SHOWN = 16


class OwnSeat(NamedTuple):
    number: int
    name: str
    picture: str
    stand_in: bool


class Menu(NamedTuple):
    version: str
    can_finish: bool
    needs_agreement: bool
    one_tap: bool | None  # None where it isn't a choice.
    seats: list[OwnSeat]  # Those that can be handed to the computer.
    preset: str
    rules: list[RuleLine]
    fingerprint: str
    seed: str


def menu_version(game: GameSession) -> str:
    """Changes when the menu does. A table carries it, so that a flip needn't send the menu."""
    stand_ins = "".join(str(int(bool(hand.stand_in))) for hand in game.seats)
    return f"{game.status}-{int(game.one_tap)}-{stand_ins}"


def menu(game: GameSession, owner: str) -> Menu:
    own = game.seats_of(owner) if game.status == Status.PLAYING else []
    has_company = sum(not hand.is_computer for hand in game.seats) > 1
    return Menu(
        version=menu_version(game),
        can_finish=bool(own),
        needs_agreement=game.mode == Mode.ONLINE and has_company,
        one_tap=game.one_tap if len(own) > 1 else None,
        seats=[
            OwnSeat(hand.seat, hand.display_name, hand.picture, bool(hand.stand_in))
            for hand in own
            if has_company
        ],
        preset=game.get_preset_display(),
        rules=rule_lines(game),
        fingerprint="" if game.started_at is None else game.fingerprint[:_FINGERPRINT_SHOWN],
        seed=game.seed if game.is_finished else "",
    )
