"""A game's flips, grouped by round and paged."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django import forms
from django.core.paginator import Page, Paginator

from games import rules
from games.access.scene import as_seen
from games.models import GameSession
from games.text import narration
from games.text.corners import corner_notes
from games.text.voice import Voice, seat_name

ROUNDS_PER_PAGE = 24


class RoundsForm(forms.Form):
    """Which rounds to show. A field that is wrong is as good as blank."""

    wars = forms.BooleanField(required=False)
    round = forms.IntegerField(required=False, min_value=1)
    page = forms.IntegerField(required=False, min_value=1)


class ShownPlay(NamedTuple):
    picture: str
    name: str
    down: rules.Cards
    up: rules.Card | None  # None when the cards were given up without a fight.
    is_highest: bool
    held: int  # After the flip.


class ShownFlip(NamedTuple):
    number: int
    plays: list[ShownPlay]
    sentence: str
    notes: list[str]


class Round(NamedTuple):
    number: int
    flips: list[ShownFlip]
    wars: int


class Rounds(NamedTuple):
    shown: list[Round]
    page: "Page[int]"
    page_links: list[int | str]
    wars_only: bool
    chosen: int | None  # The round that was jumped to.


def page_of_rounds(game: GameSession, form: RoundsForm) -> Rounds:
    form.is_valid()
    wars_only, wanted = form.cleaned_data["wars"], form.cleaned_data.get("round")
    numbers = _rounds_with_wars(game) if wars_only else range(1, game.rounds + 1)
    paginator = Paginator(numbers, ROUNDS_PER_PAGE)
    chosen, page = None, paginator.get_page(form.cleaned_data.get("page"))
    if wanted and numbers:
        index = min(bisect_left(numbers, wanted), len(numbers) - 1)
        chosen, page = numbers[index], paginator.page(index // ROUNDS_PER_PAGE + 1)
    flips = game.flips.filter(round__in=list(page), number__lte=game.flip_count).facts()
    return Rounds(
        shown=[_round(game, list(group)) for _, group in groupby(flips, attrgetter("round"))],
        page=page,
        page_links=list(paginator.get_elided_page_range(page.number, on_each_side=2, on_ends=1)),
        wars_only=wars_only,
        chosen=chosen,
    )


def _rounds_with_wars(game: GameSession) -> Sequence[int]:
    ties = game.flips.filter(number__lte=game.flip_count).first_ties()
    return list(ties.values_list("round", flat=True))


def _round(game: GameSession, flips: Sequence[rules.Flip]) -> Round:
    shown = flips if game.is_finished else as_seen(flips)
    return Round(
        number=flips[0].round,
        flips=[_flip(game, flip) for flip in shown],
        wars=sum(len(flip.highest) > 1 for flip in flips),
    )


def _flip(game: GameSession, flip: rules.Flip) -> ShownFlip:
    def play(seat: int, down: rules.Cards, up: rules.Card | None) -> ShownPlay:
        is_highest = up is not None and seat in flip.highest
        hand = game.seats[seat]
        return ShownPlay(hand.picture, seat_name(hand), down, up, is_highest, flip.counts[seat])

    plays = [play(seat, down, up) for seat, down, up in flip.plays]
    plays += [play(seat, cards, None) for seat, cards in flip.forfeits]
    voice = Voice.of(game.seats)
    sentence = narration.flip_sentences(flip, voice, game.preset, game.rules_in_play)
    return ShownFlip(flip.number, plays, sentence, corner_notes(flip, voice))
