"""The game list's columns."""

from typing import Any

from django.contrib import admin
from django.db.models import F
from django.db.models.functions import Concat
from django.utils import dateformat, timezone
from django.utils.html import format_html

from games.models import GameSession
from games.text.voice import isolated
from games.text.words import counted

from .wording import departures, duration_in_words, status_in_words


@admin.display(description="When", ordering="created_at")
def when(game: GameSession) -> str:
    moment = timezone.localtime(game.created_at)
    return format_html("{} <span>{}</span>", dateformat.format(moment, "j M Y"), f"{moment:%H:%M}")


@admin.display(description="Players", ordering="names")
def names(game: GameSession) -> str:
    return ", ".join(map(isolated, game.names.split(", ")))


@admin.display(description="Seats", ordering="players")
def seats(game: GameSession) -> int:
    return game.players


@admin.display(description="Kiosk", ordering="kiosk__slug")
def kiosk_slug(game: GameSession) -> str | None:
    return game.kiosk.slug if game.kiosk else None


@admin.display(description="Rules", ordering="preset")
def rules_in_short(game: GameSession) -> str:
    if not (changed := departures(game)):
        return game.get_preset_display()
    return format_html(
        '{} <small title="{}">{}</small>',
        game.get_preset_display(),
        "\n".join(changed),
        counted(len(changed), "house rule"),
    )


@admin.display(description="Status", ordering=Concat("status", "reason"))
def status_badge(game: GameSession) -> str:
    kind = game.reason or game.status
    return format_html('<span class="badge {}">{}</span>', kind, status_in_words(game))


@admin.display(description="Winner", ordering="winner_name")
def winner(game: GameSession) -> str:
    return game.winner_name


@admin.display(description="Duration", ordering=F("duration").asc(nulls_first=True))
def play_time(game: GameSession) -> str | None:
    return None if game.duration is None else duration_in_words(game.duration)


COLUMNS: tuple[Any, ...] = (
    when, names, seats, "mode", kiosk_slug, rules_in_short, status_badge, winner, "rounds", "wars",
    play_time,
)  # fmt: skip
LISTED_FIELDS = (
    "created_at", "names", "players", "mode", "kiosk", "preset", "house_rules", "status", "reason",
    "winner_name", "rounds", "wars", "duration",
)  # fmt: skip
