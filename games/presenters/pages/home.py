"""A browser's own games, for the home page."""

from typing import NamedTuple
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import naturaltime
from django.utils.translation import gettext, ngettext

from games.access.public import PublicGame
from games.models import Mode, Status
from games.models.choices import PRESET_NAMES
from games.text.results import result_sentence
from games.text.voice import Voice, grouped, seat_name

_MOST_FACES = 3
_MOST_SCORES = 4


class GameLine(NamedTuple):
    id: UUID
    pictures: list[str]  # By seat.
    players: str
    summary: str
    when: str
    is_finished: bool
    leads_on: bool  # Its ending goes on to any next game, unless asked to stay.


class Score(NamedTuple):
    name: str
    picture: str
    wins: int
    leads: bool


class FamilyTile(NamedTuple):
    game_id: UUID
    players: str
    is_still_on: bool  # On separate devices, where the game in hand comes first.
    way: str
    scores: list[Score]


def family_tile(game: PublicGame) -> FamilyTile:
    """Those who played this game, as an offer to play another."""
    winner = game.ended.result.winner if game.ended else None
    wins = [seat.earlier_wins + (seat.seat == winner) for seat in game.seats]
    leader = wins.index(max(wins)) if wins.count(max(wins)) == 1 else None
    best = sorted(game.seats, key=lambda seat: -wins[seat.seat])[:_MOST_SCORES]
    is_named = game.you is not None and game.seats[game.you].name
    players = Voice.of(game.seats, None if is_named else game.you).who(range(len(game.seats)))
    return FamilyTile(
        game_id=game.id,
        players=players,
        is_still_on=game.mode == Mode.ONLINE and not game.ended,
        way=str(PRESET_NAMES[game.preset]),
        scores=[
            Score(seat_name(seat), seat.picture, wins[seat.seat], seat.seat == leader)
            for seat in game.seats
            if seat in best
        ],
    )


def game_line(game: PublicGame) -> GameLine:
    voice = Voice.of(game.seats, game.you)
    in_lobby = game.status == Status.LOBBY
    seats = [seat for seat in game.seats if not (in_lobby and seat.is_computer)]
    return GameLine(
        id=game.id,
        pictures=[seat.picture for seat in seats[:_MOST_FACES]],
        players=voice.who([seat.seat for seat in seats]),
        summary=_summary(game, voice),
        when=naturaltime(game.played_at),
        is_finished=bool(game.ended),
        leads_on=game.mode == Mode.ONLINE and bool(game.ended),
    )


def _summary(game: PublicGame, voice: Voice) -> str:
    if game.ended:
        return result_sentence(game.ended.result, voice)
    if game.lobby_expired:
        return gettext("The invitation has expired.")
    if game.status == Status.LOBBY:
        return gettext("Waiting for players.")
    if game.scene.last is None:
        return gettext("Just dealt.")
    rounds = game.scene.last.round
    played = ngettext("%(count)s round played.", "%(count)s rounds played.", rounds)
    return played % {"count": grouped(rounds)}
