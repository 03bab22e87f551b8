"""Showing a game: the whole page, or just the table for htmx to swap in."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRefresh

from games import access
from games.models import GameSession, Mode, Reaction, Status
from games.presenters.live import live_table
from games.presenters.lobby import lobby, reach
from games.presenters.menu import menu, menu_version

from . import errors
from .responses import game_or_404, go_to, is_htmx, release


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def table(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game, owner = game_or_404(game_id), access.owner_of(request)
    if not access.may_watch(game, owner, request.GET.get("key", "")):
        return _turn_away(request, game)
    if is_htmx(request):
        return table_partial(request, game, seen=request.GET.get("revision"))

    seats = game.seats_of(owner)
    context = _table_context(request, game) | {
        "menu": menu(game, owner),
        "release": release(),
        "kiosk": game.kiosk,
        "is_page": True,
        "is_seated": bool(seats),
        "shares_device": len(seats) > 1,
        "is_online": game.mode == Mode.ONLINE,
        "follows_others": game.mode == Mode.ONLINE or not seats,
        "reactions": Reaction.choices,
    }
    return render(request, "table.html", context)


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def table_menu(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game, owner = game_or_404(game_id), access.owner_of(request)
    if not access.may_watch(game, owner, request.GET.get("key", "")):
        return _turn_away(request, game)
    if not is_htmx(request):
        return redirect(reverse("games:table", args=[game.id], query=request.GET))
    context = {"game_id": game.id, "menu": menu(game, owner), "in_kiosk": bool(game.kiosk_id)}
    return render(request, "table/menu.html", context)


def table_partial(request: HttpRequest, game: GameSession, seen: str | None = None) -> HttpResponse:
    """The table alone, or nothing if the page has `seen` this revision."""
    if request.headers.get("War-Release", release()) != release() or game.dismissed:
        return HttpResponseClientRefresh()
    if seen == str(game.revision):
        return HttpResponse(status=204)
    # Without the request: no context processor has anything for it, and this runs on every flip.
    context = _table_context(request, game) | {"csrf_token": get_token(request)}
    html = render_to_string("table/stage.html", context)
    return HttpResponse(html, headers={"War-Revision": game.revision})


def _table_context(request: HttpRequest, game: GameSession) -> dict[str, Any]:
    owner, now = access.owner_of(request), timezone.now()
    context = {
        "game_id": game.id,
        "revision": game.revision,
        "menu_version": menu_version(game),
        "in_kiosk": bool(game.kiosk_id),
    }
    if game.status == Status.LOBBY:
        return context | {"lobby": lobby(game, owner, _site_url(request), now)}
    live = live_table(game, owner, now)
    return context | {"live": live, "table": live.table}


def _site_url(request: HttpRequest) -> str:
    """The address to give guests. The host may be at localhost while serving the whole network."""
    own = f"{request.scheme}://{request.get_host()}"
    return settings.WAR_LAN_URL if settings.WAR_LAN_URL and reach(own) == "machine" else own


def _turn_away(request: HttpRequest, game: GameSession) -> HttpResponse:
    if game.kiosk:
        return go_to(request, game.kiosk.get_absolute_url())
    if is_htmx(request):
        return HttpResponseClientRefresh()
    if access.owner_of(request) in game.removed_owners:
        title, advice = "Your seat has been given up", "You can start a game of your own."
    else:
        title, advice = "This table is by invitation", "Ask a player for the invitation link."
    return errors.error_page(request, 403, title, advice)
