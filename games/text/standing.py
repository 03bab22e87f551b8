"""How a game stands."""

from collections.abc import Sequence

from django.utils.translation import gettext, ngettext, npgettext

from games import rules

from .voice import Said, Voice, grouped


def lead_sentence(counts: Sequence[int], voice: Voice) -> str:
    most = max(counts)
    leading = Said(
        one=ngettext(
            "%(names)s leads with %(count)s card.", "%(names)s leads with %(count)s cards.", most
        ),
        you=ngettext("You lead with %(count)s card.", "You lead with %(count)s cards.", most),
        several=npgettext(
            "several players",
            "%(names)s are level with %(count)s card.",
            "%(names)s are level with %(count)s cards.",
            most,
        ),
        with_you=npgettext(
            "you and others",
            "%(names)s are level with %(count)s card.",
            "%(names)s are level with %(count)s cards.",
            most,
        ),
    )
    return voice.say(leading, rules.leaders(counts), count=most)


def round_number(number: int) -> str:
    return gettext("Round %(number)s") % {"number": grouped(number)}


def rounds_left(left: int) -> str:
    if left <= 0:
        return gettext("Tie-break")
    said = ngettext("%(count)s round left", "%(count)s rounds left", left)
    return said % {"count": grouped(left)}


def cards_left(left: int) -> str:
    return ngettext("%(count)s card left", "%(count)s cards left", left) % {"count": left}


def place_in_replay(flip: int, flips: int, round_: int) -> str:
    if flip:
        said = gettext("Flip %(flip)s of %(flips)s, round %(round)s")
    else:
        said = gettext("Flip %(flip)s of %(flips)s")
    return said % {"flip": grouped(flip), "flips": grouped(flips), "round": grouped(round_)}
