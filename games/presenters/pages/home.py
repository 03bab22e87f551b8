"""A browser's own games, for the home page."""

from typing import NamedTuple
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import naturaltime
from django.utils import timezone

from games.models import GameSession, Status
from games.models.game import GameQuerySet
from games.presenters.table.table import voice_for
from games.text import narration
from games.text.words import counted

_MOST_LISTED = 6


class GameLine(NamedTuple):
    id: UUID
    pictures: list[str]  # By seat.
    players: str
    summary: str
    when: str


def game_lines(games: GameQuerySet, owner: str) -> list[GameLine]:
    own = games.played_by(owner).filter(kiosk=None).order_by("-played_at")
    return [_line(game, owner) for game in own.prefetch_related("hands")[:_MOST_LISTED]]


def _line(game: GameSession, owner: str) -> GameLine:
    voice = voice_for(game, [hand.seat for hand in game.seats_of(owner)])
    hands = game.seats
    if game.is_finished:
        summary = narration.result_sentence(game, voice)
    elif game.status == Status.LOBBY:
        hands = [hand for hand in hands if hand.owner]  # The other seats are empty.
        is_expired = game.lobby_expired(timezone.now())
        summary = "The invitation has expired." if is_expired else "Waiting for players."
    else:
        summary = f"{counted(game.rounds, 'round')} played." if game.rounds else "Just dealt."
    return GameLine(
        id=game.id,
        pictures=[hand.picture for hand in hands[:3]],
        players=voice.who([hand.seat for hand in hands], you="You"),
        summary=summary,
        when=naturaltime(game.played_at),
    )
