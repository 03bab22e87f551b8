"""Logs that say what went wrong and where, and nothing about the players."""

import copy
import logging
import re
import traceback

from django.core.exceptions import DisallowedHost, ImproperlyConfigured, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.template import TemplateDoesNotExist, TemplateSyntaxError

# Any other error's message may quote a name, a seed or a whole row.
IMPERSONAL_ERRORS = (
    ImportError,
    ImproperlyConfigured,
    InterfaceError,
    OperationalError,
    OSError,
    TemplateDoesNotExist,
    TemplateSyntaxError,
)
INVITATION_OR_QUERY = re.compile(r"(?<=/join/)[^/?\s]+|(?<=\?)\S+", re.IGNORECASE)


class PrivateFormatter(logging.Formatter):
    """Gives routes in place of paths, and tracebacks without the values in their messages."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        private = copy.copy(record)
        private.args = private.exc_info = private.exc_text = None
        if isinstance(error, DisallowedHost):
            private.msg = str(error).replace("ALLOWED_HOSTS", "WAR_ALLOWED_HOSTS")
        elif isinstance(error, SuspiciousOperation):
            private.msg = "A malformed request was refused."
        else:
            private.msg = INVITATION_OR_QUERY.sub("-", _with_route_for_path(record))
            private.exc_text = _trace(error) if error else None
        return super().format(private)


def summary(error: BaseException) -> str:
    """An error's kind, with the first line of its message if that is safe to show."""
    name = type(error).__name__
    if isinstance(error, IMPERSONAL_ERRORS):
        return f"{name}: {error}".splitlines()[0]
    return name


def _with_route_for_path(record: logging.LogRecord) -> str:
    request = getattr(record, "request", None)
    if not hasattr(request, "path") or not isinstance(record.args, tuple) or not record.args:
        return record.getMessage()
    match = getattr(request, "resolver_match", None)
    route = f"/{match.route}" if match else "(no route)"
    return str(record.msg) % tuple(route if str(arg)[:1] == "/" else arg for arg in record.args)


def _trace(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    cause = f"{_trace(error.__cause__)}\nwhich caused:\n" if error.__cause__ else ""
    return f"{cause}Traceback (most recent call last):\n{frames}{summary(error)}"
