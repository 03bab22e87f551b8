"""The home page, and the ways to start a game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from games import services
from games.access import browsers, limits
from games.access.public import public_game
from games.forms.new_game import NewGameForm, PlayNowForm, TableSizeForm
from games.models import GameSession, Layout, Mode
from games.models.game import GameQuerySet
from games.presenters.pages.home import GameLine, game_line
from games.presenters.pages.setup import length_choices

from .responses import is_htmx, valid
from .waiting import explains_limits

MOST_LISTED = 6


@require_safe
@never_cache
@browsers.issues_token
def home(request: HttpRequest) -> HttpResponse:
    owner = browsers.owner_of(request)
    context = {
        "unfinished": _game_lines(GameSession.objects.unfinished(), owner),
        "finished": _game_lines(GameSession.objects.finished().exclude(flip_count=0), owner),
    }
    response = render(request, "home.html", context)
    if browsers.KIOSK_COOKIE in request.COOKIES:  # No kiosk leads here, so this isn't one any more.
        response.delete_cookie(browsers.KIOSK_COOKIE)
    return response


@require_POST
@explains_limits
@browsers.issues_token
def play_now(request: HttpRequest) -> HttpResponse:
    with limits.NEW_GAMES.allowing_one(request):
        game = services.start_game(
            mode=Mode.COMPUTER,
            players=[services.Player(browsers.owner_of(request)), services.Player()],
            house_rules=valid(PlayNowForm(request.POST)).house_rules(),
        )
    return redirect(game)


@require_http_methods(["GET", "HEAD", "POST"])
@explains_limits
@browsers.issues_token
def new_game(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        form = NewGameForm(request.POST)
    else:
        mode = request.GET.get("mode")
        form = NewGameForm(initial={"mode": mode if mode in Mode.values else Mode.COMPUTER})
    preset, players = form.chosen()
    if not form.is_valid():
        context = {"form": form, "lengths": length_choices(preset, players), "players": players}
        return render(request, "new_game.html", context)

    mode = form.cleaned_data["mode"]
    with limits.NEW_GAMES.allowing_one(request):
        game = services.start_game(
            mode=mode,
            players=form.seated_players(browsers.owner_of(request)),
            preset=preset,
            house_rules=form.house_rules,
            layout=form.cleaned_data["layout"] or Layout.FLAT,
            one_tap=mode == Mode.SHARED and form.cleaned_data["one_tap"],
            lobby=mode == Mode.ONLINE,
        )
    return redirect(game)


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def lengths(request: HttpRequest) -> HttpResponse:
    """The estimates in the new game form, for another number of players or preset."""
    if not is_htmx(request):
        return redirect("games:new_game")
    preset, players = TableSizeForm(request.GET).chosen()
    context = {"lengths": length_choices(preset, players), "players": players}
    return render(request, "new_game/estimates.html", context)


def _game_lines(games: GameQuerySet, owner: str) -> list[GameLine]:
    own = games.played_by(owner).filter(kiosk=None).order_by("-played_at").prefetch_related("hands")
    return [game_line(public_game(game, owner)) for game in own[:MOST_LISTED]]
