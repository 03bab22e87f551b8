"""Who sits where: each seat has an animal for a person and a robot for the computer.

These English names are what is stored and exported. `games.text.voice` translates them for show.
"""

from django.utils.translation import gettext_noop as _

ANIMALS = (
    _("Fox"), _("Whale"), _("Frog"), _("Pig"), _("Owl"), _("Lion"),
    _("Crab"), _("Penguin"), _("Bear"), _("Elephant"), _("Rabbit"), _("Turtle"),
)  # fmt: skip
ROBOTS = (
    _("Gizmo"), _("Bolt"), _("Sprocket"), _("Pixel"), _("Widget"), _("Sparky"),
    _("Rivet"), _("Beep"), _("Cog"), _("Tinker"), _("Zip"), _("Dot"),
)  # fmt: skip


def character_name(seat: int, *, is_computer: bool) -> str:
    return (ROBOTS if is_computer else ANIMALS)[seat]


def character_picture(seat: int, *, is_computer: bool) -> str:
    """The id of a symbol in `static/art/pictures.svg`."""
    return f"{'computer' if is_computer else 'person'}-{seat}"
