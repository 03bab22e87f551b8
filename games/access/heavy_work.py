"""Work that grows with a game's length or the number of games, and so mustn't hold up a tap."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from http import HTTPStatus
from typing import ParamSpec, TypeVar

from django.http import HttpResponse

P = ParamSpec("P")
R = TypeVar("R")

# `war serve` sets this on the threads that answer taps. Other servers do the work where it is.
pass_on: ContextVar[Callable[[], None] | None] = ContextVar("pass_on", default=None)


def heavy(respond: Callable[P, R]) -> Callable[P, R | HttpResponse]:
    """Make a view, an admin action or any function that gives their response wait its turn.

    The request is begun again on the thread for heavy work, so it must change nothing beforehand.
    """

    @wraps(respond)
    def in_its_turn(*args: P.args, **kwargs: P.kwargs) -> R | HttpResponse:
        if ask_for_turn := pass_on.get():
            ask_for_turn()
            return HttpResponse(status=HTTPStatus.ACCEPTED)  # Nobody is sent this.
        return respond(*args, **kwargs)

    return in_its_turn
