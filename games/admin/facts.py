"""What a question was about, as a child would write it: 8 > 3, or 4 + 5 = 9."""

from django.utils.translation import pgettext_lazy

from games.models import Topic
from games.text.voice import listed

_CARDS_COMPARED = (Topic.HIGHEST, Topic.LOWEST, Topic.UPSET)
_LETTERS = {
    11: pgettext_lazy("the letter on a jack", "J"),
    12: pgettext_lazy("the letter on a queen", "Q"),
    13: pgettext_lazy("the letter on a king", "K"),
    14: pgettext_lazy("the letter on an ace", "A"),
    15: "★",  # Only a joker is higher.
}


def axis_label(topic: Topic, value: int) -> str:
    """Cards that are compared go by their letters, and those in a sum by their values."""
    return str(_LETTERS.get(value, value) if topic in _CARDS_COMPARED else value)


def fact_in_signs(topic: Topic, low: int, high: int) -> str:
    less, more = axis_label(topic, low), axis_label(topic, high)
    match topic:
        case Topic.SUM:
            return f"{less} + {more} = {low + high}"
        case Topic.DIFFERENCE:
            return f"{more} \N{MINUS SIGN} {less} = {high - low}"
        case Topic.PRODUCT:
            return f"{less} × {more} = {low * high}"
        case _ if low == high:
            return f"{less} = {more}"
        case Topic.UPSET:
            return listed([less, more])
        case Topic.LOWEST | Topic.LOWEST_TOTAL:
            return f"{less} < {more}"
    return f"{more} > {less}"
