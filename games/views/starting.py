"""The home page, and the ways to start a game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from games import services
from games.access import browsers, limits
from games.access.public import public_game
from games.forms.new_game import NewGameForm, PlayNowForm
from games.models import GameSession, Length, Mode
from games.models.game import GameQuerySet
from games.presenters.pages.home import GameLine, game_line
from games.presenters.pages.setup import set_up
from games.text.house_rules import SECTIONS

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
    players = [services.Player(browsers.owner_of(request)), services.Player()]
    with limits.NEW_GAMES.allowing_one(request):
        game = services.start_game(
            mode=Mode.COMPUTER,
            players=services.with_any_robots(players),
            house_rules=valid(PlayNowForm(request.POST)).house_rules(),
        )
    return redirect(game)


@require_http_methods(["GET", "HEAD", "POST"])
@explains_limits
@browsers.issues_token
def new_game(request: HttpRequest) -> HttpResponse:
    is_posted = request.method == "POST"
    form = NewGameForm(request.POST) if is_posted else NewGameForm.from_link(request.GET)
    if not is_posted or "review" in request.POST or not form.is_valid():
        return _set_up_page(request, "new_game.html", form)

    mode, players = form.chosen["mode"], form.seated_players(browsers.owner_of(request))
    with limits.NEW_GAMES.allowing_one(request):
        game = services.start_game(
            mode=mode,
            players=players if mode == Mode.ONLINE else services.with_any_robots(players),
            preset=form.chosen["preset"],
            house_rules=form.house_rules,
            layout=form.chosen["layout"],
            one_tap=mode == Mode.SHARED and form.cleaned_data["one_tap"],
            lobby=mode == Mode.ONLINE,
            level=form.chosen["level"],
        )
    return redirect(game)


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def lengths(request: HttpRequest) -> HttpResponse:
    """The parts of the new game form that follow its choices, such as the estimates."""
    if not is_htmx(request):
        return redirect("games:new_game")
    return _set_up_page(request, "new_game/following.html", NewGameForm.from_link(request.GET))


def _set_up_page(request: HttpRequest, template: str, form: NewGameForm) -> HttpResponse:
    shown = set_up(
        preset=form.chosen["preset"],
        players=form.chosen["players"],
        length=Length(form.chosen["length"]),
        overrides=form.rule_overrides(),
        clashing=form.clashing,
        has_questions=bool(form.asking_seats()),
        has_computer=form.has_computer(),
    )
    sections = [
        (title, [(form[rule], shown.rules[rule]) for rule in section])
        for title, section in SECTIONS
    ]
    link = request.build_absolute_uri(reverse("games:new_game", query=form.link_query()))
    context = {"form": form, "set_up": shown, "sections": sections, "link": link}
    return render(request, template, context)


def _game_lines(games: GameQuerySet, owner: str) -> list[GameLine]:
    own = games.played_by(owner).filter(kiosk=None).order_by("-played_at").prefetch_related("hands")
    return [game_line(public_game(game, owner)) for game in own[:MOST_LISTED]]
