"""A language's catalogue: `django.po` to edit, and `django.mo` for Django to read."""

import io
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_language, to_locale

from .marked import ROOT, forms_of

LOCALES = ROOT / "games" / "locale"


def translated_languages() -> list[str]:
    return sorted(to_language(path.parts[-3]) for path in LOCALES.glob("*/LC_MESSAGES/django.po"))


def file_of(language: str) -> Path:
    return LOCALES / to_locale(language) / "LC_MESSAGES" / "django.po"


def read(language: str) -> Catalog:
    """A language that has none yet gets an empty one, with its plural forms."""
    if file_of(language).exists():
        with file_of(language).open("rb") as file:
            return read_po(file, abort_invalid=True)
    now = datetime.now(UTC)
    return Catalog(
        to_locale(language),
        header_comment="# Model-made. No native speaker has checked it. See docs/languages.md.",
        project="War",
        version="1",
        msgid_bugs_address="none",
        last_translator="a language model",
        language_team="none",
        creation_date=now,
        revision_date=now,
        fuzzy=False,
    )


def update(catalogue: Catalog, texts: Iterable[Message]) -> None:
    """Make it hold just these texts, in this order, and keep their translations."""
    before = {key_of(message): message for message in catalogue if message.id}
    for message in before.values():
        catalogue.delete(message.id, message.context)
    for text in texts:
        message = text.clone()
        message.string = ("",) * catalogue.num_plurals if text.pluralizable else ""
        if old := before.get(key_of(text)):
            message.string, message.user_comments = old.string, old.user_comments
            message.flags |= old.flags & {"fuzzy"}
        catalogue[message.id] = message


def key_of(message: Message) -> tuple[str | None, ...]:
    return (message.context, *forms_of(message))


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def write(language: str, catalogue: Catalog) -> None:
    path = file_of(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(language)))
