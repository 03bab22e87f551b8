from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag(takes_context=True)
def action(
    context: template.Context, content: str, name: str, form_id: str = "", **fields: object
) -> SafeString:
    """A real form for one of a game's actions, which htmx sends when it can.

    {% action "turn" flip=3 seat=0 %}<button>Turn</button>{% endaction %}
    """
    hidden = {"csrfmiddlewaretoken": context["csrf_token"], **fields}
    return format_html(
        '<form{id} method="post" action="{url}" hx-post="{url}">{hidden}{content}</form>',
        id=format_html(' id="{}"', form_id) if form_id else "",
        url=reverse(f"games:{name}", args=[context["game_id"]]),
        hidden=format_html_join("", '<input type="hidden" name="{}" value="{}">', hidden.items()),
        content=content,
    )
