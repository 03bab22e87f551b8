"""What one client may do, and what a mere visit costs."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.access import limits
from games.models import GameSession
from tests.factories import make_game, open_lobby, short_game

from .visitor import Visitor, at, invitation


@pytest.fixture(autouse=True)
def _one_game_each(settings):
    settings.WAR_NEW_GAME_LIMIT = 1


def test_past_the_limit_no_way_starts_a_game_but_play_goes_on(owner):
    ended = short_game()
    table = owner.open("/").press("#play-now")

    refusals = [
        owner.open("/").press("#play-now"),
        owner.new_game(),
        owner.open(ended).press("form#rematch"),
        owner.open("/kiosk/").press("#start-1"),
    ]

    for page in refusals:
        assert (page.status, page.text("h1")) == (429, "Time for a little rest")
        assert int(page.headers["Retry-After"]) > 0
    assert GameSession.objects.count() == 2
    assert table.press("#deck-0").table[1] == 1


def test_the_limit_passes(owner, monkeypatch):
    monkeypatch.setattr(limits, "WINDOW_SECONDS", -1)

    assert [owner.post("/games/play/", follow=False).status for _ in range(2)] == [302, 302]


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("192.0.2.1", "192.0.2.1", 429),
        ("192.0.2.1", "192.0.2.2", 302),
        ("192.0.2.1", "::ffff:192.0.2.1", 429),
        ("2001:db8::1", "2001:db8::2", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 302),
        ("", "not an address", 429),
    ],
)
def test_a_client_is_an_address_or_an_ipv6_network(first, second, status):
    Visitor(REMOTE_ADDR=first).post("/games/play/", follow=False)
    later = Visitor(REMOTE_ADDR=second, HTTP_X_FORWARDED_FOR="198.51.100.1")

    assert later.post("/games/play/", follow=False).status == status


def test_a_request_that_is_too_large_is_refused(owner, settings):
    page = owner.post("/games/new/", name_0="n" * settings.DATA_UPLOAD_MAX_MEMORY_SIZE)

    assert (page.status, page.text("h1")) == (413, "That was too much to send")


def test_a_visit_that_starts_no_game_stores_nothing(outsider):
    game, ended = make_game(), short_game()
    addresses = ["/", "/games/new/", "/how-to-play/", "/kiosk/", "/join/XXXXXX/", "/admin/", game]
    addresses += [invitation(open_lobby()), at(ended, "replay/"), "/kiosk/default/app.webmanifest"]

    with CaptureQueriesContext(connection) as queries:
        for address in addresses:
            outsider.open(address)

    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
