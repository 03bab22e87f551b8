"""Following an invitation."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games import services
from games.access import browsers, invitations, limits
from games.forms.actions import JoinForm
from games.models import GameSession
from games.services import Refusal
from games.text.voice import Voice

from .waiting import explains_limits

# A title and advice for each refusal, and whether there is something to watch.
_REFUSALS = {
    Refusal.FULL: (_("Every seat is taken"), _("You are very welcome to watch."), True),
    Refusal.STARTED: (_("This game has started"), _("You are very welcome to watch."), True),
    Refusal.FINISHED: (_("This game has finished"), _("You can see how it ended."), True),
    Refusal.EXPIRED: (_("This invitation has expired"), _("Ask for a new one."), False),
    Refusal.REMOVED: (
        _("This table has no seat for you"),
        _("You can start a game of your own."),
        False,
    ),
}


@require_safe
def enter_code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    if code := invitations.read(typed):
        return redirect("games:join", code)
    return _unknown(request, typed) if typed else render(request, "enter_code.html")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@explains_limits
@browsers.issues_token
def join(request: HttpRequest, key: str) -> HttpResponse:
    """Opening an invitation takes no seat, since chat apps fetch links for their previews."""
    has_link = invitations.is_key(key)
    if not has_link:  # Right codes wait too, or a guesser could still tell them from wrong ones.
        limits.WRONG_CODES.check(request)
    game = _invited_to(key)
    if game is None:
        if not has_link and not _was_right_once(key):
            limits.WRONG_CODES.count(request)
        return _unknown(request, "" if has_link else key)

    owner = browsers.owner_of(request)
    if game.seats_of(owner):
        return redirect(game)
    form = JoinForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        refusal = services.join(game_id=game.id, owner=owner, name=form.cleaned_data["name"])
        if refusal is None:
            return redirect(game)
    else:
        refusal = services.join_refusal(game, owner, timezone.now())

    if refusal:
        title, advice, can_watch = _REFUSALS[refusal]
        if can_watch and not has_link:
            advice = _("To watch, ask a player for the invitation link.")
        watch_url = f"{game.get_absolute_url()}?key={key}" if can_watch and has_link else None
        context = {"title": title, "advice": advice, "watch_url": watch_url}
        return render(request, "no_seat.html", context)
    host = Voice.of(game.seats).who([0]) if has_link else None
    return render(request, "join.html", {"form": form, "host": host})


def _invited_to(key: str) -> GameSession | None:
    if invitations.is_key(key):
        return GameSession.objects.filter(invite_key=key).latest_in_run()
    code = invitations.read(key)
    return GameSession.objects.open_lobbies().filter(join_code=code).first() if code else None


def _was_right_once(typed: str) -> bool:
    """Whether this was the code of a lobby that has since closed or expired."""
    code = invitations.read(typed)
    return (
        bool(code) and GameSession.objects.filter(Q(join_code=code) | Q(spent_code=code)).exists()
    )


def _unknown(request: HttpRequest, typed: str) -> HttpResponse:
    return render(request, "enter_code.html", {"is_unknown": True, "typed": typed}, status=404)
