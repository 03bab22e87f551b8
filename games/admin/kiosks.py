"""The admin of kiosks."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games import rules
from games.forms.house_rules import HouseRulesForm
from games.models import GameSession, Kiosk, Length
from games.text.house_rules import WORDING
from games.text.refusals import REFUSALS
from games.text.voice import grouped

from .kiosk_reports import KioskReports
from .wording import rule_in_words


class KioskForm(HouseRulesForm, forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Kiosk
        fields = (
            "title", "slug", "preset", "length", "most_players", "asks", "level", "layout", "sound",
            "idle_seconds",
        )  # fmt: skip
        error_messages = {NON_FIELD_ERRORS: REFUSALS}
        help_texts = {
            "title": _("Shown on the start screen."),
            "length": format_lazy(
                _(
                    "Quick ends with round {quick} and Medium with round {medium}. Full plays to "
                    "the end. A round limit below takes its place."
                ),
                quick=Length.QUICK.round_limit,
                medium=Length.MEDIUM.round_limit,
            ),
            "most_players": format_lazy(
                _("From 1 to {most}. One player gets the computer."), most=rules.MAX_PLAYERS
            ),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for rule, value in self.instance.rule_overrides.items():
            self.initial[rule] = rules.format_rule(value)

    def clean(self) -> dict[str, Any] | None:
        self.instance.rule_overrides = self.rule_overrides()  # For `Kiosk.clean` to try dealing.
        return super().clean()


@admin.register(Kiosk)
class KioskAdmin(KioskReports):
    form = KioskForm
    list_display = (
        "title", "screen", "preset", "length", "most_players", "asks", "sound", "played_here",
    )  # fmt: skip
    readonly_fields = ("screen", "played_here", "departures")
    view_on_site = False  # `screen` is that link.

    def get_fieldsets(self, request: HttpRequest, obj: Kiosk | None = None) -> Any:
        may_edit = obj is None or self.has_change_permission(request, obj)
        return [
            (None, {"fields": ["title", "slug", *(["screen", "played_here"] if obj else [])]}),
            (_("Games"), {"fields": ["preset", "length", "most_players", "asks", "level"]}),
            (_("The tablet"), {"fields": ["layout", "sound", "idle_seconds"]}),
            (
                _("House rules"),
                {
                    "description": _("A rule that is left “As usual” follows the preset."),
                    "fields": list(WORDING) if may_edit else ["departures"],
                },
            ),
        ]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        kwargs["fields"] = KioskForm.Meta.fields  # The form adds the house rules' fields itself.
        return super().get_form(request, *args, **kwargs)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A kiosk that has games can't be deleted. Django would load and list them all."""
        if count := GameSession.objects.filter(kiosk__in=objs).count():
            played = ngettext("%(count)s game played there", "%(count)s games played there", count)
            return [], {}, set(), [played % {"count": grouped(count)}]
        return super().get_deleted_objects(objs, request)

    @admin.display(description=_("Screen"), ordering="slug")
    def screen(self, kiosk: Kiosk) -> str:
        return format_html('<a href="{0}" target="_blank">{0}</a>', kiosk.get_absolute_url())

    @admin.display(description=_("Played here"))
    def played_here(self, kiosk: Kiosk) -> str:
        games = reverse("admin:games_gamesession_changelist", query={"kiosk": kiosk.pk})
        answers = reverse("admin:games_kiosk_answers", args=[kiosk.pk])
        links = [(games, _("See its games")), (answers, _("See its answers"))]
        return format_html_join(" · ", '<a href="{}">{}</a>', links)

    @admin.display(description=_("Unlike the preset"))
    def departures(self, kiosk: Kiosk) -> str:
        chosen = ((WORDING[rule], value) for rule, value in kiosk.rule_overrides.items())
        lines = (rule_in_words(rule.label, rule.describe(value)) for rule, value in chosen)
        return "\n".join(lines) or "–"
