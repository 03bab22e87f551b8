"""The start screen of a tablet that stands on its own."""

from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRefresh

from games import services
from games.access import browsers, limits
from games.forms.actions import KioskStartForm
from games.models import GameSession, Kiosk
from games.models.kiosk import DEFAULT_SLUG
from games.presenters.pages.setup import kiosk_choices

from .responses import go_to, is_htmx, release, valid
from .waiting import explains_limits

FELT = "#17705a"  # The background of the app's icon.


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@vary_on_headers("HX-Request")
@ensure_csrf_cookie
@explains_limits
@browsers.issues_token
def kiosk(request: HttpRequest, slug: str = DEFAULT_SLUG) -> HttpResponse:
    found = _kiosk_or_404(slug)
    response = _deal(request, found) if request.method == "POST" else _welcome(request, found)
    browsers.remember(request, response, browsers.KIOSK_COOKIE, slug)
    return response


@require_safe
def manifest(request: HttpRequest, slug: str) -> HttpResponse:
    found = _kiosk_or_404(slug)
    icons = [
        {
            "src": static(f"art/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    description = {
        "id": found.get_absolute_url(),
        "name": found.title,
        "short_name": "War!",
        "start_url": found.get_absolute_url(),
        "scope": "/",  # Its games are under /games/.
        "display": "fullscreen",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


def _welcome(request: HttpRequest, kiosk: Kiosk) -> HttpResponse:
    if game := _game_in_hand(kiosk, browsers.owner_of(request)):
        return go_to(request, game.get_absolute_url())
    version = f"{release()}-{kiosk.updated_at.timestamp() if kiosk.pk else 0}"
    if is_htmx(request):
        unchanged = request.GET.get("revision") == version
        return HttpResponse(status=204) if unchanged else HttpResponseClientRefresh()
    context = {"kiosk": kiosk, "choices": kiosk_choices(kiosk), "revision": version}
    return render(request, "kiosk.html", context)


def _deal(request: HttpRequest, kiosk: Kiosk) -> HttpResponse:
    people = valid(KioskStartForm(request.POST)).cleaned_data["people"]
    if people > kiosk.most_players:  # An admin has lowered it since the screen was drawn.
        return go_to(request, kiosk.get_absolute_url())
    with limits.NEW_GAMES.allowing_one(request):
        game = services.start_kiosk_game(
            kiosk=kiosk, owner=browsers.owner_of(request), people=people
        )
    return go_to(request, game.get_absolute_url())


def _game_in_hand(kiosk: Kiosk, owner: str) -> GameSession | None:
    """A game that this tablet's visitors are still playing."""
    if kiosk.pk is None:
        return None
    patience = timedelta(seconds=kiosk.idle_seconds + kiosk.ASKS_FOR_SECONDS)
    games = GameSession.objects.open_at(kiosk, owner).unfinished()
    return games.played_within(patience).order_by("played_at").last()


def _kiosk_or_404(slug: str) -> Kiosk:
    try:
        return Kiosk.objects.at(slug)
    except Kiosk.DoesNotExist:
        raise Http404 from None
