"""Whatever is typed into an address or a form, the admin never answers with a server error."""

from urllib.parse import quote

import pytest
from django.contrib.auth.models import User

from games import rules
from games.admin import UserAdmin, filters
from tests.admin.helpers import GAMES, KIOSKS, OVERVIEW, get, page_of, texts
from tests.admin.test_kiosks import FORM
from tests.factories import war_game

USERS, GROUPS = "/admin/auth/user/", "/admin/auth/group/"
ODD = [
    "",
    "\0",
    "a\0b",
    "-1",
    "9" * 30,
    "9" * 5000,
    "²",
    "9999-12-31",
    "'\"%_\\ \u202e😀",
    "a " * 140,
]
DJANGOS_OWN = ("q", "o", "p", "all", "_popup", "_facets", "_to_field", "id__in")


def assert_calm(response, *sent):
    assert response.status_code in (200, 302, 400, 404), sent


@pytest.mark.parametrize(
    ("url", "names"),
    [
        (GAMES, (*DJANGOS_OWN, *filters.PARAMETERS)),
        (KIOSKS, DJANGOS_OWN),
        (USERS, (*DJANGOS_OWN, *UserAdmin.allowed_lookups)),
        (OVERVIEW, ["period"]),
        (None, ("round", "page", "wars", "_changelist_filters")),
    ],
    ids=["games", "kiosks", "users", "overview", "story"],
)
def test_odd_queries(admin, library, url, names):
    game = war_game(kiosk=library)
    for name in names:
        for value in ODD:
            assert_calm(admin.get(url or page_of(game), {name: ["1", value]}), name, value)


@pytest.mark.parametrize("url", [GAMES, KIOSKS, USERS, GROUPS])
def test_odd_ids(admin, url):
    for value in ODD:
        for view in ("change", "delete", "history"):
            assert_calm(admin.get(f"{url}{quote(value)}/{view}/"), view, value)
        chosen = {"action": "delete_selected", "_selected_action": value}
        assert_calm(admin.post(url, chosen), value)
        assert_calm(admin.post(url, chosen | {"index": value, "select_across": value}), value)


@pytest.mark.parametrize("value", ODD, ids=range(len(ODD)))
def test_odd_kiosk_fields(admin, settings, value):
    # So that a long value in every rule reaches the form, however many rules there are.
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE *= 2
    for names in (*([name] for name in FORM), rules.ALLOWED):
        assert_calm(admin.post(f"{KIOSKS}add/", FORM | dict.fromkeys(names, value)), names)


def test_a_search_that_is_too_long_says_so(admin):
    page = get(admin, GAMES, q="a" * 301)
    assert texts(page, ".messagelist") == ["A search can be at most 300 characters long."]


@pytest.mark.parametrize("value", ODD, ids=range(len(ODD)))
def test_odd_account_fields(admin, value):
    user = User.objects.create_user("somebody")
    chosen = {"groups": value, "user_permissions": value, "permissions": value}
    typed = dict.fromkeys(["username", "name", "email", "password1", "date_joined_0"], value)
    for url in (f"{USERS}add/", f"{USERS}{user.pk}/change/", f"{GROUPS}add/"):
        assert_calm(admin.post(url, chosen | typed), url)
