"""Ways to play and watch a table from a test."""

import time

from playwright.sync_api import expect

# Counted in the page, where a tap's request leaves at once, so "none" needs no waiting.
COUNT_POSTS = """window.posts = 0;
    addEventListener("htmx:beforeSend", (e) => (posts += e.detail.requestConfig.verb === "post"))"""


def expect_flip(page, number):
    expect(page.locator("#table")).to_have_attribute("data-flip", str(number))


def expect_status(page, status):
    expect(page.locator("#table")).to_have_attribute("data-status", status)


def flip_shown(page):
    return int(page.get_attribute("#table", "data-flip"))


def intercept_taps(page, handler):
    """Waits until interception is in force, since a key or a touch can overtake it."""
    page.route("**/turn/", handler)
    page.route("**/probe", lambda route: route.fulfill(body="intercepted"))
    page.evaluate("""async () => {
        while ((await (await fetch("/probe")).text()) !== "intercepted");
    }""")


def posts_sent(page):
    return page.evaluate("posts")


def press_space_until_the_end(page):
    while page.get_attribute("#table", "data-status") == "playing":
        revision = page.get_attribute("#table", "data-revision")
        page.keyboard.press("Space")
        page.wait_for_selector(f"#table:not([data-revision='{revision}'])")


def skip_motion(page):
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")


def set_hidden(page, hidden):
    """Put the tab in the background, or bring it back."""
    page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def open_menu(page):
    page.get_by_label("Menu and rules").first.click()


def centre(page, selector):
    box = page.evaluate("(s) => document.querySelector(s).getBoundingClientRect()", selector)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Glass:
    """A touch screen, through the DevTools protocol. Its clock is its own, so no test sleeps."""

    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)
        self.fingers = {}
        self.now = time.time()

    def delay_network(self, milliseconds):
        conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        self.session.send("Network.enable")
        self.session.send(
            "Network.emulateNetworkConditions", conditions | {"latency": milliseconds}
        )

    def wait(self, seconds):
        self.now += seconds

    def press(self, *selectors):
        free = (finger for finger in range(16) if finger not in self.fingers)
        pressed = {next(free): centre(self.page, selector) for selector in selectors}
        self.fingers |= pressed
        self._send("touchStart", self.fingers)
        return list(pressed)

    def slide(self, finger, x, y):
        start = self.fingers[finger]
        self.fingers[finger] = (start[0] + x, start[1] + y)
        self._send("touchMove", self.fingers)

    def lift(self, *fingers):
        self._send("touchEnd", {finger: self.fingers.pop(finger) for finger in fingers})

    def tap(self, *selectors, after=0.4):
        self.wait(after)
        self.lift(*self.press(*selectors))

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": self.now}
        )
