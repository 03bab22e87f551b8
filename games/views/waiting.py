"""The page for a visitor whose address has reached a limit."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, ngettext

from games.access import limits

from .errors import error_page

P = ParamSpec("P")


def explains_limits(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """Answer a `LimitReachedError` by saying why the visitor must wait, and for how long."""

    @wraps(view)
    def explaining(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except limits.LimitReachedError as reached:
            advice = _advice(reached.limit, math.ceil(reached.seconds_left / 60))
            response = error_page(request, 429, gettext("Time for a little rest"), advice)
            response["Retry-After"] = reached.seconds_left
            return response

    return explaining


def _advice(limit: limits.Limit, minutes: int) -> str:
    if limit is limits.WRONG_CODES:
        advice = ngettext(
            "Too many wrong codes have been typed here. Use the invitation link, "
            "or try again in %(minutes)d minute.",
            "Too many wrong codes have been typed here. Use the invitation link, "
            "or try again in %(minutes)d minutes.",
            minutes,
        )
    elif limit is not limits.NEW_GAMES:
        advice = ngettext(
            "A seat has been asked for many times. You can ask again in %(minutes)d minute.",
            "A seat has been asked for many times. You can ask again in %(minutes)d minutes.",
            minutes,
        )
    else:
        advice = ngettext(
            "A great many games have been started here. A new one can begin in %(minutes)d minute.",
            "A great many games have been started here. "
            "A new one can begin in %(minutes)d minutes.",
            minutes,
        )
    return advice % {"minutes": minutes}
