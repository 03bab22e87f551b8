"""Following a table from one game to the next, with a seat or with its link."""

from dataclasses import replace

from django.http import HttpRequest

from games.models import GameSession, Mode

from . import browsers, invitations
from .public import PublicGame, public_game

_LOOK_AGAIN_SECONDS = 30  # A rematch stirs only the game before it, and no earlier one.


def key_of(request: HttpRequest) -> str:
    key = request.GET.get("key", "")
    return key if invitations.is_key(key) else ""


def next_game(request: HttpRequest, game: GameSession) -> GameSession | None:
    """The later game that is on now, if this browser may see it."""
    later = GameSession.objects.on_after(game) if game.mode == Mode.ONLINE else None
    is_open = later and browsers.may_watch(later, browsers.owner_of(request), key_of(request))
    return later if is_open else None


def as_seen(request: HttpRequest, game: GameSession) -> PublicGame:
    """The game as this browser may know it, and where its table has gone since."""
    public = public_game(game, browsers.owner_of(request))
    if game.mode != Mode.ONLINE:
        return public
    later = next_game(request, game)
    is_left_behind = game.rematch_id is not None and later is None
    return replace(
        public,
        watcher_key="" if public.own else key_of(request),
        next_game=later.pk if later else None,
        changes_in=public.changes_in or (_LOOK_AGAIN_SECONDS if is_left_behind else None),
    )
