"""One plain spelling for the many ways in which a name is typed, so that a search finds them all.

It is stored, because neither SQLite nor a plain PostgreSQL can ignore accents in every script.
"""

import re
import unicodedata
from collections.abc import Iterable

# Some ligatures stand for whole phrases, and PostgreSQL limits the size of a row in an index.
_MOST_BYTES = 96

_UNSEEN = ("Mn", "Me", "Cf")  # Accents, vowel points, joiners and marks of direction.
_QUOTES = "'`´ʻʼ‘’‚‛′‹›׳" + '"“”„‟«»「」״'  # noqa: RUF001
# Unicode has no plainer form of these.
_LETTERS = dict(zip("łøđðħı", "loddhi", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
_WITHOUT_QUOTES = str.maketrans("", "", _QUOTES)
_PLAIN_LETTERS = str.maketrans(_LETTERS)
_BETWEEN_WORDS = re.compile(r"[\s,.;:!?()\u05be\u2010-\u2015-]+")


def plain(text: str) -> str:
    """Without case, accents, quotes or punctuation: "Zoë O’Neil-Smith" is "zoe oneil smith"."""
    apart = unicodedata.normalize("NFKD", text.translate(_WITHOUT_QUOTES)).casefold()
    letters = "".join(letter for letter in apart if unicodedata.category(letter) not in _UNSEEN)
    letters = unicodedata.normalize("NFC", letters.translate(_WITHOUT_QUOTES | _PLAIN_LETTERS))
    words = _BETWEEN_WORDS.sub(" ", letters).strip()
    return words.encode()[:_MOST_BYTES].decode(errors="ignore")


def searchable(names: Iterable[str]) -> str:
    """No plain spelling holds a comma, so no search can match across two names."""
    return ",".join(map(plain, names))
