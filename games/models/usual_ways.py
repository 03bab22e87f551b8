"""The way that War is usually played where each language is spoken."""

from django.utils.translation import get_language

from games import rules

USUAL_WAYS = {
    "es": "one_down",
    "fr": "one_down",
    "pl": "one_down",
    "ro": "razboi",
    "uk": "six_beats_ace",
}


def usual_way() -> str:
    """The preset to suggest to this reader. It is never what a request gets without asking."""
    return USUAL_WAYS.get(get_language() or "", rules.DEFAULT_PRESET)
