"""The choices for a new game, in pictures and plain words."""

from typing import NamedTuple

from games.models import Kiosk, Length
from games.models.characters import character_picture
from games.simulation.lengths import typical_flips
from games.text.words import counted

SECONDS_A_FLIP = 3  # An unhurried pace, with time to look at the cards.
_LENGTH_PICTURES = {Length.QUICK: "hare", Length.MEDIUM: "dog", Length.FULL: "snail"}


class LengthChoice(NamedTuple):
    value: str
    label: str
    picture: str
    rounds: str
    estimate: str


class KioskChoice(NamedTuple):
    people: int
    label: str
    pictures: list[str]  # By seat.


def length_choices(preset: str, players: int) -> list[LengthChoice]:
    return [
        LengthChoice(
            value=length.value,
            label=str(length.label),
            picture=picture,
            rounds=_rounds(length.round_limit),
            estimate=_estimate(typical_flips(preset, players, length)),
        )
        for length, picture in _LENGTH_PICTURES.items()
    ]


def kiosk_choices(kiosk: Kiosk) -> list[KioskChoice]:
    return [
        KioskChoice(
            people,
            counted(people, "player"),
            [character_picture(seat, is_computer=seat >= people) for seat in range(max(people, 2))],
        )
        for people in range(1, kiosk.most_players + 1)
    ]


def _rounds(limit: int | None) -> str:
    return counted(limit, "round") if limit else "To the last card"


def _estimate(flips: int) -> str:
    minutes = max(round(flips * SECONDS_A_FLIP / 60), 1)
    return f"About {counted(minutes if minutes < 20 else round(minutes / 5) * 5, 'minute')}"
