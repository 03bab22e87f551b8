"""Finished games, for anyone with the link."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url

from games.access.public import public_game
from games.forms.actions import ReplayForm
from games.models import GameSession
from games.presenters.table.chart import chart
from games.presenters.table.menu import menu

from .responses import game_or_404, is_htmx, valid
from .stage import replay_stage, swap


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def replay(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = _finished_game_or_404(game_id)
    asked = valid(ReplayForm(request.GET)).cleaned_data
    number = _flip_after_step(game, min(asked["flip"] or 0, game.flip_count), asked["step"])
    address = f"{request.path}?flip={number}"
    if asked["step"] and not is_htmx(request):
        return redirect(address)

    public = public_game(game, at_flip=number)
    stage = replay_stage(public)
    if is_htmx(request):
        return replace_url(swap(game, stage), address)
    assert game.highlights is not None
    context = {
        "game_id": game.id,
        "stage": stage,
        "flip": number,
        "flips": game.flip_count,
        "menu": menu(public),
        "chart": chart(public.seats, game.highlights["chart"]),
    }
    return render(request, "replay.html", context)


@require_safe
def record(request: HttpRequest, game_id: UUID) -> HttpResponse:
    return JsonResponse(_finished_game_or_404(game_id).record())


def _flip_after_step(game: GameSession, number: int, step: str) -> int:
    """Where a replay's button leads from a flip. With no war to come, "war" leads to the end."""
    if step == "war":
        ties = game.flips.filter(number__gt=number).first_ties()
        tie: int | None = ties.values_list("number", flat=True).first()
        return tie or game.flip_count
    targets = {"first": 0, "back": number - 1, "forward": number + 1, "last": game.flip_count}
    return min(max(targets.get(step, number), 0), game.flip_count)


def _finished_game_or_404(game_id: UUID) -> GameSession:
    game = game_or_404(game_id)
    if not game.is_finished:
        raise Http404
    return game
