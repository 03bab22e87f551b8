"""What a war is called, and what is chanted as its cards go down."""

from django.utils.translation import gettext, pgettext


def war_name(depth: int) -> str:
    """What a war this deep is called, counting from 1."""
    match depth:
        case 1:
            return gettext("War!")
        case 2:
            return gettext("Double war!")
        case 3:
            return gettext("Triple war!")
    return gettext("War number %(depth)s!") % {"depth": depth}


def war_cry(preset: str, depth: int) -> str:
    """What a tie is greeted with."""
    if preset != "i_declare_war":
        return war_name(depth)
    declared = gettext("I declare war!")
    return declared if depth == 1 else f"{declared} {war_name(depth)}"


def chant(preset: str, down: int) -> list[str]:
    """A word for each face-down card, and perhaps one more for the card turned up."""
    if down == 3 and preset == "i_declare_war":
        # Translators: one beat for each of three cards, parted by spaces.
        return pgettext("chant", "W A R").split()
    if down == 3:
        # Translators: one beat for each of three cards, parted by spaces.
        return pgettext("chant", "We, want, war!").split()
    # Translators: one beat for each card, parted by spaces. As many are said as cards go down.
    counting = pgettext("chant", "One, two, three, four, five,")
    return [*counting.split()[:down], war_name(1)]
