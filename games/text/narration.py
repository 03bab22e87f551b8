"""A deal and a flip, each in a plain sentence."""

from django.utils.translation import gettext, ngettext, pgettext_lazy

from games import rules
from games.access.public import PublicDeal

from .cards import beaten_rank_of, card_name, rank_of, tied_ranks_of
from .chants import war_cry
from .voice import Said, Voice, listed

_TIE = Said(
    several=pgettext_lazy("several players", "%(names)s tie with %(cards)s."),
    with_you=pgettext_lazy("you and others", "%(names)s tie with %(cards)s."),
)


def outcome(flip: rules.Flip, voice: Voice, preset: str) -> str:
    """What came of a flip: a war, or where the pot went."""
    if flip.fighters:
        return war_cry(preset, flip.depth + 1)
    if flip.taker is None:
        said = ngettext(
            "%(count)s card goes to the centre.", "%(count)s cards go to the centre.", flip.pot
        )
        return said % {"count": flip.pot}
    taking = Said(
        one=ngettext(
            "%(names)s takes %(count)s card.", "%(names)s takes %(count)s cards.", flip.pot
        ),
        you=ngettext("You take %(count)s card.", "You take %(count)s cards.", flip.pot),
    )
    return voice.say(taking, [flip.taker], count=flip.pot)


def comparison(flip: rules.Flip, voice: Voice) -> str:
    """Which cards decided a flip."""
    ups = {play.seat: play.up for play in flip.plays}
    if len(flip.highest) > 1:
        tied = dict.fromkeys(tied_ranks_of(ups[seat]) for seat in flip.highest)
        return voice.say(_TIE, flip.highest, cards=listed(list(tied)))

    (best,) = flip.highest
    values = {"name": voice.names[best], "card": rank_of(ups.pop(best))}
    if voice.you in ups:
        values["beaten"] = beaten_rank_of(ups[voice.you])
        if len(ups) == 1:
            return gettext("%(name)s’s %(card)s beats your %(beaten)s.") % values
        return gettext("%(name)s’s %(card)s beats your %(beaten)s and the rest.") % values
    if len(ups) > 1:
        if best == voice.you:
            return gettext("Your %(card)s is highest.") % values
        return gettext("%(name)s’s %(card)s is highest.") % values
    ((other, card),) = ups.items()
    values |= {"other": voice.names[other], "beaten": beaten_rank_of(card)}
    if best == voice.you:
        return gettext("Your %(card)s beats %(other)s’s %(beaten)s.") % values
    return gettext("%(name)s’s %(card)s beats %(other)s’s %(beaten)s.") % values


def flip_sentences(flip: rules.Flip, voice: Voice, preset: str) -> str:
    """The cards that decided a flip, and then what came of it."""
    return f"{comparison(flip, voice)} {outcome(flip, voice, preset)}"


def turn_sentence(play: rules.Play, voice: Voice) -> str:
    turning = Said(gettext("%(names)s turns the %(card)s."), gettext("You turn the %(card)s."))
    return voice.say(turning, [play.seat], card=card_name(play.up))


def deal_notes(deal: PublicDeal, voice: Voice) -> list[str]:
    notes = []
    dealer, draws, centre = deal.dealer, deal.draws, deal.centre
    if draws and dealer is not None:
        drew = Said(
            one=gettext("%(names)s drew the highest card (%(card)s) and dealt."),
            you=gettext("You drew the highest card (%(card)s) and dealt."),
        )
        notes.append(voice.say(drew, [dealer], card=rank_of(dict(draws[-1])[dealer])))
    if centre:
        said = ngettext(
            "The first taker gets %(count)s extra card.",
            "The first taker gets %(count)s extra cards.",
            centre,
        )
        notes.append(said % {"count": centre})
    return notes
