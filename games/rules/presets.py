"""Named sets of house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from .errors import RulesError, quoted
from .house_rules import HouseRules, check_players, check_rule


@dataclass(frozen=True, slots=True)
class Preset:
    rules: HouseRules
    two_decks_from: int = 5


DEFAULT_PRESET = "classic"
PRESETS: Mapping[str, Preset] = {
    "classic": Preset(HouseRules()),
    "three_card_war": Preset(HouseRules(war_down=2)),
    "i_declare_war": Preset(
        HouseRules(extra_cards="remove", war_down=1, war_players="everyone", last_card="loses"),
        two_decks_from=7,
    ),
    "numbers_only": Preset(HouseRules(highest_rank=10)),
}


def preset_rules(
    preset: str, players: int, overrides: Mapping[str, Any] | None = None
) -> HouseRules:
    """A preset's rules for this many players, with any departures from it."""
    if not isinstance(preset, str) or preset not in PRESETS:
        raise RulesError(f"unknown preset {quoted(preset)}: choose from {', '.join(PRESETS)}")
    check_players(players)
    overrides = overrides or {}
    for name, value in overrides.items():
        check_rule(name, value)
    decks = 2 if players >= PRESETS[preset].two_decks_from else 1
    return replace(PRESETS[preset].rules, **{"decks": decks, **overrides})
