"""Which cards decided a flip."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games import rules
from games.rules import HouseRules, Why

from .cards import beaten_rank_of, face_of, rank_of, tied_ranks_of
from .voice import Said, Voice, listed

SIGNS = {"sum": "+", "difference": "\N{MINUS SIGN}", "product": "×"}

_TIED_CARDS = Said(
    several=pgettext_lazy("several players", "%(names)s tie with %(cards)s."),
    with_you=pgettext_lazy("you and others", "%(names)s tie with %(cards)s."),
)
_TIED_SCORES = Said(
    several=pgettext_lazy("several players", "%(names)s each make %(score)s."),
    with_you=pgettext_lazy("you and others", "%(names)s each make %(score)s."),
)
_HIGHEST = Said(_("%(names)s’s %(card)s is highest."), _("Your %(card)s is highest."))
_LOWEST = Said(_("%(names)s’s %(card)s is lowest."), _("Your %(card)s is lowest."))
_BEATS = Said(
    one=_("%(names)s’s %(card)s beats %(other)s’s %(beaten)s."),
    you=_("Your %(card)s beats %(other)s’s %(beaten)s."),
)


def comparison(flip: rules.Flip, voice: Voice, house_rules: HouseRules) -> str:
    # A score is told as a card of that number would be.
    shown = [f"{score}C" for score in flip.scores]
    shown = shown or [face_of(play.up, house_rules) for play in flip.plays]
    ups = {play.seat: card for play, card in zip(flip.plays, shown, strict=True)}
    if len(flip.highest) > 1 and flip.scores:
        return voice.say(_TIED_SCORES, flip.highest, score=rank_of(ups[flip.highest[0]]))
    if len(flip.highest) > 1:
        tied = dict.fromkeys(tied_ranks_of(ups[seat]) for seat in flip.highest)
        return voice.say(_TIED_CARDS, flip.highest, cards=listed(list(tied)))

    (best,) = flip.highest
    card = rank_of(ups.pop(best))
    if house_rules.wins == "lowest":
        return voice.say(_LOWEST, [best], card=card)
    if flip.why is Why.UPSET:
        toppled = _seat_with(flip, house_rules, house_rules.highest_rank)
        ups = {toppled: ups[toppled]}
    if voice.you in ups:
        if len(ups) == 1:
            said = gettext("%(name)s’s %(card)s beats your %(beaten)s.")
        else:
            said = gettext("%(name)s’s %(card)s beats your %(beaten)s and the rest.")
        beaten = beaten_rank_of(ups[voice.you])
        return said % {"name": voice.names[best], "card": card, "beaten": beaten}
    if len(ups) > 1:
        return voice.say(_HIGHEST, [best], card=card)
    ((other, lost),) = ups.items()
    return voice.say(
        _BEATS, [best], card=card, other=voice.names[other], beaten=beaten_rank_of(lost)
    )


def upset_note(flip: rules.Flip, house_rules: HouseRules) -> str:
    """Explains an upset that the comparison alone would leave a puzzle."""
    if flip.why not in (Why.UPSET_LOSES, Why.UPSET_TIE):
        return ""
    ups = {play.seat: face_of(play.up, house_rules) for play in flip.plays}
    low = ups[_seat_with(flip, house_rules, house_rules.lowest_rank)]
    high = ups[_seat_with(flip, house_rules, house_rules.highest_rank)]
    said = gettext("The %(card)s climbs above the %(beaten)s.")
    return said % {"card": rank_of(low), "beaten": beaten_rank_of(high)}


def operands(play: rules.Play, house_rules: HouseRules) -> list[int]:
    """A play's values as a child writes them: the larger first, when one is taken away."""
    values = [rules.value_of(card, house_rules) for card in play.turned]
    return sorted(values, reverse=True) if house_rules.score == "difference" else values


def written_sum(play: rules.Play, house_rules: HouseRules, total: object) -> str:
    """4 + 5 = 9"""
    if not play.second:
        return str(total)
    first, second = operands(play, house_rules)
    return f"{first} {SIGNS[house_rules.score]} {second} = {total}"


def _seat_with(flip: rules.Flip, house_rules: HouseRules, value: int) -> int:
    return next(play.seat for play in flip.plays if rules.value_of(play.up, house_rules) == value)
