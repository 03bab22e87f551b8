"""A table's buttons. Each checks its form, calls one service and answers with the table."""

from collections.abc import Callable
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games import services
from games.access import browsers, limits, visits
from games.forms.actions import NoFieldsForm
from games.models import GameSession

from .responses import go_to, is_htmx, or_404, valid
from .stage import live_swap
from .waiting import explains_limits

Service = Callable[..., GameSession]


@require_POST
def act(
    request: HttpRequest,
    game_id: UUID,
    service: Service,
    form_class: type[forms.Form] = NoFieldsForm,
) -> HttpResponse:
    game = _call(service, request, game_id, **valid(form_class(request.POST)).cleaned_data)
    if is_htmx(request) and game.pk == game_id:  # Some act on the latest of a run of rematches.
        return live_swap(request, game, seen=request.POST.get("revision"))
    return go_to(request, game.get_absolute_url())


@require_POST
@explains_limits
def rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    if visits.is_a_kiosk(request):  # For the words of a limit.
        visits.carry_on(request)
    allowance = limits.NEW_GAMES.allowing_one(request)
    game = _call(services.rematch, request, game_id, around_deal=allowance)
    return go_to(request, game.get_absolute_url())


def _call(service: Service, request: HttpRequest, game_id: UUID, **fields: object) -> GameSession:
    with or_404():
        return service(game_id=game_id, owner=browsers.owner_of(request), **fields)
