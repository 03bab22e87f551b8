"""What is said of the seats that a corner of the rules applied to."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games import rules
from games.rules import Corner

from .voice import Said, Voice

_CORNERS = {
    Corner.MATCHED: Said(
        # Translators: To be short is to have too few cards for a whole war.
        one=_("%(names)s was short, so all laid fewer cards."),
        you=_("You were short, so all laid fewer cards."),
        several=pgettext_lazy("several players", "%(names)s were short, so all laid fewer cards."),
        with_you=pgettext_lazy("you and others", "%(names)s were short, so all laid fewer cards."),
    ),
    Corner.LAID_FEWER: Said(
        one=_("%(names)s was short and laid fewer cards."),
        you=_("You were short and laid fewer cards."),
        several=pgettext_lazy("several players", "%(names)s were short and laid fewer cards."),
        with_you=pgettext_lazy("you and others", "%(names)s were short and laid fewer cards."),
    ),
    Corner.LAST_CARD_STANDS: Said(
        one=_("%(names)s plays on with the last card."),
        you=_("You play on with the last card."),
        several=pgettext_lazy("several players", "%(names)s play on with the last card."),
        with_you=pgettext_lazy("you and others", "%(names)s play on with the last card."),
    ),
    Corner.LAST_CARD_LOSES: Said(
        one=_("%(names)s loses by tying on the last card."),
        you=_("You lose by tying on the last card."),
        several=pgettext_lazy("several players", "%(names)s lose by tying on the last card."),
        with_you=pgettext_lazy("you and others", "%(names)s lose by tying on the last card."),
    ),
    Corner.SHORT_HAND_LOSES: Said(
        one=_("%(names)s has too few cards for a war."),
        you=_("You have too few cards for a war."),
        several=pgettext_lazy("several players", "%(names)s have too few cards for a war."),
        with_you=pgettext_lazy("you and others", "%(names)s have too few cards for a war."),
    ),
    Corner.LONGEST_HAND_STAYS: Said(
        one=_("%(names)s was short too, but had most."),
        you=_("You were short too, but had most."),
    ),
    Corner.NO_CARDS_TO_FIGHT: Said(
        several=pgettext_lazy("several players", "%(names)s have no cards left to lay."),
        with_you=pgettext_lazy("you and others", "%(names)s have no cards left to lay."),
    ),
    Corner.CENTRE_WON: Said(
        one=_("%(names)s wins the centre too."),
        you=_("You win the centre too."),
    ),
    Corner.PILE_SHUFFLED: Said(
        one=_("%(names)s shuffled the won pile."),
        you=_("You shuffled the won pile."),
        several=pgettext_lazy("several players", "%(names)s shuffled the won pile."),
        with_you=pgettext_lazy("you and others", "%(names)s shuffled the won pile."),
    ),
    Corner.OUT: Said(
        one=_("%(names)s is out."),
        you=_("You are out."),
        several=pgettext_lazy("several players", "%(names)s are out."),
        with_you=pgettext_lazy("you and others", "%(names)s are out."),
    ),
    Corner.LEVEL_AT_LIMIT: Said(
        several=pgettext_lazy("several players", "%(names)s are level, so play goes on."),
        with_you=pgettext_lazy("you and others", "%(names)s are level, so play goes on."),
    ),
}


# Played once through, a seat with nothing left to play can still win.
_PLAYED_OUT = Said(
    one=_("%(names)s has played every card."),
    you=_("You have played every card."),
    several=pgettext_lazy("several players", "%(names)s have played every card."),
    with_you=pgettext_lazy("you and others", "%(names)s have played every card."),
)


def corner_notes(flip: rules.Flip, voice: Voice) -> list[str]:
    notes = []
    for corner, seats in flip.corners:
        if corner == Corner.OUT and flip.to_play:
            notes += [voice.say(_PLAYED_OUT, seats)] if sum(map(bool, flip.to_play)) > 1 else []
        elif corner != Corner.POT_TO_CENTRE:
            notes.append(voice.say(_CORNERS[corner], seats))
        elif any(flip.to_play or flip.counts):
            notes.append(gettext("The next taker gets the pot."))
    return notes
