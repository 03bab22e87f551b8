"""Short wordings that the admin's pages share."""

from datetime import timedelta

from games.models import GameSession
from games.text.house_rules import rule_lines


def duration_in_words(duration: timedelta) -> str:
    """In its two largest units: "45 s", "3 min 20 s", "2 h 5 min"."""
    minutes, seconds = divmod(round(duration.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours:,} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def status_in_words(game: GameSession) -> str:
    return game.get_reason_display() or game.get_status_display()


def departures(game: GameSession) -> list[str]:
    """How a game's house rules differ from its preset."""
    return [
        f"{line.label}: {line.value}"
        for line in rule_lines(game.preset, game.players, game.house_rules)
        if line.departs
    ]
