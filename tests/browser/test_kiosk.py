import pytest
from playwright.sync_api import expect

from games.models import GameSession, Kiosk
from tests.factories import play, reload

from .playing import Glass, expect_flip, expect_status, posts_sent


@pytest.fixture
def tablet(new_page):
    page = new_page(player=None, has_touch=True)
    page.clock.install()
    page.goto("/kiosk/")
    return page


def deal(tablet, people):
    Glass(tablet).tap(f"#start-{people}")
    expect_status(tablet, "playing")
    tablet.wait_for_load_state()
    return GameSession.objects.unfinished().get()


def expect_start(tablet):
    expect(tablet.locator("#start-1")).to_be_visible()
    tablet.wait_for_load_state()


def test_an_idle_game_asks_and_then_goes_back_to_the_start(tablet):
    game = deal(tablet, 2)
    question = tablet.locator("#still-playing")
    tablet.clock.run_for(91_000)
    expect(question).to_be_visible()
    tablet.get_by_role("button", name="Yes!").tap()
    expect(question).to_be_hidden()

    tablet.clock.run_for(91_000)
    tablet.clock.run_for(20_000)
    expect(question).to_be_visible()
    tablet.clock.run_for(6000)

    expect_start(tablet)
    assert GameSession.objects.get(pk=game.pk).reason == "abandoned"
    tablet.goto(game.get_absolute_url())
    expect_start(tablet)


def test_a_reload_resumes_and_an_ending_goes_back_by_itself(tablet):
    game = deal(tablet, 1)
    tablet.tap("#deck-0")
    expect_flip(tablet, 1)
    tablet.goto("/kiosk/")
    expect_flip(tablet, 1)

    play(game)
    tablet.reload()
    expect(tablet.locator("#result")).to_be_visible()
    expect(tablet.locator("a")).to_have_count(0)
    tablet.clock.run_for(31_000)
    expect_start(tablet)


def test_the_start_screen_picks_up_a_change(tablet):
    Kiosk.objects.create(slug="default", title="The library", most_players=3)
    tablet.clock.run_for(5000)
    expect(tablet.locator("h1")).to_have_text("The library")
    expect(tablet.locator(".head-counts button")).to_have_count(3)


def test_it_comes_back_after_a_restart_and_after_its_cookies_expire(tablet, server):
    server.kill()
    Glass(tablet).tap("#start-2")
    expect(tablet.locator("#trouble")).to_contain_text("reconnecting")
    server.start()
    expect_status(tablet, "playing")
    tablet.wait_for_load_state()

    tablet.context.clear_cookies()
    tablet.tap("#deck-0")
    expect_start(tablet)

    tablet.context.clear_cookies()
    Glass(tablet).tap("#start-1")
    expect_status(tablet, "playing")


def test_an_error_page_leads_back_by_itself(tablet):
    tablet.goto("/games/nothing-here/")
    expect(tablet.get_by_role("link")).to_have_text(["Back to the start"])
    tablet.clock.run_for(4000)
    expect_start(tablet)


def test_it_is_installable_and_keeps_the_screen_awake(new_page):
    page = new_page()
    page.add_init_script("navigator.wakeLock.request = async () => (window.isAwake = true)")
    page.goto("/kiosk/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not manifest["errors"]
    assert manifest["manifest"]["startUrl"] == page.url
    assert page.evaluate("isAwake")


def test_it_plays_without_what_plain_http_lacks(new_page):
    page = new_page(has_touch=True)
    page.add_init_script("delete Navigator.prototype.wakeLock; delete window.speechSynthesis")
    page.goto("/kiosk/")
    deal(page, 1)
    page.tap("#deck-0")
    expect_flip(page, 1)
    assert not page.eval_on_selector(
        ".plate",
        "(p) => p.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }))",
    )


def test_done_waits_for_the_tapping_to_stop(tablet):
    play(deal(tablet, 1))
    tablet.reload()
    tablet.clock.pause_at(tablet.evaluate("Date.now()") / 1000 + 10)
    for _ in range(3):
        tablet.get_by_role("button", name="Done").tap()
        tablet.clock.run_for(400)
    assert posts_sent(tablet) == 0
    tablet.clock.run_for(1000)
    expect_start(tablet)


def test_a_game_is_not_abandoned_once_someone_has_answered(tablet):
    game = deal(tablet, 1)
    tablet.context.set_offline(True)
    tablet.clock.run_for(116_000)
    expect(tablet.locator("#trouble")).to_contain_text("reconnecting")
    tablet.get_by_role("button", name="Yes!").tap()

    tablet.context.set_offline(False)
    expect(tablet.locator("#trouble")).to_be_empty()
    tablet.tap("#deck-0")

    expect_flip(tablet, 1)
    assert not reload(game).is_finished
