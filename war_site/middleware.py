"""Calm answers to requests that Django would answer barely, or not refuse at all."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed

from games.views import errors
from war_site.logs import summary

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponse]


class RequestSizeMiddleware:
    """Refuses a large body unread. Django's own limit lets uploaded files of any size through."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            length = int(request.META.get("CONTENT_LENGTH") or 0)
        except ValueError:
            return errors.bad_request(request)
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return errors.too_large(request)
        return self.get_response(request)


class WrongMethodMiddleware:
    """Gives Django's empty 405 a page. A phone that restores a tab asks for a form's address."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if isinstance(response, HttpResponseNotAllowed):
            response.content = errors.not_allowed(request).content
        return response


class DatabaseOutageMiddleware:
    """Answers 503 while the database is down, locked or out of space."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("The database can't be used. %s", summary(error))
        return errors.unavailable(request)
