"""The celebration at the end of a game."""

from typing import NamedTuple
from uuid import UUID

from games.models import GameSession, Mode
from games.rules import Reason
from games.rules.highlights import Highlights
from games.text import narration
from games.text.words import Voice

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


def ending(game: GameSession, voice: Voice) -> Ending:
    assert game.highlights is not None
    scores = [
        Score(h.seat, h.display_name, h.picture, h.earlier_wins + (h.seat == game.winner))
        for h in game.seats
    ]
    return Ending(
        headline=narration.result_headline(game, voice),
        reason=narration.result_sentence(game, voice),
        kind_word=_kind_word(game, voice),
        winner=None if game.winner is None else scores[game.winner],
        facts=_facts(game, game.highlights, scores),
        chart=chart(game.seats, game.highlights["chart"]) if game.flip_count else None,
        most_cards=_most_cards(game, scores),
        scores=scores,
        seed=game.seed,
        follows_a_flip=game.reason not in (Reason.STOPPED, Reason.ABANDONED),
        rematch_id=game.rematch_id if game.mode == Mode.ONLINE else None,
    )


def _most_cards(game: GameSession, scores: list[Score]) -> list[tuple[Score, int]]:
    # When play stops mid-war, a laid card counts for the seat that laid it.
    ended_with = [(scores[hand.seat], hand.count + len(hand.laid)) for hand in game.seats]
    return sorted(ended_with, key=lambda pair: -pair[1])[:_PLACES_SHOWN]


def _kind_word(game: GameSession, voice: Voice) -> str:
    if game.reason == Reason.ABANDONED or not game.flip_count:
        return ""
    if voice.you is None or game.winner is None:
        return "Well played, everyone!"
    return "Well played!" if game.winner == voice.you else "Well played! It’s all in the shuffle."


def _facts(game: GameSession, highlights: Highlights, scores: list[Score]) -> list[Fact]:
    facts = [Fact("Rounds", f"{game.rounds:,}"), Fact("Wars", f"{game.wars:,}")]
    if pot := highlights["biggest_pot"]:
        facts.append(Fact("Biggest pot", str(pot["cards"]), scores[pot["seat"]]))
    if comeback := highlights["comeback"]:
        climb = f"{comeback['low']} to {comeback['high']}"
        facts.append(Fact("Best comeback", climb, scores[comeback["seat"]]))
    return facts
