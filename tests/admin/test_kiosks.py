import pytest

from games import services
from games.models import Answer, Kiosk
from tests.admin.helpers import KIOSKS, act, get, texts
from tests.factories import OWNER, short_game

FORM = {
    "title": "Ward 3",
    "slug": "ward-3",
    "preset": "numbers_only",
    "length": "medium",
    "most_players": 4,
    "level": "clever",
    "layout": "upright",
    "idle_seconds": 300,
}


def test_a_new_kiosk_deals_as_it_was_set(admin):
    admin.post(f"{KIOSKS}add/", FORM | {"war_down": "1", "joker_value": "15"})
    kiosk = Kiosk.objects.get()
    assert (kiosk.sound, kiosk.idle_seconds, kiosk.most_players) == (False, 300, 4)
    assert kiosk.rule_overrides == {"joker_value": 15, "war_down": 1}
    game = services.start_kiosk_game(kiosk=kiosk, owner=OWNER, people=3)
    played = [game.house_rules[rule] for rule in ("highest_rank", "war_down", "round_limit")]
    assert (played, game.layout) == ([10, 1, 100], "upright")


def test_the_form_shows_the_house_rules_and_a_blank_one_follows_the_preset(admin):
    overrides = {"draw_for_dealer": False, "round_limit": None, "war_down": 0}
    kiosk = Kiosk.objects.create(slug="ward-3", rule_overrides=overrides)
    url = f"{KIOSKS}{kiosk.pk}/change/"
    page = get(admin, url)
    assert texts(page, "#id_draw_for_dealer [selected], #id_war_down [selected]") == [
        "No cards",
        "The last seat deals",
    ]
    assert page.select_one("#id_round_limit")["value"] == "null"
    admin.post(url, FORM | {"war_down": "0", "draw_for_dealer": ""})
    saved = Kiosk.objects.get()
    assert saved.rule_overrides == {"war_down": 0}
    assert saved.updated_at > kiosk.updated_at


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"lowest_rank": "9"}, "A deck needs at least 4 different cards"),
        ({"lowest_rank": "7", "decks": "1", "most_players": 12}, "enough cards for 9 players"),
        ({"round_limit": "0"}, "a whole number from 1 to 20,000"),
        ({"score": "sum"}, "unless won cards are put aside"),
        ({"most_players": 13}, "less than or equal to 12"),
        ({"idle_seconds": 10**30}, "less than or equal to 3600"),
        ({"length": "endless"}, "Select a valid choice"),
        ({"slug": "a b"}, "Enter a valid “slug”"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(admin, fields, complaint):
    response = admin.post(f"{KIOSKS}add/", FORM | fields)
    assert complaint in response.text
    assert 'value="Ward 3"' in response.text
    assert not Kiosk.objects.exists()


def test_the_list_links_to_each_screen_and_its_games(reviewer, library):
    Kiosk.objects.create(slug="default")
    short_game(kiosk=library)
    short_game()
    page = get(reviewer, KIOSKS)
    assert [a["href"] for a in page.select(".field-screen a")] == ["/kiosk/", "/kiosk/library/"]
    games = get(reviewer, page.select(".field-played_here a:first-child")[1]["href"])
    assert len(games.select(".action-select")) == 1


def test_a_reviewer_reads_a_kiosk_but_cannot_change_it(reviewer):
    kiosk = Kiosk.objects.create(slug="ward-3", rule_overrides={"war_down": 1})
    url = f"{KIOSKS}{kiosk.pk}/change/"
    page = get(reviewer, url)
    assert texts(page, ".field-departures .readonly") == ["Face down in a war: 1 card"]
    assert not page.select("fieldset :is(input, select)")
    assert reviewer.post(url, FORM).status_code == 403


def test_only_a_kiosk_without_games_can_be_deleted(admin, library):
    unused = Kiosk.objects.create(slug="attic")
    short_game(kiosk=library)
    assert (
        "1 game played there" in admin.post(f"{KIOSKS}{library.pk}/delete/", {"post": "yes"}).text
    )
    both = {"action": "delete_selected", "_selected_action": [library.pk, unused.pk], "post": "yes"}
    assert "1 game played there" in admin.post(KIOSKS, both).text
    admin.post(f"{KIOSKS}{unused.pk}/delete/", {"post": "yes"})
    assert list(Kiosk.objects.all()) == [library]


def test_a_kiosk_keeps_its_answers_until_its_games_are_deleted(admin, library):
    game = short_game(kiosk=library, asks=[0])
    admin.post(f"{KIOSKS}{library.pk}/delete/", {"post": "yes"})
    assert library.answers.count() == 1
    act(admin, "delete_selected", game, post="yes")
    admin.post(f"{KIOSKS}{library.pk}/delete/", {"post": "yes"})
    assert (Kiosk.objects.count(), Answer.objects.count()) == (0, 0)


def test_a_kiosk_can_ask_every_person_and_set_the_computers_level(admin):
    admin.post(f"{KIOSKS}add/", FORM | {"preset": "pick_your_card", "asks": "on"})
    kiosk = Kiosk.objects.get()
    alone, three = (services.start_kiosk_game(kiosk=kiosk, owner=OWNER, people=n) for n in (1, 3))
    assert (alone.level, [hand.asks for hand in alone.seats]) == ("clever", [True, False])
    assert [hand.asks for hand in three.seats] == [True, True, True]
