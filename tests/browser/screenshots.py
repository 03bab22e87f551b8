"""Pictures of the main states, for a person to look at. `scripts/screenshots` runs this."""

from pathlib import Path

import pytest

from . import screens, states

FOLDER = Path(__file__).resolve().parents[2] / "screenshots"


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("state", states.ALL)
def test_screenshot(new_page, state, theme):
    page = new_page(color_scheme=theme, has_touch=True, reduced_motion="reduce")
    page.goto(state())
    for width, height in screens.SIZES if theme == "light" else [screens.PHONE, screens.TABLET]:
        page.set_viewport_size({"width": width, "height": height})
        path = FOLDER / f"{state.__name__}-{theme}-{width}x{height}.png"
        assert page.screenshot(path=path, full_page=True)
