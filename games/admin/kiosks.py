"""The admin of kiosks."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games import rules
from games.forms.house_rules import HouseRulesForm
from games.models import GameSession, Kiosk, Length
from games.text.house_rules import WORDING
from games.text.words import counted

from .strict import StrictAdmin


class KioskForm(HouseRulesForm, forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Kiosk
        fields = (
            "title", "slug", "preset", "length", "most_players", "layout", "sound", "idle_seconds",
        )  # fmt: skip
        help_texts = {
            "title": "Shown on the start screen.",
            "length": f"Quick is {Length.QUICK.round_limit} rounds, "
            f"Medium is {Length.MEDIUM.round_limit} and Full plays to the end. "
            "A round limit below takes its place.",
            "most_players": f"From 1 to {rules.MAX_PLAYERS}. One player gets the computer.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for rule, value in self.instance.rule_overrides.items():
            self.initial[rule] = rules.format_rule(value)

    def clean(self) -> dict[str, Any] | None:
        self.instance.rule_overrides = self.rule_overrides()  # For `Kiosk.clean` to try dealing.
        return super().clean()


@admin.register(Kiosk)
class KioskAdmin(StrictAdmin):
    form = KioskForm
    list_display = ("title", "screen", "preset", "length", "most_players", "sound", "played_here")
    readonly_fields = ("screen", "played_here", "departures")
    view_on_site = False  # `screen` is that link.

    def get_fieldsets(self, request: HttpRequest, obj: Kiosk | None = None) -> Any:
        may_edit = obj is None or self.has_change_permission(request, obj)
        return [
            (None, {"fields": ["title", "slug", *(["screen", "played_here"] if obj else [])]}),
            ("Games", {"fields": ["preset", "length", "most_players"]}),
            ("The tablet", {"fields": ["layout", "sound", "idle_seconds"]}),
            (
                "House rules",
                {
                    "description": "A rule that is left “As usual” follows the preset.",
                    "fields": list(rules.ALLOWED) if may_edit else ["departures"],
                },
            ),
        ]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        kwargs["fields"] = KioskForm.Meta.fields  # The form adds the house rules' fields itself.
        return super().get_form(request, *args, **kwargs)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A kiosk that has games can't be deleted. Django would load and list them all."""
        if count := GameSession.objects.filter(kiosk__in=objs).count():
            return [], {}, set(), [f"{counted(count, 'game')} played there"]
        return super().get_deleted_objects(objs, request)

    @admin.display(description="Screen", ordering="slug")
    def screen(self, kiosk: Kiosk) -> str:
        return format_html('<a href="{0}" target="_blank">{0}</a>', kiosk.get_absolute_url())

    @admin.display(description="Played here")
    def played_here(self, kiosk: Kiosk) -> str:
        games = reverse("admin:games_gamesession_changelist", query={"kiosk": kiosk.pk})
        return format_html('<a href="{}">See its games</a>', games)

    @admin.display(description="Unlike the preset")
    def departures(self, kiosk: Kiosk) -> str:
        chosen = ((WORDING[rule], value) for rule, value in kiosk.rule_overrides.items())
        return "; ".join(f"{rule.label}: {rule.describe(value)}" for rule, value in chosen) or "–"
