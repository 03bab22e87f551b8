"""The two ways into a lobby: a long key for links, and a short code for reading aloud."""

import re
import secrets
import unicodedata

# No vowels, so a code spells no word, and no pair that looks alike, such as 5 and S or 8 and B.
CODE_ALPHABET = "34679CDFHJKMNPRTWX"
CODE_LENGTH = 8
_EARLIER_CODE_LENGTH = 6  # A lobby that an earlier release opened may still have one.
KEY_BYTES = 16
_LONGEST_TYPED = 100  # Normalising far longer text can take seconds.


def new_key() -> str:
    return secrets.token_hex(KEY_BYTES)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def is_key(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{KEY_BYTES * 2}}}", text) is not None


def read_code(typed: str) -> str | None:
    """The code that was meant, whatever its case, spaces and dashes. None if it can't be one."""
    if len(typed) > _LONGEST_TYPED:
        return None
    code = re.sub(r"[\s\u2010-\u2015-]", "", unicodedata.normalize("NFKC", typed)).upper()
    is_code = len(code) in (CODE_LENGTH, _EARLIER_CODE_LENGTH) and set(code) <= set(CODE_ALPHABET)
    return code if is_code else None


def spaced(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]} {code[half:]}"
