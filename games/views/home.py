"""The home page, and all that a browser's own games let it remember."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import services
from games.access import browsers, limits
from games.access.heavy_work import heavy
from games.access.public import public_game
from games.models import GameSession, household
from games.presenters.pages.home import GameLine, family_tile, game_line

from .responses import or_404
from .waiting import explains_limits

MOST_TILES = 3
# Each kind of game has places of its own, so that none pushes another off the page.
MOST_HALF_PLAYED = 4
MOST_UNTOUCHED = 2
MOST_FINISHED = 2
GAMES_A_PAGE = 20
MOST_GAMES_AT_ONCE = 100  # Going through this many takes about as long as a few pages.

P = ParamSpec("P")


def _heavy_with_many_games(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """For a view that goes through all of a browser's games. Few needn't wait behind an export."""

    @wraps(view)
    def weighed(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        games = GameSession.objects.played_by(browsers.owner_of(request))
        respond = heavy(view) if games.count() > MOST_GAMES_AT_ONCE else view
        return respond(request, *args, **kwargs)

    return weighed


@require_safe
@never_cache
@browsers.issues_token
def home(request: HttpRequest) -> HttpResponse:
    owner = browsers.owner_of(request)
    own = household.own_games(owner)
    unfinished = [
        *own.unfinished().exclude(flip_count=0)[:MOST_HALF_PLAYED],
        *own.unfinished().filter(flip_count=0)[:MOST_UNTOUCHED],
    ]
    finished = list(own.finished().exclude(flip_count=0)[:MOST_FINISHED])
    latest = list(household.latest_by_company(owner).values())[:MOST_TILES]
    context = {
        "families": [family_tile(public_game(game, owner)) for game in latest],
        "unfinished": _lines(unfinished, owner),
        "finished": _lines(finished, owner),
        "has_games": own.exists(),
    }
    response = render(request, "home.html", context)
    if browsers.KIOSK_COOKIE in request.COOKIES:  # No kiosk leads here, so this isn't one any more.
        response.delete_cookie(browsers.KIOSK_COOKIE)
    return response


@require_safe
@never_cache
def all_games(request: HttpRequest) -> HttpResponse:
    owner = browsers.owner_of(request)
    page = Paginator(household.own_games(owner), GAMES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "all_games.html", {"page": page, "games": _lines(list(page), owner)})


@require_POST
@explains_limits
def again(request: HttpRequest, game_id: UUID) -> HttpResponse:
    owner, allowance = browsers.owner_of(request), limits.NEW_GAMES.allowing_one(request)
    with or_404():
        return redirect(services.play_again(game_id=game_id, owner=owner, around_deal=allowance))


@require_POST
@_heavy_with_many_games
def remove_tile(request: HttpRequest, game_id: UUID) -> HttpResponse:
    with or_404():
        services.remove_tile(game_id=game_id, owner=browsers.owner_of(request))
    return redirect("games:home")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "forget.html")
    return _forget(request)


@_heavy_with_many_games
def _forget(request: HttpRequest) -> HttpResponse:
    services.forget_browser(owner=browsers.owner_of(request))
    response = redirect("games:home")
    response.delete_cookie(browsers.PLAYER_COOKIE)
    return response


def _lines(games: Sequence[GameSession], owner: str) -> list[GameLine]:
    prefetch_related_objects(games, "hands")
    return [game_line(public_game(game, owner)) for game in games]
