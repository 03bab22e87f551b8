"""What nobody should type, and a way to say exactly how each is to be answered."""

ODD_TEXT = {
    "blank": "",
    "space": " ",
    "newline": "\r\n",
    "negative": "-1",
    "zero": "0",
    "fraction": "1.5",
    "exponent": "1e9",
    "nan": "NaN",
    "null": "null",
    "true": "true",
    "past_32_bits": str(2**31),
    "past_64_bits": str(2**63),
    "endless": "9" * 5000,
    "last_day": "9999-12-31",
    "nul": "\0",
    "nul_inside": "a\0b",
    "superscript": "²",
    "arabic_three": "٣",
    "reversal": "\u202e",
    "noncharacter": "\ufffe",
    "emoji": "💥",
    "dotted_i": "İ",
    "percent": "%",
    "placeholders": "%s{0}",
    "parent": "../",
    "markup": "'\"<",
    "signs": "'\"%_\\ \u202e😀",
    "words": "a " * 140,
}
# Of a field that is sent twice, the last value counts.
ODD = ODD_TEXT | {"missing": [], "then_nul": ["1", "\0"], "then_one": ["", "1"]}


def some_odd(names):
    return {name: ODD[name] for name in names.split()}


def expected(odd, usual, exceptions=None):
    """The answer to each odd value, by its name. `exceptions` maps spaced names to theirs."""
    named = {name: answer for names, answer in (exceptions or {}).items() for name in names.split()}
    assert set(named) <= set(odd)
    return dict.fromkeys(odd, usual) | named


def answers(odd, send):
    return {name: send(value) for name, value in odd.items()}
