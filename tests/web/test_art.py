"""The sprites hold every drawing that a page can ask for, and cards can be counted."""

import gzip
from itertools import product
from xml.etree import ElementTree

import pytest
from django.conf import settings

from games import rules

ART = settings.BASE_DIR / "static" / "art"
RANKS = (*map(str, range(1, 11)), "J", "Q", "K", "A")


def drawings(sprite):
    root = ElementTree.parse(ART / f"{sprite}.svg").getroot()
    return {part.get("id"): part for part in root.iter() if part.get("id")}


def test_every_card_is_drawn_with_its_index_both_ways_up():
    cards = drawings("cards")
    for rank, suit in product(RANKS, "CDHS"):
        indices = cards[f"card-{rank}{suit}"].findall(f"*[@href='#rank-{rank}']")
        assert [index.get("transform") for index in indices] == [None, "rotate(180 50 70)"]


def test_a_number_card_has_as_many_suit_marks_as_its_number():
    cards = drawings("cards")
    for number, suit in product(range(1, 11), "CDHS"):
        (pips,) = cards[f"card-{number}{suit}"].findall("{*}path")
        assert pips.get("d").count("M") == number


def test_every_animal_and_robot_has_every_mood():
    faces = product(("person", "computer"), range(12), ("", "-won", "-lost", "-war"))
    assert {f"{kind}-{seat}{mood}" for kind, seat, mood in faces} <= drawings("pictures").keys()


def test_every_preset_has_a_picture():
    assert {f"way-{preset}" for preset in rules.ALL_PRESETS} <= drawings("ways").keys()


@pytest.mark.parametrize("sprite", ["cards", "pictures", "ways"])
def test_a_sprite_holds_every_part_that_it_uses(sprite):
    root = ElementTree.parse(ART / f"{sprite}.svg").getroot()
    used = {use.get("href").removeprefix("#") for use in root.iterfind(".//{*}use")}
    assert used
    assert used <= drawings(sprite).keys()


def test_the_sprites_of_a_table_are_light():
    sprites = [(ART / f"{name}.svg").read_bytes() for name in ("cards", "pictures", "icons")]
    assert sum(len(gzip.compress(sprite)) for sprite in sprites) < 38_000
