"""The game's name as a logo. It is drawn in English, and set in type in other languages."""

import textwrap

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language, pgettext

from .art import picture

register = template.Library()

WIDTH, HEIGHT = 300, 110
LETTER_WIDTH = 0.64  # Of a heavy letter, in ems.
NARROW = "ilt\N{NO-BREAK SPACE}"
MOST_ON_A_LINE = 11


@register.simple_tag
def wordmark() -> SafeString:
    # Translators: The game's usual name in your language.
    name = pgettext("the logo", "War!")
    if get_language() == "en":
        return picture("wordmark", "wordmark")
    lines = textwrap.wrap(name, MOST_ON_A_LINE, break_long_words=False)
    size = int(min(WIDTH / max(map(_ems, lines)), HEIGHT * 0.84 / len(lines)))
    first_baseline = round(HEIGHT / 2 + size * (0.85 - len(lines) / 2))
    placed = [(line, first_baseline + size * row) for row, line in enumerate(lines)]
    return render_to_string("partials/wordmark.html", {"lines": placed, "size": size})


def _ems(line: str) -> float:
    return LETTER_WIDTH * sum(0.6 if letter in NARROW else 1 for letter in line)
