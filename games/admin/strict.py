"""A base for admins that takes only the input that their own pages send."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.views.main import ChangeList, ChangeListSearchForm
from django.core.exceptions import BadRequest, ValidationError
from django.core.validators import MaxLengthValidator
from django.db.models import ManyToManyField, Model
from django.http import HttpRequest, HttpResponse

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


class SearchForm(ChangeListSearchForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        too_long = f"A search can be at most {MAX_SEARCH_LENGTH} characters long."
        self.fields["q"].validators.append(MaxLengthValidator(MAX_SEARCH_LENGTH, too_long))


class StrictChangeList(ChangeList):
    search_form_class = SearchForm


class StrictAdmin(ModelAdmin):
    allowed_lookups: tuple[str, ...] = ()
    formfield_overrides = {ManyToManyField: {"form_class": StrictMultipleChoiceField}}

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return StrictChangeList

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows any lookup on a model's own fields, such as `?seed__startswith=a`."""
        return lookup in self.allowed_lookups and "\0" not in value

    def response_action(
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse | None:
        try:
            check_ids(self.model, request.POST.getlist(ACTION_CHECKBOX_NAME))
        except ValidationError:
            raise BadRequest("Something that is not an id was selected.") from None
        return super().response_action(request, *args, **kwargs)
