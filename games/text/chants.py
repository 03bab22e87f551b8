"""What a tie is greeted with, and what is chanted as its cards go down."""

from django.utils.translation import gettext, pgettext

from games.rules import HouseRules


def war_cry(preset: str, house_rules: HouseRules, depth: int) -> str:
    """For a war this deep, counting from 1."""
    if house_rules.wins == "lowest":
        return _peace_name(depth)
    if preset != "i_declare_war":
        return _war_name(depth)
    declared = gettext("I declare war!")
    return declared if depth == 1 else f"{declared} {_war_name(depth)}"


def chant(preset: str, house_rules: HouseRules, down: int) -> list[str]:
    """A word for each face-down card, and perhaps one more for the card turned up."""
    is_peace = house_rules.wins == "lowest"
    if down != 3:
        return [*counting()[:down], _peace_name(1) if is_peace else _war_name(1)]
    if is_peace:
        # Translators: A beat for each of three cards, parted by |. A beat may be several words.
        return pgettext("chant", "We,|want,|peace!").split("|")
    if preset == "i_declare_war":
        # Translators: Three beats that spell the game's name, or say it by syllables.
        return pgettext("chant", "W|A|R").split("|")
    # Translators: A beat for each of three cards, parted by |. A beat may be several words.
    return pgettext("chant", "We,|want,|war!").split("|")


def counting() -> list[str]:
    # Translators: A beat for each of eleven cards, parted by |.
    said = pgettext("chant", "One,|two,|three,|four,|five,|six,|seven,|eight,|nine,|ten,|eleven,")
    return said.split("|")


def _war_name(depth: int) -> str:
    match depth:
        case 1:
            return pgettext("a tie", "War!")
        case 2:
            return gettext("Double war!")
        case 3:
            return gettext("Triple war!")
    return gettext("War number %(depth)s!") % {"depth": depth}


def _peace_name(depth: int) -> str:
    match depth:
        case 1:
            return pgettext("a tie", "Peace!")
        case 2:
            return gettext("Double peace!")
        case 3:
            return gettext("Triple peace!")
    return gettext("Peace number %(depth)s!") % {"depth": depth}
