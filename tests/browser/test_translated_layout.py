"""The layout checks in German, whose words are long, and in Hebrew, which runs right to left."""

import pytest
from django.conf import settings

from tests.sampling import sampled

from . import screens, states
from .fit import each_size, faults_by_size, faults_of_full_screen, faults_of_table

# Words that are split between lines, or that stick out of their control or the screen.
# A word may split at a soft hyphen, whose dash is measured with the letter that follows it.
# A typed name or an address can be any length, so it may be, as may the line that lists names.
MISFIT_WORDS = """() => [...document.querySelectorAll("body *")]
  .filter((part) => part.checkVisibility({ visibilityProperty: true }))
  .filter((part) => part.getBoundingClientRect().width > 1)
  .filter((part) => !part.closest(".unseen, svg, select, code, bdi, .waiting"))
  .flatMap((part) => [...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE))
  .filter((text) => !text.data.includes("://"))
  .flatMap((text) => [...text.data.matchAll(/(?<!\\u00ad)\\p{L}{2,}/gu)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const box = text.parentElement.closest(".button, label, .panel, html").getBoundingClientRect();
    const { left, right } = range.getBoundingClientRect();
    return range.getClientRects().length > 1 || left < box.left - 1 || right > box.right + 1;
  }).map(String))"""


def comfort():
    return "/comfort/"


def in_ci(every, *usual):
    """The rest of the sweep is slow."""
    return sampled(every, *usual, rest=pytest.mark.slow)


@pytest.fixture(params=["de", "he"])
def language(request):
    return request.param


@pytest.fixture
def page(new_page, language):
    return new_page(reduced_motion="reduce", locale=language)


def show(page, state, language):
    page.goto(state())
    assert page.get_attribute("html", "lang") == language


@pytest.mark.thorough
@pytest.mark.parametrize(
    "state", in_ci(states.TABLES, states.mid_war, states.many_corners, states.who_won_counted)
)
def test_a_table_fits(page, state, language):
    show(page, state, language)
    assert not faults_by_size(
        page, lambda page, size: faults_of_table(page, size) + page.evaluate(MISFIT_WORDS)
    )


@pytest.mark.thorough
@pytest.mark.parametrize("state", in_ci(states.FULL_SCREENS, states.ending, states.kiosk))
def test_a_full_screen_fits(page, state, language):
    show(page, state, language)
    assert not faults_by_size(
        page, lambda page, size: faults_of_full_screen(page, size) + page.evaluate(MISFIT_WORDS)
    )


@pytest.mark.thorough
@pytest.mark.parametrize(
    "state", in_ci([*states.PAGES, comfort], states.home, states.new_game, states.lobby)
)
def test_a_page_keeps_its_words_whole_and_never_scrolls_sideways(page, state, language):
    show(page, state, language)
    page.eval_on_selector_all("main details", "(all) => all.forEach((one) => (one.open = true))")
    for size in each_size(page, [screens.SMALL_PHONE, screens.sideways(screens.TABLET)]):
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        assert not page.evaluate(MISFIT_WORDS), size


@pytest.mark.slow
@pytest.mark.parametrize("look", ["look:classic", "size:large"])
@pytest.mark.parametrize("language", [code for code, _name in settings.LANGUAGES])
def test_every_languages_tiles_keep_their_words_whole(page_in, language, look):
    page = page_in(f"{look}|language:{language}")
    sizes = [screens.SMALL_PHONE, screens.PHONE, screens.sideways(screens.TABLET)]
    for state in (states.home, states.new_game, comfort, states.lobby):
        show(page, state, language)
        for size in each_size(page, sizes):
            assert page.evaluate("document.documentElement.scrollWidth") == size[0]
            assert not page.evaluate(MISFIT_WORDS), (state.__name__, size)
