"""The celebration at the end of a game."""

from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext, ngettext

from games.access.public import Ended, PublicGame
from games.models import Mode
from games.rules import Reason, Result
from games.text.results import result_headline, result_sentence
from games.text.voice import Voice, grouped, seat_name

from .chart import Chart, chart

_PLACES_SHOWN = 3


class Score(NamedTuple):
    seat: int
    name: str
    picture: str
    wins: int


class Fact(NamedTuple):
    label: str
    value: str
    player: Score | None = None


class Ending(NamedTuple):
    headline: str
    reason: str
    kind_word: str
    winner: Score | None
    facts: list[Fact]
    chart: Chart | None
    most_cards: list[tuple[Score, int]]  # The first few, with what each ended with.
    scores: list[Score]
    seed: str
    follows_a_flip: bool  # So the table shows that flip first.
    rematch_id: UUID | None


def ending(game: PublicGame, ended: Ended, voice: Voice) -> Ending:
    result = ended.result
    scores = [
        Score(s.seat, seat_name(s), s.picture, s.earlier_wins + (s.seat == result.winner))
        for s in game.seats
    ]
    most_cards = sorted(zip(scores, ended.held, strict=True), key=lambda pair: -pair[1])
    return Ending(
        headline=result_headline(result, voice),
        reason=result_sentence(result, voice),
        kind_word=_kind_word(result, voice),
        winner=None if result.winner is None else scores[result.winner],
        facts=_facts(ended, scores),
        chart=chart(game.seats, ended.highlights["chart"]) if result.flips else None,
        most_cards=most_cards[:_PLACES_SHOWN],
        scores=scores,
        seed=ended.seed,
        follows_a_flip=result.reason not in (Reason.STOPPED, Reason.ABANDONED),
        rematch_id=ended.rematch_id if game.mode == Mode.ONLINE else None,
    )


def _kind_word(result: Result, voice: Voice) -> str:
    if result.reason is Reason.ABANDONED or not result.flips:
        return ""
    if voice.you is None or result.winner is None:
        return gettext("Well played, everyone!")
    if result.winner == voice.you:
        return gettext("Well played!")
    return gettext("Well played! It’s all in the shuffle.")


def _facts(ended: Ended, scores: list[Score]) -> list[Fact]:
    rounds, wars = ended.result.rounds, ended.result.wars
    facts = [
        Fact(ngettext("Round", "Rounds", rounds), grouped(rounds)),
        Fact(ngettext("War", "Wars", wars), grouped(wars)),
    ]
    if pot := ended.highlights["biggest_pot"]:
        facts.append(Fact(gettext("Biggest pot"), str(pot["cards"]), scores[pot["seat"]]))
    if comeback := ended.highlights["comeback"]:
        climb = gettext("%(low)s to %(high)s") % comeback
        facts.append(Fact(gettext("Best comeback"), climb, scores[comeback["seat"]]))
    return facts
