"""A browser's own games on the home page."""

from games import services
from games.models import Kiosk, Mode
from games.models.game import LOBBY_LASTS
from tests.factories import act, make_game, open_lobby, play, short_game

from .visitor import at


def listed(page, section):
    return [link["href"] for link in page.all(f"[aria-labelledby={section}] a")]


def test_home_leads_to_a_new_game_and_the_rules(outsider):
    home = outsider.open("/")

    assert home.follow("a[href='/games/new/']").one("form#new-game")
    assert home.follow("a[href='/how-to-play/']").decks == {0: True}


def test_one_tap_deals_first_numbers_with_the_child_saying_who_won(outsider):
    game = outsider.open("/").press("form#play-asking").game

    assert (game.mode, game.preset) == (Mode.COMPUTER, "first_numbers")
    assert [hand.asks for hand in game.seats] == [True, False]


def test_games_to_continue_are_listed_latest_played_first(owner, clock):
    older, newer = make_game(), make_game(mode=Mode.SHARED)
    clock.advance(minutes=1)
    play(older, 1)

    page = owner.open("/")

    assert listed(page, "continue") == [at(older, ""), at(newer, "")]
    assert page.texts(".game-lines b") == ["You and Bolt", "Fox and Whale"]


def test_finished_games_lead_to_their_replays(owner):
    game = short_game()
    act(services.offer_finish, make_game())  # No card was turned, so there is nothing to replay.

    page = owner.open("/")

    assert (listed(page, "continue"), listed(page, "recent")) == ([], [at(game, "replay/")])
    assert "You won all the cards in 1 round." in page.text(".game-lines")


def test_nobody_sees_anothers_games(guest, outsider):
    make_game()
    open_lobby()

    assert not guest.open("/").all(".game-lines")
    assert not outsider.open("/").all(".game-lines")


def test_a_kiosks_games_are_on_no_list(owner):
    kiosk = Kiosk.objects.create(slug="hall")
    make_game(kiosk=kiosk)
    short_game(kiosk=kiosk)

    assert not owner.open("/").all(".game-lines")


def test_a_lobby_says_whether_it_is_still_waiting(owner, clock):
    open_lobby(players=3)
    page = owner.open("/")
    assert page.text(".game-lines b") == "You"
    assert "Waiting for players." in page.text(".game-lines")

    clock.advance(LOBBY_LASTS)

    assert "The invitation has expired." in owner.open("/").text(".game-lines")


def test_many_games_take_no_more_queries(owner, django_assert_num_queries):
    for _ in range(8):
        make_game()
        short_game()

    with django_assert_num_queries(4):
        assert len(owner.open("/").all(".game-lines li")) == 12
