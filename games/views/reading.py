"""Pages that explain the game. Opened from a table, they lead back to it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.access import invitations


@require_safe
def fairness(request: HttpRequest) -> HttpResponse:
    return render(request, "fairness.html", {"game_url": game_url_in(request)})


def game_url_in(request: HttpRequest) -> str | None:
    """The table that `?game=` names, with the `key` by which a watcher sees it."""
    try:
        game_id = UUID(request.GET.get("game", ""))
    except ValueError:
        return None
    key = request.GET.get("key", "")
    query = {"key": key} if invitations.is_key(key) else None
    return reverse("games:table", args=[game_id], query=query)
