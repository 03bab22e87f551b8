"""Several people round one device."""

import pytest

from games.models import Mode
from tests.factories import make_game, play, triple_war


@pytest.mark.parametrize("htmx", [False, True])
def test_a_card_shows_at_once_and_the_last_tap_completes_the_flip(owner, htmx):
    page = owner.open(make_game(mode=Mode.SHARED, piles=["2C 5C", "AD 6D", "9H 7H"]))

    page = page.press("#deck-2", htmx=htmx)
    assert page.ups == {2: ["9H"]}
    assert page.decks == {0: True, 1: True, 2: False}
    assert page.text(".waiting") == "Waiting for Fox and Whale."

    page = page.press("#deck-0", htmx=htmx).press("#deck-1", htmx=htmx)
    assert page.table == ("playing", 1)
    assert page.texts(".told strong")[-1] == "Whale takes 3 cards."


def test_taps_from_one_drawing_of_the_table_all_count(owner):
    page = owner.open(make_game(mode=Mode.SHARED, players=3))

    answers = [page.press(f"#deck-{seat}", htmx=True) for seat in range(3)]

    assert [answer.table[1] for answer in answers] == [0, 0, 1]


def test_the_last_result_stays_beside_a_newly_turned_card(owner):
    game = play(make_game(mode=Mode.SHARED, piles=["AC 5C", "2D 6D"]), 1)

    page = owner.open(game).press("#deck-1")

    recalled = [
        use["href"].partition("#card-")[2] for use in page.all("#news .recalled use:first-child")
    ]
    assert (page.ups, recalled) == ({1: ["6D"]}, ["AC", "2D"])
    assert "Fox takes 2 cards." in page.texts(".told strong")


def test_a_last_card_that_stands_is_not_turned_a_second_time(owner):
    game = play(make_game(mode=Mode.SHARED, piles=["7C", "7D 2D"]), 1)

    page = owner.open(game).press("#deck-0")

    assert [card["aria-label"] for card in page.all(".seat-0 .card")] == ["7 of clubs"]
    assert page.decks == {0: False, 1: True}


def test_a_war_shows_who_is_fighting(owner):
    page = owner.open(play(triple_war(3, mode=Mode.SHARED), 1))

    assert [play["aria-label"] for play in page.all(".play:has(.swords)")] == ["Whale", "Fox"]
    assert page.decks == {0: True, 1: True, 2: False}


def test_a_seat_is_handed_to_the_computer_and_taken_back(owner):
    page = owner.open(make_game(mode=Mode.SHARED)).press("#stand-in-1")
    assert page.one(".seat-1 .badge")

    page = page.press("#deck-0")
    assert (page.table[1], page.text("#stand-in-1")) == (1, "Whale is back")

    assert page.press("#stand-in-1").press("#deck-0").table[1] == 1


def test_one_tap_is_switched_on_and_off(owner):
    page = owner.open(make_game(mode=Mode.SHARED, players=3)).press("#one-tap").press("#deck-2")
    assert (page.table[1], page.one("#one-tap")["aria-pressed"]) == (1, "true")

    assert page.press("#one-tap").press("#deck-0").table[1] == 1


@pytest.mark.parametrize(("players", "flat"), [(2, "facing"), (4, "round")])
def test_one_control_switches_the_layout(owner, players, flat):
    first = owner.open(make_game(mode=Mode.SHARED, players=players))
    second = first.press("#layout")
    third = second.press("#layout")

    lies_flat = [flat in page.one("#table")["class"] for page in (first, second, third)]
    assert lies_flat == [True, False, True]


@pytest.mark.parametrize("players", range(2, 13))
def test_every_seat_sits_clockwise_with_a_key_of_its_own(owner, players):
    page = owner.open(make_game(mode=Mode.SHARED, players=players))

    assert list(page.decks) == list(range(players))
    assert len({deck["aria-keyshortcuts"] for deck in page.all("button.deck")}) == players
