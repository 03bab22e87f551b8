"""Fit, overlap and the size of things to tap, from a small phone to a wall screen."""

from itertools import combinations

import pytest

from games.models import Layout, Mode
from tests.factories import make_game, play, triple_war

from . import screens, states
from .playing import expect_flip

PARTS = """.toolbar .tool, .progress, .news, .prompt, .plate, .hand, .open .card, .help, .answer,
    .pot:not(.past) :is(.mat, .fan, .bystanders)"""
CONTROLS = "a, button, summary, select, input:not([type=radio], [type=checkbox]), label:has(input)"
# Where cards are chosen, the open cards are what is tapped.
IS_TURNED = "#table:not(.choosing) button.deck"
CONTROLS_IN_USE = f":is({CONTROLS}):not(.deck), {IS_TURNED}"
SLACK = 1


def boxes(page, selector):
    return page.eval_on_selector_all(
        selector,
        """(all) => all.filter((p) => p.checkVisibility({ visibilityProperty: true })).map((p) => ({
            ...p.getBoundingClientRect().toJSON(),
            name: `${p.closest(".seat, .play")?.id ?? ""} ${p.id} ${p.classList}`,
        }))""",
    )


def overlaps(found):
    return [
        (a["name"], b["name"])
        for a, b in combinations(found, 2)
        if min(a["right"], b["right"]) - max(a["left"], b["left"]) > SLACK
        and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > SLACK
    ]


def off_screen(found, size):
    return [
        box["name"]
        for box in found
        if min(box["left"], box["top"]) < -SLACK
        or box["right"] > size[0] + SLACK
        or box["bottom"] > size[1] + SLACK
    ]


def overflowing(page, selector):
    return page.eval_on_selector_all(
        selector,
        """(parts) => parts
            .filter((p) => p.scrollHeight > p.clientHeight + 2 || p.scrollWidth > p.clientWidth + 2)
            .map((part) => part.tagName + part.className)""",
    )


def smaller_than(pixels, found):
    return [box["name"] for box in found if min(box["width"], box["height"]) < pixels - 0.1]


def each_size(page, sizes=screens.SIZES):
    for size in sizes:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        yield size


def faults_of_table(page, size):
    parts, decks = boxes(page, PARTS), boxes(page, "button.deck")
    return [
        *overlaps(parts),
        *overlaps(decks),
        *off_screen(parts + decks, size),
        *overflowing(page, "html, .told"),
        *smaller_than(48, boxes(page, CONTROLS_IN_USE)),
        *smaller_than(104, boxes(page, IS_TURNED) if len(decks) == 1 else []),
    ]


@pytest.mark.parametrize("state", states.TABLES)
def test_a_table_fits_and_nothing_overlaps(new_page, state):
    page = new_page(reduced_motion="reduce")
    page.goto(state())
    faults = {size: found for size in each_size(page) if (found := faults_of_table(page, size))}
    assert not faults


@pytest.mark.parametrize("state", states.FULL_SCREENS)
def test_a_full_screen_fits(new_page, state):
    page = new_page(reduced_motion="reduce")
    page.goto(state())
    for size in each_size(page):
        controls = boxes(page, ".afterwards .button, .welcome button")
        parts = controls + boxes(page, ".verdict, .podium :is(.picture, p)")
        assert not overflowing(page, "html, .welcome button"), size
        assert not overlaps(parts) + smaller_than(48, controls) + off_screen(parts, size), size


@pytest.mark.parametrize("state", states.PAGES)
def test_a_page_never_scrolls_sideways_and_has_large_controls(page, state):
    page.goto(state())
    page.evaluate("document.querySelector('main details')?.setAttribute('open', '')")
    for size in each_size(page, [screens.SMALL_PHONE, screens.TABLET]):
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        assert not smaller_than(48, boxes(page, CONTROLS))


@pytest.mark.parametrize("players", range(2, 13))
def test_every_number_of_seats_fits_through_a_triple_war(new_page, players):
    page = new_page(reduced_motion="reduce")
    tablets = [screens.TABLET, screens.sideways(screens.TABLET)]
    least = 104 if players <= 4 else 80 if players <= 8 else 48
    tables = [
        ({"mode": Mode.COMPUTER}, [screens.SMALL_PHONE, screens.sideways(screens.PHONE)]),
        ({"mode": Mode.SHARED, "layout": Layout.FLAT}, tablets),
        ({"mode": Mode.SHARED, "layout": Layout.UPRIGHT}, tablets),
    ]
    for options, sizes in tables:
        page.goto(states.at(play(triple_war(players=players, **options), 4)))
        for size in each_size(page, sizes):
            assert not faults_of_table(page, size), (options, size)
            assert not smaller_than(least, boxes(page, "button.deck")), (options, size)


@pytest.mark.parametrize("size", [screens.SMALL_PHONE, screens.PHONE, screens.TABLET])
@pytest.mark.parametrize("players", [2, 8])
def test_the_deck_stays_under_the_finger(visit, players, size):
    page = visit(triple_war(players=players), size)
    places = []
    for number in range(1, 7):
        places += [{**box, "name": ""} for box in boxes(page, "#deck-0")]
        page.keyboard.press("Space")
        expect_flip(page, number)
    assert places == [places[0]] * 6


def test_zoomed_far_in_the_table_scrolls_only_downwards(visit):
    page = visit(make_game(players=4), (320, 256))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert not overlaps(boxes(page, PARTS))
    assert page.evaluate("getComputedStyle(document.querySelector('.room')).touchAction") == "auto"
