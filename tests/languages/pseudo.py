"""A made-up language: "⟦Ţáþ ýóúŕ ðéçķ!⟧". Whatever is left in plain letters wasn't marked.

Brackets show where each of our texts begins and ends. One with a context gets ⟪ and ⟫.
"""

import re
from pathlib import Path
from string import ascii_lowercase

import django
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from scripts.translations.marked import forms_of, marked_texts

PSEUDO = "qps"  # The code that is reserved for such a language.
OPENING, CLOSING = "⟦⟪", "⟧⟫"

_ACCENTED = "áƀçðéƒĝĥîĵķļḿñóþɋŕšţúṽŵẋýž"
_ACCENTS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _ACCENTED + _ACCENTED.upper())
_NOT_WORDS = re.compile(r"(%%|%(?:\(\w+\))?[.\d]*[a-z]|\{\w*\}|<[^>]*>|&\w+;)")
_DJANGOS_OWN = ("conf", "contrib/admin", "contrib/auth", "contrib/humanize")


def accented(text):
    parts = _NOT_WORDS.split(text)
    parts[::2] = (words.translate(_ACCENTS) for words in parts[::2])
    return "".join(parts)


def write_pseudo_language(folder):
    """Make `folder` one for `LOCALE_PATHS`."""
    catalogue = Catalog(locale="en", fuzzy=False)  # For its plural forms.
    for part in _DJANGOS_OWN:
        english = Path(django.__file__).parent / part / "locale/en/LC_MESSAGES/django.po"
        with english.open("rb") as file:
            for message in read_po(file):
                if message.id:
                    _translate(catalogue, message, "{}")
    for message in marked_texts():
        _translate(catalogue, message, "⟪{}⟫" if message.context else "⟦{}⟧")
    compiled = folder / PSEUDO / "LC_MESSAGES" / "django.mo"
    compiled.parent.mkdir(parents=True)
    with compiled.open("wb") as file:
        write_mo(file, catalogue)


def _translate(catalogue, message, frame):
    forms = [frame.format(accented(form)) for form in forms_of(message)]
    catalogue.delete(message.id, message.context)
    catalogue.add(message.id, forms if message.pluralizable else forms[0], context=message.context)
