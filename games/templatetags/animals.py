"""Choosing an animal by tapping it. A page that does needs `css/animals.css`."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django import template

from games.models.characters import ANIMAL_CODES, ANIMALS, CHARACTERS, character_picture
from games.text.voice import own_name

register = template.Library()


class Animal(NamedTuple):
    code: str
    name: str
    picture: str
    is_chosen: bool
    is_taken: bool


@register.inclusion_tag("partials/animal_picker.html")
def animal_picker(
    name: str = "picture",
    chosen: int | None = None,
    taken: Collection[int] = (),
    prefix: str = "",
    submits: bool = False,
) -> dict[str, Any]:
    """Radios for an `AnimalField` or, where one tap `submits`, buttons."""
    animals = [
        Animal(
            code=ANIMAL_CODES[each],
            name=own_name(ANIMALS[each]),
            picture=character_picture(each, is_computer=False),
            is_chosen=each == chosen,
            is_taken=each != chosen and each in taken,
        )
        for each in CHARACTERS
    ]
    return {"name": name, "prefix": prefix or name, "animals": animals, "submits": submits}
