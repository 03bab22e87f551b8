"""The tables of release 1.0.0, which never grow. `HOUSE_RULES` and `ALL_PRESETS` are whole.

Programs walk these beside `spelled_out()`, and expect of each game in them that the highest card
takes the pot.
"""

from collections.abc import Mapping, Sequence

from .house_rules import ALWAYS_SPELLED_OUT, HOUSE_RULES, RuleValue
from .presets import ALL_PRESETS, Preset

ALLOWED: Mapping[str, Sequence[RuleValue]] = {
    **{name: HOUSE_RULES[name].values for name in ALWAYS_SPELLED_OUT},
    "lowest_rank": range(2, 15),
    "pickup": ("shuffle", "won_pile", "seat_order", "winner_first", "winner_last"),
}
NULLABLE = frozenset({"joker_value", "round_limit"})
PRESETS: Mapping[str, Preset] = {
    name: ALL_PRESETS[name]
    for name in ("classic", "three_card_war", "i_declare_war", "numbers_only")
}
