"""Motion, sound and the ending."""

from playwright.sync_api import expect

from games.models import Mode
from tests.factories import make_game, play, triple_war, turn

from .playing import Glass, expect_flip, expect_status, skip_motion

LISTEN = """window.heard = { notes: 0, words: [] };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { heard.notes++; start.call(this, when); };
    speechSynthesis.getVoices = () => [];
    speechSynthesis.speak = ({ text }) => text.trim() && heard.words.push(text);"""


def hold_motion(page):
    """Pause each swap's animations as they begin, for `freeze_at` to move through."""
    page.evaluate("""addEventListener("htmx:afterSettle", () =>
        (window.held = document.getAnimations()).forEach((animation) => animation.pause()))""")


def freeze_at(page, milliseconds):
    page.evaluate("(time) => held.forEach((a) => (a.currentTime = time))", milliseconds)


def showing(page, selector):
    return page.eval_on_selector_all(
        selector,
        """(parts) => parts.filter((part) => part.getBoundingClientRect().width > 0
            && part.checkVisibility({ opacityProperty: true, visibilityProperty: true })).length""",
    )


def test_war_cards_go_down_to_the_chant_and_then_turn_over(visit):
    page = visit(play(make_game(piles=["7C 2C 3C 4C KC 5C", "7D 2D 3D 4D QD 5D"]), 1))
    hold_motion(page)
    page.keyboard.press("Space")
    expect_flip(page, 2)

    for laid, time in enumerate([300, 720, 1140], start=1):
        freeze_at(page, time)
        assert showing(page, "#table .seat-0 .down") == showing(page, ".chant b") == laid
        assert showing(page, "#table .up .card, #table .unveiled, .told p") == 0
    freeze_at(page, 4000)
    assert showing(page, "#table .unveiled") == 6
    assert showing(page, "#table .down, .chant") == 0


def test_the_next_tap_cuts_motion_short(visit):
    page = visit(play(triple_war(), 3))
    hold_motion(page)
    page.keyboard.press("Space")
    expect_flip(page, 4)
    expect(page.locator("svg.sliding:has(.down)")).to_have_count(2)
    page.keyboard.press("Space")
    expect_flip(page, 5)
    expect(page.locator("svg.sliding:has(.down)")).to_have_count(0)


def test_the_pot_slides_to_its_taker(visit):
    page = visit(make_game())
    hold_motion(page)
    page.keyboard.press("Space")
    expect(page.locator(".sliding")).to_have_count(2)
    freeze_at(page, 1255)
    deck = page.locator(".taker .deck").bounding_box()
    for card in page.locator(".sliding").all():
        box = card.bounding_box()
        assert deck["x"] < box["x"] + box["width"] / 2 < deck["x"] + deck["width"]
        assert deck["y"] < box["y"] + box["height"] / 2 < deck["y"] + deck["height"]


def test_a_neighbours_tap_does_not_replay_the_last_flip(visit):
    page = visit(play(make_game(mode=Mode.SHARED), 1))
    page.keyboard.press("a")
    expect(page.locator(".turned")).to_be_visible()
    assert page.eval_on_selector_all(".up", "(all) => all.flatMap((u) => u.getAnimations())") == []


def test_the_chant_and_result_are_heard_until_muted(new_page):
    page = new_page()
    page.add_init_script(LISTEN)
    page.goto(play(triple_war(), 1).get_absolute_url())
    page.keyboard.press("Space")
    page.wait_for_function("() => heard.words.length === 4 && heard.notes > 0")
    assert page.evaluate("heard.words") == ["We,", "want,", "war!", "Double war!"]

    page.click("#mute")
    page.clock.install()
    page.reload()
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Space")
    expect_flip(page, 3)
    page.clock.run_for(5000)
    assert page.evaluate("heard") == {"notes": 0, "words": []}


def test_a_child_still_tapping_does_not_dismiss_the_ending(new_page):
    page = new_page(has_touch=True)
    page.clock.install()
    page.goto(make_game(piles=["AC", "2D"]).get_absolute_url())
    ending, glass = page.url, Glass(page)
    glass.tap("#deck-0")
    expect_status(page, "finished")
    skip_motion(page)

    for _ in range(10):
        glass.tap("#deck-0")
        page.keyboard.press("Space")
        page.clock.run_for(700)
    page.dispatch_event("#play-again", "click")
    assert (page.url, page.evaluate("posts")) == (ending, 1)

    page.clock.run_for(2500)
    page.click("#play-again")
    expect_status(page, "playing")


def test_nothing_gives_a_wars_winner_away_before_the_chant_is_over(visit):
    page = visit(turn(play(triple_war(mode=Mode.SHARED), 3), seat=0))
    hold_motion(page)
    page.keyboard.press("l")
    expect_flip(page, 4)
    ring = "getComputedStyle(document.querySelector('.highest .up'), '::after').opacity"

    freeze_at(page, 500)
    assert page.evaluate(ring) == "0"
    assert showing(page, ".mark, .deck > .stack, .waiting") == 0
    assert showing(page, ".deck > .before") == 2
    freeze_at(page, 4000)
    assert page.evaluate(ring) == "1"
    assert showing(page, ".before") == 0
