import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.models import Mode
from tests.factories import make_game, play, triple_war

from . import screens, states
from .playing import expect_flip, open_menu, press_space_until_the_end

# Beyond axe's defaults: WCAG 2.2's target size, and 7:1 contrast.
OPTIONS = {
    "resultTypes": ["violations"],
    "rules": {"target-size": {"enabled": True}, "color-contrast-enhanced": {"enabled": True}},
}


def violations(page):
    found = []
    for theme, (width, height) in [("light", screens.TABLET), ("dark", screens.PHONE)]:
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size({"width": width, "height": height})
        for violation in Axe().run(page, options=OPTIONS).response["violations"]:
            found += [(theme, violation["id"], node["html"]) for node in violation["nodes"]]
    return found


@pytest.mark.parametrize("state", states.ALL)
def test_axe_finds_nothing(new_page, state):
    page = new_page(reduced_motion="reduce")
    page.goto(state())
    assert not violations(page)


def test_axe_finds_nothing_in_the_menu(visit):
    page = visit(make_game(mode=Mode.SHARED, overrides={"war_down": 1}), reduced_motion="reduce")
    open_menu(page)
    page.get_by_text("Finish now").click()
    assert not violations(page)


def test_axe_finds_nothing_in_a_refused_form(page):
    page.goto("/games/new/")
    page.get_by_text("House rules", exact=True).click()
    page.fill("#id_round_limit", "0")
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.locator(".problems")).to_be_visible()
    assert not violations(page)


def test_one_live_region_says_each_flip(visit):
    page = visit(make_game(piles=["KC 7C 2C 9C", "4D 7D 2D 8D 3D"], overrides={"war_down": 1}))
    announcer = page.query_selector("#announcer")
    sentences = []
    for number in (1, 2, 3):
        page.keyboard.press("Space")
        expect_flip(page, number)
        sentences.append(announcer.text_content())
    assert sentences == [
        "Your king beats Bolt’s 4. You take 2 cards.",
        "You and Bolt tie with 7s. War!",
        "Your 9 beats Bolt’s 8. You take 6 cards.",
    ]
    expect(page.get_by_role("img", name="9 of clubs", exact=True)).to_be_visible()


def test_one_switch_plays_a_shared_game(visit):
    page = visit(make_game(mode=Mode.SHARED, players=3, overrides={"round_limit": 3}))
    press_space_until_the_end(page)
    expect(page.locator("#play-again")).to_be_focused()


def test_with_reduced_motion_nothing_moves_and_the_chant_is_written(visit):
    page = visit(play(triple_war(), 1), reduced_motion="reduce")
    page.keyboard.press("Space")
    expect_flip(page, 2)
    assert page.evaluate("document.getAnimations().length") == 0
    expect(page.locator(".told")).to_contain_text("We, want, war!")


def test_forced_colours_keep_the_cards_and_mark_whose_turn_it_is(visit):
    page = visit(play(make_game(), 1), forced_colors="active")

    def style(selector, name):
        return page.eval_on_selector(selector, "(part, name) => getComputedStyle(part)[name]", name)

    assert style(".seat-0 .stack", "color") != style(".seat-1 .stack", "color")
    assert style(".awaited .hand", "outlineStyle") == style(".highest", "outlineStyle") == "solid"
