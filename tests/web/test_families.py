"""What a browser remembers of those who play on it: tiles, scores and people."""

import pytest

from games import services
from games.models import GameSession, Kiosk, Mode
from games.services import upkeep
from tests.factories import OWNERS, act, make_game, open_lobby, play, reload, short_game

from .visitor import at

MIA_AND_DAD = {"mode": Mode.SHARED, "names": ["Mia", "Dad"]}


def tiles(visitor):
    return visitor.open("/").texts(".offer b")


def score(visitor):
    return visitor.open("/").texts("#again .tally .unseen")


def people(visitor):
    offered = visitor.open("/games/new/").all("#people button")
    return [(person["value"], person["data-animal"]) for person in offered]


def set_up(game):
    seats = [(hand.name, hand.character, hand.asks, hand.owner) for hand in game.seats]
    return game.mode, game.preset, game.house_rules, game.layout, game.one_tap, game.level, seats


def test_a_returning_family_sees_its_animals_and_its_score(owner):
    short_game(**MIA_AND_DAD)

    home = owner.open("/")

    assert home.text("#again .offer") == "Mia and Dad: play again Classic"
    assert [face["class"] for face in home.all(".tally > span")] == [["colour-0"], ["colour-1"]]
    assert score(owner) == ["Mia: 1 win.", "Dad: 0 wins."]


@pytest.mark.parametrize("flips", [0, 2, None])
def test_one_tap_deals_the_last_set_up_and_spoils_no_game(owner, flips):
    chosen = {"mode": "shared", "players": 3, "preset": "first_numbers", "layout": "upright"}
    seats = {"name_0": "Mia", "picture_0": "owl", "asks_0": "on", "computer_2": "on"}
    last = play(owner.new_game(**chosen, **seats, one_tap="on", war_down=2).game, flips)

    table = owner.open("/").press("form#again")

    assert table.table == ("playing", 0)
    assert table.game.seed != last.seed
    assert set_up(table.game) == set_up(last)
    assert reload(last).status == last.status


def test_two_taps_after_an_ending_deal_one_game_and_count_one_win(owner):
    short_game(**MIA_AND_DAD)
    home = owner.open("/")

    assert home.press("#again").game == home.press("#again").game
    assert score(owner) == ["Mia: 1 win.", "Dad: 0 wins."]


def test_the_score_follows_the_family_to_other_seats_and_ways_to_play(owner):
    short_game(**MIA_AND_DAD)

    owner.new_game(mode="shared", name_0="dad", name_1="Mia", preset="peace")

    assert tiles(owner) == ["dad and Mia:"]
    assert score(owner) == ["dad: 0 wins.", "Mia: 1 win."]


@pytest.mark.parametrize("ends_by", ["playing", "finishing now"])
def test_carrying_on_with_an_older_game_keeps_the_score_and_adds_to_it(owner, ends_by):
    older = play(make_game(piles=["2C 3C 4C", "AD KD QD"], **MIA_AND_DAD), 1)
    short_game(mode=Mode.SHARED, names=["Mia", "Nana"])
    short_game(**MIA_AND_DAD)

    if ends_by == "playing":
        play(older, 1)
        assert score(owner) == ["Mia: 1 win.", "Dad: 0 wins."]
        play(older)
    else:
        act(services.offer_finish, older)

    assert score(owner) == ["Mia: 1 win.", "Dad: 1 win."]


def test_playing_again_from_an_older_ending_keeps_the_score(owner):
    older = short_game(**MIA_AND_DAD)
    owner.new_game(mode="shared", name_0="Dad", name_1="Mia").game.hands.update(earlier_wins=5)

    owner.open(older).press("form#rematch")

    assert score(owner) == ["Mia: 5 wins.", "Dad: 5 wins."]


def test_one_tap_games_share_a_tile_and_crowd_out_no_family(owner):
    short_game(**MIA_AND_DAD)
    for _ in range(40):
        make_game()
    for _ in range(5):
        owner.open("/").press("#play-quick")

    assert [tile.split()[0] for tile in tiles(owner)] == ["You", "Mia"]


def test_a_removed_tile_takes_its_people_and_score_but_leaves_its_games(owner):
    make_game(names=["Nana"])
    short_game(**MIA_AND_DAD)
    short_game(mode=Mode.SHARED, names=["Dad", "Mia"])

    home = owner.open("/").press(".families li:first-child .removal form")

    assert (tiles(owner), people(owner)) == (["Nana and Bolt:"], [("Nana", "fox")])
    assert len(home.all(".game-lines li")) == 3
    owner.new_game(mode="shared", name_0="Mia", name_1="Dad")
    assert score(owner) == ["Mia: 0 wins.", "Dad: 0 wins."]


