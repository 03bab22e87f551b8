"""A browser's own games, for the home page."""

from typing import NamedTuple
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import naturaltime
from django.utils.translation import gettext, ngettext

from games.access.public import PublicGame
from games.models import Status
from games.text.results import result_sentence
from games.text.voice import Voice, grouped


class GameLine(NamedTuple):
    id: UUID
    pictures: list[str]  # By seat.
    players: str
    summary: str
    when: str


def game_line(game: PublicGame) -> GameLine:
    voice = Voice.of(game.seats, game.you)
    in_lobby = game.status == Status.LOBBY
    seats = [seat for seat in game.seats if not (in_lobby and seat.is_computer)]
    return GameLine(
        id=game.id,
        pictures=[seat.picture for seat in seats[:3]],
        players=voice.who([seat.seat for seat in seats]),
        summary=_summary(game, voice),
        when=naturaltime(game.played_at),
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
