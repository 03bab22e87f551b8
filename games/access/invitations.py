"""The two ways into a lobby: a long key for links, and a short code for reading aloud."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

# No vowels, so a code spells no word, and no pair that looks alike, such as 5 and S or 8 and B.
CODE_ALPHABET = "34679CDFHJKMNPRTWX"
CODE_LENGTH = 8
_EARLIER_CODE_LENGTH = 6  # A lobby that an earlier release opened may still have one.
KEY_BYTES = 16
LONGEST_PASTED = 2000  # Normalising far longer text can take seconds.

# Cyrillic and Greek capitals that are drawn like ours, by their names in Unicode.
_LOOK_ALIKES = {
    "CYRILLIC": {
        "ES": "C", "EN": "H", "JE": "J", "KA": "K", "EM": "M", "ER": "P", "TE": "T", "WE": "W",
        "HA": "X", "ZE": "3", "BE": "6",
    },
    "GREEK": {"ETA": "H", "KAPPA": "K", "MU": "M", "NU": "N", "RHO": "P", "TAU": "T", "CHI": "X"},
}  # fmt: skip
_AS_OURS = {
    ord(unicodedata.lookup(f"{script} CAPITAL LETTER {name}")): ours
    for script, letters in _LOOK_ALIKES.items()
    for name, ours in letters.items()
}
_KEY = f"[0-9A-F]{{{KEY_BYTES * 2}}}"
_HALF_CODE = f"[{CODE_ALPHABET}]{{{CODE_LENGTH // 2}}}"


def new_key() -> str:
    return secrets.token_hex(KEY_BYTES)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def is_key(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{KEY_BYTES * 2}}}", text) is not None


def read(pasted: str) -> str | None:
    """The key or else the code in whatever was typed or pasted, as it is stored, or None.

    That may be a link, or a whole message. `is_key` tells which of the two was found.
    """
    if len(pasted) > LONGEST_PASTED:
        return None
    text = _plain(pasted)
    unwrapped = "".join(text.split())  # A mail program may break a link over two lines.
    key = re.search(f"JOIN/({_KEY})", unwrapped) or re.search(rf"(?<![0-9A-F])({_KEY})", text)
    return key[1].lower() if key else _code_in(text.translate(_AS_OURS))


def spaced(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]} {code[half:]}"


def _plain(pasted: str) -> str:
    """In capitals and our digits, without a link's escapes or a chat app's invisible marks."""
    letters = unicodedata.normalize("NFKC", unquote(pasted)).upper()
    visible = (letter for letter in letters if unicodedata.category(letter) != "Cf")
    return "".join(str(unicodedata.decimal(letter, letter)) for letter in visible)


def _code_in(text: str) -> str | None:
    whole = re.sub(r"[\W_]", "", text.rpartition("JOIN/")[2])
    if len(whole) in (CODE_LENGTH, _EARLIER_CODE_LENGTH) and set(whole) <= set(CODE_ALPHABET):
        return whole
    among_words = re.findall(rf"\b({_HALF_CODE})\W?({_HALF_CODE})\b", text)
    return "".join(among_words[-1]) if among_words else None
