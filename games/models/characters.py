"""Who sits where. A character is a number that stands for a colour, an animal and a robot.

A person plays as the animal, and the computer as the robot. These English names are what is stored
and exported. `games.text.voice` translates them for show.
"""

import secrets
from collections.abc import Sequence

from django.utils.translation import gettext_noop as _

ANIMALS = (
    # Translators: Players with no name are called these: short, and never bent by a sentence.
    _("Fox"), _("Whale"), _("Frog"), _("Pig"), _("Owl"), _("Lion"),
    _("Crab"), _("Penguin"), _("Bear"), _("Elephant"), _("Rabbit"), _("Turtle"),
)  # fmt: skip
ROBOTS = (
    # Translators: Twelve friendly robots. Invent short names that a child can say.
    _("Gizmo"), _("Bolt"), _("Sprocket"), _("Pixel"), _("Widget"), _("Sparky"),
    _("Rivet"), _("Beep"), _("Cog"), _("Tinker"), _("Zip"), _("Dot"),
)  # fmt: skip
CHARACTERS = range(len(ANIMALS))
ANIMAL_CODES = tuple(animal.lower() for animal in ANIMALS)  # As forms and links name them.

# Colours that are easily taken for one another, with or without full colour vision.
_LOOKALIKES = ({0, 5, 6, 8}, {0, 2, 5, 11}, {2, 6, 8, 11}, {1, 4, 7, 9, 10}, {3, 7, 9, 10}, {2, 7})


def character_name(character: int, *, is_computer: bool) -> str:
    return (ROBOTS if is_computer else ANIMALS)[character]


def character_picture(character: int, *, is_computer: bool) -> str:
    """The id of a symbol in `static/art/pictures.svg`."""
    return f"{'computer' if is_computer else 'person'}-{character}"


def pictured_character(picture: str) -> int:
    """Whose picture this is, in whatever mood."""
    return int(picture.split("-")[1])


def cast(wishes: Sequence[int | None]) -> list[int]:
    """A different character for each seat: its wish, or else its own number, or the first free."""
    given: dict[int, int] = {}
    seats = range(len(wishes))
    choices = [*enumerate(wishes), *zip(seats, seats, strict=True)]
    for seat, character in choices + [(seat, each) for seat in seats for each in CHARACTERS]:
        if seat not in given and character is not None and character not in given.values():
            given[seat] = character
    return [given[seat] for seat in seats]


def any_other(taken: Sequence[int]) -> int:
    """A free character by chance, in a colour that stands apart while there is one."""
    free = set(CHARACTERS).difference(taken)
    apart = free.difference(*(alike for alike in _LOOKALIKES if alike.intersection(taken)))
    return secrets.choice(sorted(apart or free))
