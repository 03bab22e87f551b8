"""Drawings: pieces of the SVG sprites in `static/art/`, and a game's chart."""

from functools import cache

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from games import rules
from games.models.characters import pictured_character
from games.presenters.table.chart import Chart
from games.text.cards import card_name

register = template.Library()

DECK_BASE = 6
DECK_LAYER = 2.4


@register.simple_tag
@cache
def sprite(name: str) -> str:
    return static(f"art/{name}.svg")


@register.simple_tag
def card(face: rules.Card | None = None) -> SafeString:
    """A card, face up with its name, or face down."""
    return _card(face or "back", card_name(face) if face else pgettext("card", "face-down card"))


@register.simple_tag
@cache
def bare_card(face: rules.Card | None = None) -> SafeString:
    """A card that something round it names."""
    return _decoration("cards", f"card-{face or 'back'}", "card")


@register.simple_tag
@cache
def deck(thickness: int) -> SafeString:
    """A stack of cards that rises with its thickness."""
    if not thickness:
        return SafeString('<span class="gap"></span>')
    heights = [round(DECK_BASE - DECK_LAYER * layer, 1) for layer in range(thickness)]
    edges = ((y,) for y in heights[:-1])
    return format_html(
        '<svg class="stack" viewBox="0 0 100 140" aria-hidden="true">{}'
        '<use href="{}#card-back" y="{}"/></svg>',
        format_html_join("", '<rect x="1" y="{}" width="98" height="139" rx="9"/>', edges),
        sprite("cards"),
        heights[-1],
    )


@register.simple_tag
@cache
def picture(name: str, css_class: str = "picture") -> SafeString:
    return _decoration("pictures", name, css_class)


@register.filter
def colour(picture: str) -> SafeString:
    """The class that gives an element the colour of this animal or robot."""
    return format_html("colour-{}", pictured_character(picture))


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return _decoration("icons", f"icon-{name}", "icon")


@register.simple_tag
def chart(held: Chart) -> SafeString:
    return render_to_string("partials/chart.html", {"chart": held})


@cache
def _card(face: str, name: str) -> SafeString:
    return format_html(
        '<svg class="card" viewBox="0 0 100 140" role="img" aria-label="{}">'
        '<use href="{}#card-{}"/></svg>',
        name,
        sprite("cards"),
        face,
    )


def _decoration(sheet: str, symbol: str, css_class: str) -> SafeString:
    return format_html(
        '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>',
        css_class,
        sprite(sheet),
        symbol,
    )
