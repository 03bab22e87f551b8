"""Starts the browsers that `install` has put in place. A missing one is an error, never a skip."""

import os
import subprocess
import warnings
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.server import ROOT

INSTALLED = ROOT / ".venv" / "browsers"


@contextmanager
def virtual_screen():
    """The name of an X display that nothing else is using."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1400x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    (program,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    options.binary_location = str(program)
    options.add_argument("--automation")
    with virtual_screen() as display:
        service = WebKitService("/usr/bin/WebKitWebDriver", env=os.environ | {"DISPLAY": display})
        # Selenium's own class for WebKit calls what Selenium has deprecated.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            yield driver


def firefox(program, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(program)
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(str(folder / "bin/geckodriver")))


OLD = INSTALLED / "firefox-102"
ENGINES = {
    "webkit": webkit,
    "firefox": partial(firefox, "/usr/bin/firefox-esr", INSTALLED / "firefox"),
    "firefox-102": partial(firefox, OLD / "bin/FirefoxApp/firefox", OLD),
}
