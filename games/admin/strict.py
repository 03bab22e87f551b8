"""A base for admins that takes only the input that their own pages send."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest, ValidationError
from django.db.models import ManyToManyField, Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

MAX_SEARCH_LENGTH = 300


def check_ids(model: type[Model], typed: Iterable[str]) -> None:
    """Django hands chosen ids to the database unchecked, and SQLite fails on a huge one."""
    for pk in typed:
        model._meta.pk.run_validators(model._meta.pk.to_python(pk))


class StrictMultipleChoiceField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def clean(self, value: Any) -> Any:
        assert self.queryset is not None
        check_ids(self.queryset.model, value or ())
        return super().clean(value)


class StrictAdmin(ModelAdmin):
    allowed_lookups: tuple[str, ...] = ()
    formfield_overrides = {ManyToManyField: {"form_class": StrictMultipleChoiceField}}

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows any lookup on a model's own fields, such as `?seed__startswith=a`."""
        return lookup in self.allowed_lookups and "\0" not in value

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        try:
            check_ids(self.model, request.POST.getlist(ACTION_CHECKBOX_NAME))
        except ValidationError:
            raise BadRequest("Something that is not an id was selected.") from None
        title = capfirst(self.opts.verbose_name_plural)  # Not "Select kiosk to change".
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def get_action_choices(self, request: HttpRequest, default_choices: Any = None) -> Any:
        return super().get_action_choices(request, [("", gettext("Choose what to do"))])

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if len(search_term) <= MAX_SEARCH_LENGTH:
            return self.search(request, queryset, search_term)
        too_long = ngettext(
            "A search can be at most %(count)s character long.",
            "A search can be at most %(count)s characters long.",
            MAX_SEARCH_LENGTH,
        )
        self.message_user(request, too_long % {"count": MAX_SEARCH_LENGTH}, "error")
        return queryset.none(), False

    def search(
        self, request: HttpRequest, queryset: QuerySet[Any], term: str
    ) -> tuple[QuerySet[Any], bool]:
        return super().get_search_results(request, queryset, term)
