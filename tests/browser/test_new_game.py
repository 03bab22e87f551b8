"""Choosing a way to play."""

import pytest
from playwright.sync_api import expect

from . import screens, states
from .test_accessibility import violations

NEW = "/games/new/"
CROWDED = f"{NEW}?mode=shared&players=12&computer_3=on&asks_0=on&preset=pick_your_card&score=sum"
SMALL_TARGETS = """(targets) => targets
    .filter((target) => target.getClientRects().length)
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 48)
    .map((target) => target.outerHTML)"""


def pick(page, *choices):
    for choice in choices:
        page.click(f"[for={choice}]")


def test_the_estimate_is_right_after_back(page):
    page.goto(f"{NEW}?players=8")
    for_eight = page.inner_text("#estimate-full")
    page.goto(NEW)
    page.route("**/lengths/*", lambda route: route.abort())  # So the page never heard of the eight.
    pick(page, "players-8")
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.locator("#table")).to_be_visible()
    page.unroute_all()

    page.go_back()

    expect(page.locator("#players-8")).to_be_checked()
    expect(page.locator("#estimate-full")).to_have_text(for_eight)


def test_the_address_and_the_copied_link_hold_the_set_up(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(NEW)
    page.fill("#id_name_0", "Mia")
    pick(page, "preset-adding", "id_asks_0")
    link = f"{NEW}?mode=computer&players=2&preset=adding&length=full&asks_0=on"
    expect(page).to_have_url(link)

    page.get_by_text("A link to this set-up").click()
    page.get_by_role("button", name="Copy link").click()

    expect(page.get_by_role("status")).to_contain_text("Copied!")
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_house_rules_follow_the_preset_and_a_clash_is_explained_at_once(page):
    page.goto(NEW)
    page.get_by_text("House rules", exact=True).click()
    page.select_option("#id_score", "sum")
    expect(page.get_by_role("alert")).to_contain_text("unless won cards are put aside")

    pick(page, "preset-once_through")

    expect(page.get_by_role("alert")).to_be_empty()
    expect(page.locator("#id_war_down option:checked")).to_have_text("1 card")
    expect(page.locator("#id_score")).to_have_value("sum")


def test_the_level_shows_only_where_the_computer_chooses(page):
    page.goto(NEW)
    level = page.get_by_role("group", name="How does the computer play?")
    expect(level).to_be_hidden()
    pick(page, "preset-pick_your_card")
    expect(level).to_be_visible()
    pick(page, "mode-shared")
    expect(level).to_be_hidden()


@pytest.mark.parametrize(("mode", "people"), [("computer", 1), ("shared", 2), ("online", 3)])
def test_without_scripts_each_person_can_be_set_to_say_who_won(new_page, mode, people):
    page = new_page(java_script_enabled=False)
    page.goto(f"{NEW}?computer_1=on")
    pick(page, f"mode-{mode}", "players-3")

    expect(page.get_by_role("checkbox", name="Says who won")).to_have_count(people)
    expect(page.locator("[for=level-clever]")).to_be_visible()


@pytest.mark.parametrize("asked", ["", "flat"])
def test_a_mouse_means_upright_unless_the_link_says_otherwise(page, asked):
    page.goto(f"{NEW}?mode=shared&layout={asked}")
    expect(page.locator("#id_layout")).to_have_value(asked or "upright")


def test_on_a_phone_the_form_is_under_two_screens_and_can_deal_from_the_first(new_page):
    page = new_page(screens.PHONE)
    page.goto(NEW)

    assert page.evaluate("document.documentElement.scrollHeight") < 2 * screens.PHONE[1]
    expect(page.get_by_role("button", name="Deal the cards")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("address", ["/", CROWDED])
def test_it_fits_with_large_targets_and_large_text(page, address):
    states.home_of_a_crowd()
    page.goto(address)
    for text in ("100%", "200%"):
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text)
        for width, height in screens.SIZES:
            page.set_viewport_size({"width": width, "height": height})

            assert page.evaluate("document.documentElement.scrollWidth") == width, text
            targets = "a, button, summary, select, [type=text], .tile, .head, .switch, .tick"
            assert page.eval_on_selector_all(targets, SMALL_TARGETS) == []


@pytest.mark.thorough
def test_axe_finds_nothing_in_a_crowded_form_with_a_clash(page):
    page.goto(CROWDED)
    page.get_by_text("A link to this set-up").click()
    assert not violations(page)


def test_people_are_seated_by_a_tap_and_no_two_have_one_animal(page):
    page.goto(states.new_game_of_a_family())
    page.get_by_role("button", name="Mia").click()
    page.get_by_role("button", name="Dad").click()
    expect(page.locator("#mode-shared")).to_be_checked()

    page.locator(".portrait summary").first.click()
    page.get_by_role("radio", name="Bear").click()  # It was Dad's.

    expect(page.locator(".player").nth(1)).to_contain_class("colour-10")
    expect(page.locator(".portrait[open]")).to_have_count(0)
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.locator("#seat-0.colour-8")).to_contain_text("Mia")
    expect(page.locator("#seat-1.colour-10")).to_contain_text("Dad")
