"""Whatever is sent, the answer is never a 500, and the game stays true."""

from urllib.parse import quote

import pytest
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from games import access, urls
from games.forms.new_game import NewGameForm
from games.models import Mode
from tests.factories import TOKENS, make_game, open_lobby, short_game
from tests.properties import seeded
from tests.services.setups import assert_equals_its_playout

from .visitor import HTMX, Visitor, at, invitation

ODD = [
    "", " ", "-1", "0", "1.5", "1e9", "NaN", "null", "true", str(2**31), str(2**63), "9" * 5000,
    "\0", "a\0b", "\r\n", "²", "٣", "\u202e", "\ufffe", "💥", "İ", "%", "%s{0}", "../", "'\"<", [],
    ["1", "\0"], ["", "1"],
]  # fmt: skip
text = st.sampled_from([odd for odd in ODD if isinstance(odd, str)]) | st.text(max_size=30)
values = st.sampled_from(ODD) | text | st.integers().map(str) | st.lists(text, max_size=3)
ANSWERS = (200, 204, 302, 400, 403, 404, 413)

GOOD = {
    "flip": 0,
    "seat": 0,
    "reaction": "wave",
    "layout": "flat",
    "one_tap": "true",
    "returning": "true",
}
ACTIONS = {
    pattern.name: {field: GOOD[field] for field in pattern.default_args["form_class"].base_fields}
    for pattern in urls.game_patterns
    if "form_class" in pattern.default_args
}
NEW_GAME = dict.fromkeys(NewGameForm().fields, "") | {"mode": "shared", "players": 12}


def spoiled(good):
    """A form's fields, with some of them missing, repeated or odd."""
    fields = st.sampled_from([*good, "revision"])
    return st.dictionaries(fields, values, min_size=1, max_size=4).map(lambda odd: good | odd)


def action_address(name):
    game = open_lobby(guests=1) if name in ("start", "remove") else make_game(mode=Mode.ONLINE)
    return reverse(f"games:{name}", args=[game.pk]), game


@pytest.mark.parametrize("name", [name for name, fields in ACTIONS.items() if fields])
def test_every_odd_value_in_every_field_of_a_tables_forms(owner, name):
    address, game = action_address(name)

    for field in ACTIONS[name]:
        for odd in ODD:
            page = owner.post(address, follow=False, **ACTIONS[name] | {field: odd})
            assert page.status in (302, 400, 403), (field, odd)
    assert_equals_its_playout(game)


@seeded(50)
@given(st.data(), st.sampled_from(sorted(ACTIONS)), st.booleans())
def test_a_tables_forms(data, name, htmx):
    address, game = action_address(name)
    fields = data.draw(spoiled(ACTIONS[name]))

    assert Visitor(TOKENS[0]).post(address, htmx=htmx, follow=False, **fields).status in ANSWERS
    assert_equals_its_playout(game)


@pytest.mark.parametrize("odd", ODD, ids=lambda odd: ascii(odd)[:12])
def test_every_odd_value_in_every_other_form_and_query(owner, odd):
    lobby, ended = open_lobby(), short_game()
    names = {name: odd for name in NEW_GAME if name.startswith("name_")}
    pages = [
        owner.post("/games/new/", **dict.fromkeys(NEW_GAME, odd)),
        owner.post("/games/new/", **NEW_GAME | names | {"players": 2}),
        owner.post("/games/play/", follow=False, length=odd),
        owner.post("/kiosk/", follow=False, people=odd),
        Visitor().post(invitation(lobby), follow=False, name=odd),
        Visitor().open(lobby, key=odd),
        owner.open("/join/", code=odd),
        owner.open("/games/new/lengths/", htmx=True, players=odd, preset=odd),
        owner.open(ended, htmx=True, revision=odd),
        owner.open(at(ended, "replay/"), htmx=True, flip=odd),
        owner.open(at(ended, "replay/"), follow=False, step=odd),
    ]

    assert [page.path for page in pages if page.status not in ANSWERS] == []


@seeded(50)
@given(spoiled(NEW_GAME))
def test_the_new_game_form(fields):
    page = Visitor().post("/games/new/", **fields)

    assert page.status == 200
    assert 'class="problems"' in page.html or 'id="table"' in page.html


@seeded(80)
@given(st.sampled_from(["/", "/join/", "/kiosk/", "/games/"]), text, st.booleans())
def test_paths(start, odd, htmx):
    client = Visitor(REMOTE_ADDR=f"2001:db8:{len(odd)}::").client

    response = client.get(f"{start}x{quote(odd)}/", headers=HTMX if htmx else {})

    assert response.status_code in (404, 429)


@seeded(60)
@given(
    st.sampled_from([access.PLAYER_COOKIE, access.KIOSK_COOKIE, "csrftoken", "sessionid"]),
    st.sampled_from(["/", "/kiosk/", "/nowhere/", "/join/XXXXXX/"]),
    text,
)
def test_cookies(name, path, odd):
    as_sent = f"{name}={odd}".encode().decode("latin-1")

    assert Visitor().client.get(path, HTTP_COOKIE=as_sent).status_code in (200, 404, 429)


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        ("application/json", b'{"flip": 0}'),
        ("application/x-www-form-urlencoded", b"flip=\xff\xfe&name_0=%ed%a0%80"),
        ("application/x-www-form-urlencoded", b"flip=0&" * 2000),
        ("multipart/form-data", b"no boundary"),
        ("multipart/form-data; boundary=x", b"--x\r\nbroken"),
    ],
    ids=["json", "not UTF-8", "too many fields", "no boundary", "broken part"],
)
def test_a_body_that_is_no_form(client, content_type, body):
    for path in ("/games/new/", at(make_game(), "turn/")):
        assert client.generic("POST", path, body, content_type).status_code in (200, 400)
