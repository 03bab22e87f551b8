"""Who sits where: each seat has an animal for a person and a robot for the computer."""

ANIMALS = (
    "Fox", "Whale", "Frog", "Pig", "Owl", "Lion",
    "Crab", "Penguin", "Bear", "Elephant", "Rabbit", "Turtle",
)  # fmt: skip
ROBOTS = (
    "Gizmo", "Bolt", "Sprocket", "Pixel", "Widget", "Sparky",
    "Rivet", "Beep", "Cog", "Tinker", "Zip", "Dot",
)  # fmt: skip


def character_name(seat: int, *, is_computer: bool) -> str:
    return (ROBOTS if is_computer else ANIMALS)[seat]


def character_picture(seat: int, *, is_computer: bool) -> str:
    """The id of a symbol in `static/art/pictures.svg`."""
    return f"{'computer' if is_computer else 'person'}-{seat}"
