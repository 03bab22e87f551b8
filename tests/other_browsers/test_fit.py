"""The main tables fit the screen. Chromium's tests go through every state and size."""

import pytest

from tests.browser import screens, states

# These browsers' windows are no narrower than 500 px.
SIZES = [
    screens.TABLET,
    screens.sideways(screens.TABLET),
    screens.sideways(screens.PHONE),
    (500, 780),
]
STATES = [
    states.first_flip,
    states.war_decided,
    states.eight_seats,
    states.shared_two,
    states.shared_eight,
    states.online_waiting,
    states.ending,
    states.picking,
    states.who_won,
    states.ending_round,
    states.kiosk,
]
FAULTS = """document.getAnimations().forEach((animation) => animation.finish());
    const root = document.documentElement;
    const onTop = document.querySelector(".ending") ? ".ending .button" : "[data-tap], [data-up]";
    const parts = [...document.querySelectorAll(`${onTop}, .toolbar .tool`)]
        .filter((part) => !part.closest("details:not([open]) > :not(summary)"))
        .filter((part) => part.matches("[data-tap], [data-up]") || part.getClientRects().length);
    const faults = parts.flatMap((part) => {
        const { x, y, right, bottom, width, height } = part.getBoundingClientRect();
        const isControl = !part.matches("[data-up]");
        const atMiddle = document.elementFromPoint(x + width / 2, y + height / 2);
        return Object.entries({
            "is off the screen": Math.min(x, y, innerWidth - right, innerHeight - bottom) < -1,
            "is too small": Math.min(width, height) < (isControl ? 47.5 : 24),
            "is covered": isControl && !part.contains(atMiddle),
        }).filter(([, isSo]) => isSo).map(([fault]) => `${part.id || part.className} ${fault}`);
    });
    if (!parts.some((part) => part.matches(onTop))) faults.push("there is nothing to press");
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("it scrolls");
    return faults;"""


@pytest.mark.parametrize("state", STATES)
def test_it_fits(window, state):
    window.open(state())
    faults = {}
    for size in SIZES:
        window.resize(size)
        faults[size] = window.run(FAULTS)
    assert faults == {size: [] for size in SIZES}
    assert window.errors == []
