"""Reading settings from the environment. A wrong value is refused in one line that names it."""

import ipaddress
import os
import re
import warnings
import zoneinfo
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import environ
from django.core.exceptions import ImproperlyConfigured

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
MIN_SECRET_KEY_LENGTH = 50

T = TypeVar("T")

known_names: set[str] = set()


def read(name: str, parse: Callable[[str], T], default: T) -> T:
    """A variable's parsed value. `parse` raises ValueError with what the value must be."""
    known_names.add(name)
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else default
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} {error}.") from None


def misspellings() -> Iterator[str]:
    """A line for each variable that looks like a setting, once all the real ones have been read."""
    for name in sorted(os.environ.keys() - known_names):
        if name.startswith("WAR_"):
            guesses = get_close_matches(name, known_names, n=1)
            advice = f" Did you mean {guesses[0]}?" if guesses else ""
            yield f"{name} is not a setting, and is ignored.{advice}"


def flag(text: str) -> bool:
    if text.lower() in ("true", "yes", "on", "1"):
        return True
    if text.lower() in ("false", "no", "off", "0"):
        return False
    raise ValueError(f"must be true or false, not {text!r}")


def count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise ValueError(f"must be a whole number from 0 to 999999999, not {text!r}")
    return int(text)


def folder(text: str) -> Path:
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"names a home folder that doesn't exist: {text!r}") from None


def secret_key(text: str) -> str:
    if len(text) < MIN_SECRET_KEY_LENGTH:
        raise ValueError(f"must be at least {MIN_SECRET_KEY_LENGTH} random characters")
    return text


def time_zone(text: str) -> str:
    if text not in zoneinfo.available_timezones():
        raise ValueError(f"must be a time zone such as Europe/London, not {text!r}")
    return text


def hosts(text: str) -> list[str]:
    names = _split(text)
    for name in names:
        if not re.fullmatch(r"\*|[a-z0-9.-]+|\[[0-9a-f:.]+\]", name, re.IGNORECASE | re.ASCII):
            raise ValueError(
                "must list host names such as war.example.org, or .example.org with its "
                f"subdomains, not {name!r}"
            )
    return names


def networks(text: str) -> list[str]:
    entries = _split(text)
    for entry in entries:
        try:
            ipaddress.ip_network(entry)
        except ValueError:
            raise ValueError(
                f"must list addresses or networks such as 10.0.0.5 or 10.0.0.0/24, not {entry!r}"
            ) from None
    return entries


def origin(text: str) -> str:
    if not re.fullmatch(r"https?://([^/:\s]+|\[[^/\s]+\])(:[0-9]{1,5})?/?", text):
        raise ValueError(f"must be an address such as http://192.168.1.5:8000, not {text!r}")
    return text.rstrip("/")


def database(text: str) -> dict[str, Any]:
    # The URL holds a password, so no message repeats it.
    try:
        with warnings.catch_warnings(action="ignore"):
            config: dict[str, Any] = environ.Env.db_url_config(text)
    except (ValueError, ImproperlyConfigured):
        config = {}
    if re.match(r"\w+://[^/?#@]*:[^/?#@]*[/?#][^=]*@", text):
        raise ValueError("must have any / ? or # in its password written as %2F, %3F or %23")
    if config.get("ENGINE") not in (SQLITE, POSTGRESQL) or config["NAME"] in ("", ":memory:"):
        raise ValueError("must be like postgres://USER:PASSWORD@HOST/NAME or sqlite:////PATH")
    if config["ENGINE"] == SQLITE and config.get("OPTIONS"):
        raise ValueError("takes no options for SQLite")
    if config["ENGINE"] == POSTGRESQL and not find_spec("psycopg"):
        raise ValueError("names PostgreSQL, whose driver is missing: pip install 'psycopg[binary]'")
    return config


def _split(text: str) -> list[str]:
    return text.replace(",", " ").split()
