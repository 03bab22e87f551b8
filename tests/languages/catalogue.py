"""Every marked text, found as `makemessages` finds it but with no gettext program."""

import io
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation import templatize

ROOT = Path(__file__).parents[2]
SOURCES = sorted(
    path
    for package in ("games", "war_site")
    for path in (ROOT / package).rglob("*.py")
    if "migrations" not in path.parts
)
TEMPLATES = sorted((ROOT / "templates").rglob("*.html"))
SCRIPTS = sorted((ROOT / "static" / "js").rglob("*.js"))

MARKERS = {"_": None, "gettext_noop": None} | {
    name + laziness: DEFAULT_KEYWORDS[name]
    for name in ("gettext", "ngettext", "pgettext", "npgettext")
    for laziness in ("", "_lazy")
}


def name_of(path):
    return str(path.relative_to(ROOT))


@cache
def marked_texts():
    catalogue = Catalog()
    for path in SOURCES + TEMPLATES:
        source = path.read_text(encoding="utf-8")
        if path in TEMPLATES:  # Without its indents, what Django makes of one reads as Python.
            source = "\n".join(map(str.strip, templatize(source).split("\n")))
        for line, text, _, context in extract("python", io.BytesIO(source.encode()), MARKERS):
            catalogue.add(text, context=context, locations=[(name_of(path), line)])
    return [message for message in catalogue if message.id]


def forms_of(message):
    """Its one text, or its singular and plural."""
    return message.id if message.pluralizable else (message.id,)
