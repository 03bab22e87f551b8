"""A game's table and its menu, for those who may see them."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRefresh

from games.access import browsers, visits
from games.access.public import PublicGame, public_game
from games.models import GameSession, Mode, Reaction, Status
from games.presenters.table.menu import menu

from . import errors
from .responses import game_or_404, go_to, is_htmx, release
from .stage import live_stage, live_swap


def for_watchers(
    view: Callable[[HttpRequest, GameSession], HttpResponse],
) -> Callable[[HttpRequest, UUID], HttpResponse]:
    """Hand a view its game, or turn away a browser that may not see it."""

    @wraps(view)
    def with_game(request: HttpRequest, game_id: UUID) -> HttpResponse:
        try:
            game = game_or_404(game_id)
        except Http404:
            if way_back := browsers.kiosk_url(request, page_exists=False):
                return go_to(request, way_back)
            raise
        if game.kiosk_id:
            visits.carry_on(request)
        if browsers.may_watch(game, browsers.owner_of(request), request.GET.get("key", "")):
            return view(request, game)
        return _turn_away(request, game)

    return with_game


@require_safe
@never_cache
@vary_on_headers("HX-Request")
@for_watchers
def table(request: HttpRequest, game: GameSession) -> HttpResponse:
    if is_htmx(request):
        return live_swap(request, game, seen=request.GET.get("revision"))
    if game.kiosk:
        visits.attend(request, game.kiosk)
    public = public_game(game, browsers.owner_of(request))
    seats = public.own
    context = _menu_context(public) | {
        "stage": live_stage(request, public, is_page=True),
        "release": release(),
        "kiosk": game.kiosk,
        "may_go_back": game.kiosk_id and game.is_at(0),
        "is_lobby": game.status == Status.LOBBY,
        "status": game.status,
        "is_crowd": game.players > 2,
        "is_seated": bool(seats),
        "shares_device": len(seats) > 1,
        "is_online": game.mode == Mode.ONLINE,
        "follows_others": game.mode == Mode.ONLINE or not seats,
        "reactions": Reaction.choices,
    }
    response = render(request, "table.html", context)
    if game.kiosk:
        visits.remember(request, response, game.kiosk)
    return response


@require_safe
@never_cache
@vary_on_headers("HX-Request")
@for_watchers
def table_menu(request: HttpRequest, game: GameSession) -> HttpResponse:
    if not is_htmx(request):
        return redirect(reverse("games:table", args=[game.id], query=request.GET))
    return render(
        request, "partials/menu.html", _menu_context(public_game(game, browsers.owner_of(request)))
    )


def _menu_context(game: PublicGame) -> dict[str, object]:
    return {"game_id": game.id, "menu": menu(game), "in_kiosk": game.in_kiosk}


def _turn_away(request: HttpRequest, game: GameSession) -> HttpResponse:
    if game.kiosk:
        return go_to(request, game.kiosk.get_absolute_url())
    if is_htmx(request):
        return HttpResponseClientRefresh()
    if browsers.owner_of(request) in game.removed_owners:
        title = gettext("Your seat has been given up")
        advice = gettext("You can start a game of your own.")
    else:
        title = gettext("This table is by invitation")
        advice = gettext("Ask a player for the invitation link.")
    return errors.error_page(request, 403, title, advice)