def test_far_apart_each_device_has_its_own_tile_for_the_one_table(owner, guest):
    game = make_game(mode=Mode.ONLINE, names=["Mia", "Nana"])
    assert "back to the table" in guest.open("/").text("#again")
    assert guest.open("/").press("#again").game == game
    act(services.offer_finish, game, 0)
    act(services.offer_finish, game, 1)

    again = guest.open("/").press("#again").game
    assert again != game
    assert owner.open("/").press("#again").game == again

    assert at(game, "#earlier") in [a["href"] for a in guest.open("/games/").all(".game-lines a")]

    guest.open("/").press(".removal form")
    assert (tiles(owner), tiles(guest)) == (["Mia and Nana:"], [])
    assert people(owner) == [("Mia", "fox")]


def test_lobbies_and_kiosks_make_no_tile(owner):
    open_lobby(name="Mia")
    short_game(kiosk=Kiosk.objects.create(slug="hall"), names=["Ada"])

    assert (tiles(owner), people(owner)) == ([], [])


def test_people_are_offered_as_they_last_were_and_namesakes_both(owner):
    make_game(**MIA_AND_DAD)
    owner.new_game(name_0="mia", picture_0="owl")
    make_game(mode=Mode.SHARED, names=["Sam", "Sam"])

    assert people(owner) == [("Sam", "fox"), ("Sam", "whale"), ("mia", "owl"), ("Dad", "whale")]


def test_a_name_that_an_admin_strips_is_gone_from_every_page(owner):
    short_game(**MIA_AND_DAD)
    owner.open("/").press("#again")

    upkeep.strip_names(GameSession.objects.all())

    assert tiles(owner) == ["Fox and Whale:"]
    assert not any("Mia" in owner.open(page).text("main") for page in ("/", "/games/"))
    assert people(owner) == []


def test_a_tile_whose_game_was_deleted_is_not_found(owner):
    short_game()
    home = owner.open("/")
    GameSession.objects.all().delete()

    assert [home.press(form).status for form in ("#again", ".removal form")] == [404, 404]


def test_forgetting_erases_this_devices_names_and_nobody_elses(owner):
    here = short_game(**MIA_AND_DAD)
    apart = make_game(mode=Mode.ONLINE, names=["Mia", "Nana"])
    question = owner.open("/").follow("#forget")
    assert reload(here).names == "Mia, Dad"

    home = question.press("form#forget")

    assert not home.all(".family, .game-lines, #forget")
    assert (reload(here).names, reload(here).winner_name) == ("Fox, Whale", "Fox")
    assert (reload(apart).names, reload(apart).seats[1].owner) == ("Fox, Nana", OWNERS[1])
    assert owner.post(at(here, "again/")).status == 403


def test_a_browser_with_no_token_erases_nothing(outsider):
    game = make_game(names=["Mia", "Robbie"])

    outsider.post("/forget/")

    assert reload(game).names == "Mia, Robbie"


@pytest.mark.parametrize(("most", "waits"), [(2, False), (1, True)])
@pytest.mark.parametrize("button", [".removal form", "form#forget"])
def test_going_through_many_games_waits_its_turn_with_nothing_changed(
    owner, monkeypatch, passed_on, button, most, waits
):
    monkeypatch.setattr("games.views.home.MOST_GAMES_AT_ONCE", most)
    for _ in range(2):
        short_game(**MIA_AND_DAD)

    owner.open("/forget/" if "forget" in button else "/").press(button)

    assert (bool(passed_on), tiles(owner)) == (waits, ["Mia and Dad:"] if waits else [])


def test_forgetting_leaves_a_lobby_to_the_people_who_are_still_in_it(owner, guest):
    hosted, alone = open_lobby(name="Mia", guests=1), open_lobby(name="Mia")

    owner.open("/forget/").press("form#forget")

    page = guest.open(hosted)
    assert page.texts(".places li > span") == ["Whale (you)", "Empty seat"]
    assert page.press("#start-game").table == ("playing", 0)
    assert (reload(alone).is_finished, reload(alone).names) == (True, "Fox, Bolt")
