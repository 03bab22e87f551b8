import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser")  # The quickest first.


def find(playwright: Playwright) -> Path:
    """The Chromium on PATH, or else where Playwright installs its own."""
    return Path(next(filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path))


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright))
