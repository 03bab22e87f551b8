"""Pieces of the SVG sprites in `static/art/`."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games import rules
from games.presenters.words import card_name

register = template.Library()


@register.simple_tag
@cache
def sprite(name: str) -> str:
    return static(f"art/{name}.svg")


@register.simple_tag
@cache
def card(code: rules.Card | None = None) -> SafeString:
    """A card, face up with its name, or face down if there is no code."""
    return format_html(
        '<svg class="card" viewBox="0 0 100 140" role="img" aria-label="{}">'
        '<use href="{}#card-{}"/></svg>',
        card_name(code) if code else "face-down card",
        sprite("cards"),
        code or "back",
    )


@register.simple_tag
@cache
def picture(name: str, css_class: str = "picture") -> SafeString:
    return _decoration("pictures", name, css_class)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return _decoration("icons", f"icon-{name}", "icon")


def _decoration(sheet: str, symbol: str, css_class: str) -> SafeString:
    return format_html(
        '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>',
        css_class,
        sprite(sheet),
        symbol,
    )
