from functools import lru_cache
from html import escape
from uuid import UUID

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString

register = template.Library()


@lru_cache(maxsize=2048)
def _address(name: str, game_id: UUID) -> str:
    """A game in play asks for the same few addresses on every flip."""
    return reverse(f"games:{name}", args=[game_id])


@register.simple_block_tag(takes_context=True)
def action(
    context: template.Context, content: str, name: str, form_id: str = "", **fields: object
) -> SafeString:
    """A real form for one of a game's actions, which htmx sends when it can.

    {% action "turn" flip=3 seat=0 %}<button>Turn</button>{% endaction %}

    In the lesson nothing is saved, so its `practice` makes every action a GET of its own page.
    """
    if practice := context.get("practice"):
        method, url, sent = "get", practice["url"], practice["fields"] | fields
    else:
        method, url = "post", _address(name, context["game_id"])
        sent = {"csrfmiddlewaretoken": context["csrf_token"], **fields}
    inputs = "".join(
        f'<input type="hidden" name="{field}" value="{escape(str(value))}">'
        for field, value in sent.items()
    )
    id_attribute = f' id="{form_id}"' if form_id else ""
    sending = f'method="{method}" action="{url}" hx-{method}="{url}"'
    # With a role, a screen reader would say "form" before each button.
    return SafeString(f'<form{id_attribute} {sending} role="none">{inputs}{content}</form>')
