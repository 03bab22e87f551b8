from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models.characters import ANIMAL_CODES


class AnimalField(forms.TypedChoiceField):
    """An optional animal, by its English name. It cleans to a character's number, or None."""

    default_error_messages = {"invalid_choice": _("Please pick one of the pictures.")}

    def __init__(self, **kwargs: Any) -> None:
        choices = [(code, code) for code in ANIMAL_CODES]
        super().__init__(
            choices=choices, coerce=ANIMAL_CODES.index, empty_value=None, required=False, **kwargs
        )

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()
