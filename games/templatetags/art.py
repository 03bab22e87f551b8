"""Drawings: pieces of the SVG sprites in `static/art/`, and a game's chart."""

from functools import cache

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games import rules
from games.presenters.table.chart import Chart
from games.text.cards import card_name

register = template.Library()

DECK_BASE = 6
DECK_LAYER = 2


@register.simple_tag
@cache
def sprite(name: str) -> str:
    return static(f"art/{name}.svg")


@register.simple_tag
def card(code: rules.Card | None = None) -> SafeString:
    """A card, face up with its name, or face down if there is no code."""
    return format_html(
        '<svg class="card" viewBox="0 0 100 140" role="img" aria-label="{}">'
        '<use href="{}#card-{}"/></svg>',
        card_name(code) if code else gettext("face-down card"),
        sprite("cards"),
        code or "back",
    )


@register.simple_tag
@cache
def deck(picture: str, thickness: int, thickness_before: int | None = None) -> SafeString:
    """A stack of cards that rises with its thickness, with a seat's picture on the top one.

    The stack as it was before stands in for it while a war is chanted, to give nothing away.
    """
    if thickness_before not in (None, thickness):
        now, before = deck(picture, thickness), deck(picture, thickness_before)
        return format_html('{}<span class="before">{}</span>', now, before)
    if not thickness:
        return format_html(
            '<span class="gap">{}</span>', _decoration("pictures", picture, "picture")
        )
    heights = [DECK_BASE - DECK_LAYER * layer for layer in range(thickness)]
    return format_html(
        '<svg class="stack" viewBox="0 0 100 140" aria-hidden="true">{edges}'
        '<use href="{cards}#card-back" y="{top}"/>'
        '<use href="{pictures}#{picture}" x="26" y="{medallion}" width="48" height="48"/></svg>',
        edges=format_html_join(
            "", '<rect x="1" y="{}" width="98" height="139" rx="9"/>', ((y,) for y in heights[:-1])
        ),
        cards=sprite("cards"),
        top=heights[-1],
        pictures=sprite("pictures"),
        picture=picture,
        medallion=heights[-1] + 46,
    )


@register.simple_tag
@cache
def picture(name: str, css_class: str = "picture") -> SafeString:
    return _decoration("pictures", name, css_class)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return _decoration("icons", f"icon-{name}", "icon")


@register.simple_tag
def chart(held: Chart) -> SafeString:
    return render_to_string("partials/chart.html", {"chart": held})


def _decoration(sheet: str, symbol: str, css_class: str) -> SafeString:
    return format_html(
        '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>',
        css_class,
        sprite(sheet),
        symbol,
    )
