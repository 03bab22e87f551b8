from collections.abc import Mapping

from django.db import models

from games import rules
from games.simulation.lengths import ROUND_LIMITS


class Mode(models.TextChoices):
    COMPUTER = "computer", "Against the computer"
    SHARED = "shared", "On one device"
    ONLINE = "online", "On separate devices"


class Status(models.TextChoices):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"


class Layout(models.TextChoices):
    FLAT = "flat", "Lying flat, with players all round"
    UPRIGHT = "upright", "Upright, facing one way"


class Length(models.TextChoices):
    QUICK = "quick"
    MEDIUM = "medium"
    FULL = "full"

    @property
    def round_limit(self) -> int | None:
        return ROUND_LIMITS[self.value]

    def house_rules(
        self, preset: str, players: int, overrides: Mapping[str, rules.RuleValue] | None = None
    ) -> rules.HouseRules:
        """A preset's rules at this length. A round limit among the overrides takes its place."""
        chosen = {"round_limit": self.round_limit, **(overrides or {})}
        return rules.preset_rules(preset, players, chosen)


class StandIn(models.TextChoices):
    """Why the computer is playing a person's seat."""

    ASKED = "asked", "Its player asked"
    ABSENT = "absent", "Its player was away"


class Reaction(models.TextChoices):
    NUDGE = "nudge", "Your turn!"
    WAVE = "wave", "Hello!"
    CLAP = "clap", "Well played!"
    LAUGH = "laugh", "Ha ha!"
    WOW = "wow", "Wow!"
    HEART = "heart", "This is fun!"


PRESET_NAMES = {
    "classic": "Classic",
    "three_card_war": "Three-card war",
    "i_declare_war": "I declare war",
    "numbers_only": "Numbers only",
}

ENDING_NAMES = {
    rules.Reason.ALL_CARDS.value: "Won all the cards",
    rules.Reason.EXHAUSTED.value: "Everyone ran out",
    rules.Reason.ROUND_LIMIT.value: "Round limit",
    rules.Reason.CYCLE.value: "Repeated position",
    rules.Reason.STOPPED.value: "Stopped early",
    rules.Reason.ABANDONED.value: "Abandoned",
}
