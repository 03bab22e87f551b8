"""The engine for `templates/stage/`, which is drawn on every flip.

Jinja draws a table in about a third of the time of Django's own engine, which draws all else.
"""

from collections.abc import Callable
from typing import Any

import jinja2
from django.urls import reverse
from django.utils.safestring import SafeString

from games.templatetags import actions, art


def environment(**options: Any) -> jinja2.Environment:
    options["undefined"] = jinja2.StrictUndefined
    made = jinja2.Environment(**options)
    pieces = (art.card, art.chart, art.deck, art.icon, art.picture, art.sprite)
    # Only these: every include copies the globals.
    made.globals = {piece.__name__: piece for piece in pieces}
    made.globals |= {"action": _action, "range": range, "url": reverse}
    return made


@jinja2.pass_context
def _action(context: Any, name: str, caller: Callable[[], str], **fields: Any) -> SafeString:
    """{% call action("turn", flip=3, seat=0) %}<button>Turn</button>{% endcall %}"""
    return actions.action(context, caller(), name, **fields)
