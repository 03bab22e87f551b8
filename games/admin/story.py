"""What a game's page tells. While the game is on, that is only what its table shows.

The template gets a `Story` and never the game, so it has no secret to give away.
"""

from typing import NamedTuple
from uuid import UUID

from django.http import QueryDict
from django.utils import dateformat, timezone
from django.utils.translation import gettext, ngettext

from games import rules
from games.access.public import PublicGame, public_game
from games.models import GameSession, Hand, Status
from games.presenters.table.chart import Chart, chart
from games.records.verification import DifferenceError, verify_game
from games.rules.highlights import Highlights, find_highlights
from games.text import narration
from games.text.house_rules import RuleLine, rule_lines
from games.text.results import result_sentence
from games.text.voice import Voice, grouped, seat_name

from .rounds import Rounds, RoundsForm, page_of_rounds
from .wording import duration_in_words, status_in_words

MANY_FLIPS = 500


class Seat(NamedTuple):
    number: int
    name: str
    picture: str
    about: list[str]
    has_won: bool


class Revealed(NamedTuple):
    """What stays secret until a game is over."""

    seed: str
    piles: list[tuple[str, rules.Cards]]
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
        sentence=_sentence(game, public, voice),
        seats=[_seat(game, hand) for hand in game.seats],
        facts=_facts(game),
        preset=game.get_preset_display(),
        rules=rule_lines(game.preset, game.players, game.house_rules),
        fingerprint=game.fingerprint,
        check=_check(game) if "check" in query else None,
        deal_notes=narration.deal_notes(public.deal, voice, public.house_rules)
        if game.started_at
        else [],
        revealed=_revealed(game) if game.is_finished else None,
        chart=chart(public.seats, _highlights(game)["chart"]) if game.flip_count else None,
        round_count=game.rounds,
        rounds=page_of_rounds(game, RoundsForm(query)),
    )


def reads_much(game: GameSession, query: QueryDict) -> bool:
    """Whether its story needs a long history read through, to check it or to draw its chart."""
    return game.flip_count > MANY_FLIPS and ("check" in query or not game.highlights)


def _sentence(game: GameSession, public: PublicGame, voice: Voice) -> str:
    if game.status == Status.LOBBY:
        return gettext("The lobby is waiting for players.")
    if game.started_at is None:
        return gettext("The game never left its lobby.")
    if public.ended:
        return result_sentence(public.ended.result, voice)
    if not game.rounds:
        return gettext("The cards are dealt, and the first flip is still to come.")
    so_far = {"round": grouped(game.rounds)}
    if game.depth:
        return gettext("The game is on, with a war in round %(round)s.") % so_far
    return gettext("The game is on, after round %(round)s.") % so_far


def _seat(game: GameSession, hand: Hand) -> Seat:
    name = seat_name(hand)
    if game.started_at:
        about = _about_player(hand)
    elif hand.owner:
        about = [gettext("Joined")]
    else:
        name, about = gettext("Empty seat"), [gettext("Nobody joined")]
    return Seat(hand.seat, name, hand.picture, about, hand.seat == game.winner)


def _about_player(hand: Hand) -> list[str]:
    about = [ngettext("%(count)s card", "%(count)s cards", hand.count) % {"count": hand.count}]
    if hand.is_computer:
        about.append(gettext("Computer"))
    elif hand.computer_plays:
        about.append(gettext("The computer stood in"))
    return about


def _facts(game: GameSession) -> list[tuple[str, str]]:
    facts = [
        (gettext("When"), dateformat.format(timezone.localtime(game.created_at), "j M Y, H:i T")),
        (gettext("Mode"), game.get_mode_display()),
        (gettext("Kiosk"), game.kiosk.slug if game.kiosk else ""),
        (gettext("Rounds"), grouped(game.rounds)),
        (gettext("Wars"), grouped(game.wars)),
        (gettext("Flips"), grouped(game.flip_count)),
        (gettext("Duration"), "" if game.duration is None else duration_in_words(game.duration)),
    ]
    return [(label, value) for label, value in facts if value]


def _revealed(game: GameSession) -> Revealed:
    piles = zip(map(seat_name, game.seats), game.deal["piles"], strict=True)
    return Revealed(game.seed, list(piles), game.deal["centre"])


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
