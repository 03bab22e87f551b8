import shutil

from playwright.sync_api import Browser, Playwright

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser")  # The quickest first.


def launch(playwright: Playwright) -> Browser:
    """The Chromium on PATH, or else the one that Playwright installed."""
    path = next(filter(None, map(shutil.which, NAMES)), None)
    return playwright.chromium.launch(executable_path=path)
