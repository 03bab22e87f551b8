import logging
from unittest import mock

import pytest
from django.db import IntegrityError

from tests.factories import TOKENS, make_game
from tests.hosting.helpers import sign_in
from tests.player import Player
from war_site.logs import PrivateFormatter


def formatted(caplog):
    return "\n".join(map(PrivateFormatter().format, caplog.records))


@pytest.mark.django_db
def test_a_crash_is_logged_with_its_route_and_trace_but_not_its_values(client, caplog):
    name, seed = "Zuleika", "the-seed"
    game = make_game(names=[name], seed=seed)
    client.cookies["war_player"] = TOKENS[0]
    client.raise_request_exception = False

    def crash(state, choices):
        raise IntegrityError(f"Failing row contains ({name})") from KeyError(seed)

    with mock.patch("games.rules.flip", crash):
        response = client.post(f"/games/{game.pk}/turn/", {"flip": 0, "seat": 0})
    assert response.status_code == 500
    log = formatted(caplog)
    for told in ("/turn/", "in crash", "KeyError", "IntegrityError"):
        assert told in log
    for secret in (name, seed, TOKENS[0], str(game.pk)):
        assert secret not in log


def test_runservers_request_lines_lose_their_invitations(caplog):
    for line in ("GET /join/SECRET/ HTTP/1.1", "GET /join/?code=SECRET", "GET /?a=b&key=SECRET"):
        logging.getLogger(__name__).warning('"%s" %s', line, 200)
    assert formatted(caplog).splitlines() == [
        '"GET /join/-/ HTTP/1.1" 200',
        '"GET /join/?- 200',
        '"GET /?- 200',
    ]


def test_a_servers_log_holds_nothing_that_visitors_sent(site):
    host, guest = Player(site.url), Player(site.url)
    host.start_game(mode="online", name_0="Zuleika")
    invitation = host.invite(guest, "Bartholomew")
    key = invitation.split("/")[2]
    stranger = Player(site.url)
    assert stranger.request(invitation, {"name": "Bartholomew"}).status == 403
    assert stranger.request(f"/mistyped/{key}/?code=HJKMNP").status == 404
    assert stranger.request(f"{host.table}?key={key}", Host="not a host").status == 400
    assert sign_in(stranger, "Zuleika").status == 200

    assert "Forbidden (CSRF cookie not set.): /join/" in site.log
    for secret in ("Zuleika", "Bartholomew", "keeper", "HJKMNP", key, *host.cookies.values()):
        assert secret not in site.log
