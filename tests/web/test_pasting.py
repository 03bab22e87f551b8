"""Invitations and codes, as messages and keyboards really deliver them."""

import pytest

from games.access import invitations

KEY, CODE = "0123456789abcdef" * 2, "CHKM34PX"
LINK = f"https://war.example.org/join/{KEY}/"
CYRILLIC = "\u0421\u041d\u041a\u041c \u04174\u0420\u0425"
KEYS = [
    KEY, LINK, LINK.upper(), f"({LINK}),", f"{LINK[:-1]}!", f"{LINK}%20", f"{LINK[:-1]}and",
    f"Come and play War! {LINK} See you at 3", f"\u200e{LINK[:40]}\u200b{LINK[40:]}",
    f"{LINK[:45]}\r\n{LINK[45:]}", f"{LINK}?fbclid={'f' * 40}",
    f"https://mail.example/?u=https%3A%2F%2Fwar.example.org%2Fjoin%2F{KEY}%2F",
]  # fmt: skip
CODES = [
    CODE, "chkm 34px.", " c h k m-3 4 p x ", "“CHKM–34PX”", "\uff23HKM\u300034PX", CYRILLIC,
    CYRILLIC.lower(), "CHKM \u0663\u0664PX", "The code is CHKM 34PX, Gran!",
    "http://192.168.1.20:8000/join/chkm34px/)",
]  # fmt: skip


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        *((pasted, KEY) for pasted in KEYS),
        *((pasted, CODE) for pasted in CODES),
        ("cdf 347.", "CDF347"),
        *((pasted, None) for pasted in ("", "Ada", "CHKM 34P", LINK[:-3], "\0", "C" * 5000)),
    ],
)
def test_what_was_meant_is_read(pasted, meant):
    assert invitations.read(pasted) == meant
