"""The site's settings, with their data kept out of the user's own folder."""

import atexit
import os
import shutil
import tempfile

os.environ["WAR_DATA_DIR"] = tempfile.mkdtemp(prefix="war-tests-")
atexit.register(shutil.rmtree, os.environ["WAR_DATA_DIR"], ignore_errors=True)

from war_site.settings import *  # noqa: F403
from war_site.settings import DATA_DIR, DATABASES

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # Races can only be tested on a file.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
