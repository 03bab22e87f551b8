"""The new game form."""

import pytest

from games import rules
from games.models import GameSession, Layout, Length, Mode
from games.models.hand import MAX_NAME_LENGTH
from games.presenters.pages.setup import length_choices
from tests.factories import OWNER

from .visitor import values_of

NEW = "/games/new/"


def dealt(visitor, **fields):
    """The game that a bare request deals, with every other field absent."""
    page = visitor.post(NEW, follow=False, **{"mode": "computer", "players": 2, **fields})
    assert page.status == 302, page.texts(".problems")
    return GameSession.objects.load(page.headers["Location"].split("/")[2])


def test_the_form_as_it_comes_deals_a_classic_game(outsider):
    game = outsider.new_game().game

    assert (game.mode, game.players, game.preset) == (Mode.COMPUTER, 2, "classic")
    assert game.house_rules == rules.HouseRules().spelled_out()


@pytest.mark.parametrize("preset", rules.PRESETS)
@pytest.mark.parametrize("players", [5, 12])
def test_rules_left_blank_follow_the_preset(owner, preset, players):
    page = owner.new_game(preset=preset, players=players)

    assert page.game.house_rules == rules.preset_rules(preset, players).spelled_out()
    assert (len(page.all(".seat")), page.decks) == (players, {0: True})


@pytest.mark.parametrize("rule", sorted(rules.ALLOWED.keys() - {"round_limit"}))
def test_every_value_of_a_house_rule_is_offered_and_played(owner, rule):
    offered = [option["value"] for option in owner.open(NEW).all(f"[name={rule}] option")]
    values = [None] * (rule in rules.NULLABLE) + list(rules.ALLOWED[rule])
    assert offered == ["", *map(rules.format_rule, values)]
    playable = {"lowest_rank": range(2, 12), "highest_rank": range(5, 15)}.get(rule, values)

    played = [dealt(owner, **{rule: rules.format_rule(v)}).house_rules[rule] for v in playable]

    assert played == list(playable)


@pytest.mark.parametrize(
    ("length", "typed", "limit"),
    [
        ("quick", "", 26),
        ("medium", "", 100),
        ("full", "", None),
        ("", "", None),
        ("quick", " 7 ", 7),
        ("quick", "null", None),
        ("full", "20,000", 20_000),
    ],
)
def test_a_round_limit_comes_from_the_length_unless_one_is_typed(owner, length, typed, limit):
    assert dealt(owner, length=length, round_limit=typed).house_rules["round_limit"] == limit


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"players": "12", "decks": "1", "lowest_rank": "11"}, "16 cards are too few for 12"),
        ({"lowest_rank": "9", "highest_rank": "10"}, "at least 4 ranks"),
        ({"preset": "numbers_only", "lowest_rank": "12"}, "at least 4 ranks"),
        ({"round_limit": "0"}, "from 1 to 20000"),
        ({"round_limit": "2,5"}, "from 1 to 20000"),
        ({"round_limit": "<b>soon"}, "not '<b>soon'"),
        ({"name_1": "n" * (MAX_NAME_LENGTH + 1)}, f"at most {MAX_NAME_LENGTH} letters"),
    ],
)
def test_an_impossible_game_comes_back_with_the_reason_and_what_was_typed(owner, typed, reason):
    typed = {"mode": "shared", "name_0": 'Zoë "Z"', "length": "quick", "one_tap": "on", **typed}

    page = owner.new_game(**typed)

    assert reason in page.text(".problems")
    assert typed.items() <= values_of(page.one("form#new-game")).items()
    assert bool(page.all("details[open]")) == bool(typed.keys() & rules.ALLOWED.keys())
    assert not GameSession.objects.exists()


@pytest.mark.parametrize(
    "wrong",
    [{"players": 1}, {"players": 13}, {"mode": "solo"}, {"preset": "snap"}, {"decks": "true"}],
    ids=str,
)
def test_a_value_that_the_form_never_offered_is_named(owner, wrong):
    page = owner.post(NEW, **{"mode": "computer", "players": 2, **wrong})

    assert page.texts(".problems b") == [f"{next(iter(wrong)).capitalize()}:"]


def test_people_and_computers_can_share_a_device(owner):
    game = owner.new_game(
        mode="shared", players=3, computer_1="on", name_2="Gran", layout="upright", one_tap="on"
    ).game

    assert [hand.owner for hand in game.seats] == [OWNER, "", OWNER]
    assert (game.names, game.layout, game.one_tap) == ("Fox, Bolt, Gran", Layout.UPRIGHT, True)


@pytest.mark.parametrize(("mode", "field"), [("shared", "name_2"), ("online", "name_1")])
def test_a_name_that_will_not_be_used_cannot_be_wrong(owner, mode, field):
    assert dealt(owner, mode=mode, **{field: "n" * 99}).players == 2


@pytest.mark.parametrize(("asked", "chosen"), [("shared", "shared"), ("other", "computer")])
def test_a_link_can_choose_the_mode(owner, asked, chosen):
    assert values_of(owner.open(NEW, mode=asked).one("#new-game"))["mode"] == chosen


def test_estimates_follow_the_number_of_players(owner):
    two = owner.open(NEW)
    eight = owner.open(f"{NEW}lengths/", htmx=True, players=8, preset="classic")

    assert two.text("#estimate-quick") == "About 1 minute"
    full = [int(page.text("#estimate-full").split()[1]) for page in (two, eight)]
    assert 8 <= full[0] <= 13 < full[1]
    assert "for 8 players" in eight.text("#estimate-note")
    assert owner.open(f"{NEW}lengths/").path == NEW


@pytest.mark.parametrize("preset", rules.PRESETS)
def test_a_longer_game_is_never_said_to_be_quicker(preset):
    for players in range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1):
        minutes = [int(choice.estimate.split()[1]) for choice in length_choices(preset, players)]

        assert len(minutes) == len(Length)
        assert minutes == sorted(minutes)
