"""What a game's page tells. While the game is on, that is only what its table shows.

The template gets a `Story` and never the game, so it has no secret to give away.
"""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.http import QueryDict
from django.utils import dateformat, timezone

from games import rules
from games.access.public import public_game
from games.models import GameSession, Hand, Status
from games.presenters.table.chart import Chart, chart
from games.records.verification import DifferenceError, verify_game
from games.rules.highlights import Highlights, find_highlights
from games.text import narration
from games.text.house_rules import RuleLine, rule_lines
from games.text.results import result_sentence
from games.text.voice import Voice
from games.text.words import counted

from .rounds import Rounds, RoundsForm, page_of_rounds
from .wording import duration_in_words, status_in_words


class Seat(NamedTuple):
    number: int
    name: str
    picture: str
    about: str
    has_won: bool


class Revealed(NamedTuple):
    """What stays secret until a game is over."""

    seed: str
    piles: list[tuple[Hand, rules.Cards]]
    centre: rules.Cards


class Check(NamedTuple):
    difference: str


class Story(NamedTuple):
    id: UUID
    status: str
    status_kind: str
    sentence: str
    seats: list[Seat]
    facts: list[tuple[str, str]]
    preset: str
    rules: list[RuleLine]
    fingerprint: str
    check: Check | None
    deal_notes: list[str]
    revealed: Revealed | None
    chart: Chart | None
    round_count: int
    rounds: Rounds


def story(game: GameSession, query: QueryDict) -> Story:
    public, voice = public_game(game), Voice.of(game.seats)
    return Story(
        id=game.id,
        status=status_in_words(game),
        status_kind=game.reason or game.status,
        sentence=result_sentence(public.ended.result, voice)
        if public.ended and game.started_at
        else _sentence(game),
        seats=[_seat(game, hand) for hand in game.seats],
        facts=_facts(game),
        preset=game.get_preset_display(),
        rules=rule_lines(game.preset, game.players, game.house_rules),
        fingerprint=game.fingerprint,
        check=_check(game) if "check" in query else None,
        deal_notes=narration.deal_notes(public.deal, voice) if game.started_at else [],
        revealed=_revealed(game) if game.is_finished else None,
        chart=chart(public.seats, _highlights(game)["chart"]) if game.flip_count else None,
        round_count=game.rounds,
        rounds=page_of_rounds(game, RoundsForm(query)),
    )


def _sentence(game: GameSession) -> str:
    if game.status == Status.LOBBY:
        return "The lobby is waiting for players."
    if game.started_at is None:
        return "The game never left its lobby."
    if not game.rounds:
        return "The cards are dealt, and the first flip is still to come."
    return f"The game is on, {'with a war in' if game.depth else 'after'} round {game.rounds:,}."


def _seat(game: GameSession, hand: Hand) -> Seat:
    name, about = hand.display_name, counted(hand.count, "card")
    if game.started_at is None:
        name, about = (name, "Joined") if hand.owner else ("Empty seat", "Nobody joined")
    elif hand.computer_plays:
        about += ", computer" if hand.is_computer else ", computer stood in"
    return Seat(hand.seat, name, hand.picture, about, hand.seat == game.winner)


def _facts(game: GameSession) -> list[tuple[str, str]]:
    facts = {
        "When": dateformat.format(timezone.localtime(game.created_at), "j M Y, H:i T"),
        "Mode": game.get_mode_display(),
        "Kiosk": game.kiosk.slug if game.kiosk else "",
        "Rounds": f"{game.rounds:,}",
        "Wars": f"{game.wars:,}",
        "Flips": f"{game.flip_count:,}",
        "Duration": "" if game.duration is None else duration_in_words(game.duration),
    }
    return [(label, value) for label, value in facts.items() if value]


def _revealed(game: GameSession) -> Revealed:
    piles: Sequence[rules.Cards] = game.deal["piles"]
    return Revealed(game.seed, list(zip(game.seats, piles, strict=True)), game.deal["centre"])


def _highlights(game: GameSession) -> Highlights:
    if game.highlights:
        stored: Highlights = game.highlights
        return stored
    history = game.flips.filter(number__lte=game.flip_count)
    return find_highlights(game.dealt_counts, history.steps())


def _check(game: GameSession) -> Check:
    try:
        verify_game(game)
    except DifferenceError as difference:
        return Check(str(difference))
    return Check("")
