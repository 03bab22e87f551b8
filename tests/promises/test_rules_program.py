"""A program written against `games.rules` in release 1.0.0. It passes there, and must here."""

import copy
import dataclasses
import inspect
import json
import pickle

import pytest

from games import rules
from games.rules import Deal, Flip, HouseRules, Outcome, Play, Request, Result, RulesError, State

# A question mark stands for a default.
PARAMETERS = {
    "Deal": "piles centre? dealer? draws?",
    "Flip": ("number round depth plays highest taker fighters pot centre counts forfeits corners"),
    "HouseRules": (
        "decks? lowest_rank? highest_rank? joker_value? draw_for_dealer? "
        "extra_cards? war_down? war_players? short_hand? last_card? pickup? "
        "round_limit?"
    ),
    "Outcome": "reason winner?",
    "Play": "seat down up",
    "Request": "rules seed deal cut_short?",
    "Result": "reason winner rounds wars flips",
    "State": (
        "rules seed stacks won_piles laid centre fighters depth flips rounds wars kept outcome"
    ),
    "abandon": "state",
    "deal": "rules players seed",
    "fingerprint": "seed rules",
    "flip": "state",
    "format_rule": "value",
    "leaders": "counts",
    "make_deck": "rules players",
    "make_record": "rules seed deal flips result",
    "parse_card": "typed",
    "parse_rule": "name text",
    "playout": "request",
    "preset_rules": "preset players overrides?",
    "read_request": "request",
    "read_seed": "seed",
    "shuffled": "cards seed label",
    "start": "rules seed deal",
    "stop": "state",
}
OTHER_NAMES = {
    *("ALLOWED", "DEFAULT_PRESET", "JOKER", "MAX_PLAYERS", "MAX_ROUNDS", "MIN_PLAYERS"),
    *("NULLABLE", "PRESETS", "RANK_OF", "Card", "Cards", "Corner", "Reason", "Record"),
    *("RuleValue", "RulesError", "Seats"),
}
DEAL = Deal((("9H", "4S", "KD"), ("9C", "AH", "5D")), (), None, ())
FINGERPRINT = "1d4420d1da7b511dad9ac81623723187e6c5df1e7f6e8033c57b930491de0688"


def play(state):
    flips = []
    while not state.outcome:
        state, flip = rules.flip(state)
        flips.append(flip)
    return state, flips


def test_every_public_name_is_still_public():
    assert {*PARAMETERS, *OTHER_NAMES} <= set(rules.__all__) <= set(dir(rules))


@pytest.mark.parametrize("name", PARAMETERS)
def test_parameters_keep_their_names_and_places_and_any_new_one_has_a_default(name):
    parameters = inspect.signature(getattr(rules, name)).parameters.values()
    now = [each.name + ("" if each.default is each.empty else "?") for each in parameters]
    then = PARAMETERS[name].split()

    assert now[: len(then)] == then
    assert all(each.endswith("?") for each in now[len(then) :])
    assert all(each.kind is each.POSITIONAL_OR_KEYWORD for each in list(parameters)[: len(then)])


def test_house_rules_are_built_by_position():
    values = (2, 3, 12, 15, True, "remove", 1, "everyone", "lose", "loses", "won_pile", 50)
    house_rules = HouseRules(*values)

    assert tuple(house_rules.spelled_out().values()) == values
    assert HouseRules(**house_rules.spelled_out()) == house_rules
    assert HouseRules(**dataclasses.asdict(house_rules)) == house_rules
    assert dataclasses.replace(house_rules, decks=1).decks == 1


def test_a_flip_and_its_plays_are_plain_tuples():
    _, (_, war) = play(rules.start(HouseRules(), "example", DEAL))
    plays = (Play(0, ("4S",), "KD"), Play(1, ("AH",), "5D"))
    fields = (2, 1, 1, plays, (0,), 0, (), 6, 0, (6, 0), (), (("matched", (0, 1)), ("out", (1,))))

    assert war == Flip(*fields) == fields
    assert hash(war) == hash(fields)
    assert [(seat, down, up) for seat, down, up in war.plays] == list(plays)
    assert war.plays[0]._asdict() == {"seat": 0, "down": ("4S",), "up": "KD"}
    assert json.dumps(war.plays[0]) == '[0, ["4S"], "KD"]'
    assert repr(war.plays[0]) == "Play(seat=0, down=('4S',), up='KD')"
    match war.plays[1]:
        case Play(seat, _, up):
            assert (seat, up) == (1, "5D")
        case _:
            pytest.fail("a play no longer matches by position")


def test_a_state_that_is_taken_apart_in_a_war_plays_on_when_put_together():
    state, _ = rules.flip(rules.start(HouseRules(pickup="seat_order"), "example", DEAL))

    assert play(State(*state)) == play(state)
    assert state.counts == (2, 2)
    assert rules.stop(state).outcome == ("stopped", None)
    assert rules.abandon(state).outcome == ("abandoned", None)


def every_kind_of_tuple():
    request = rules.read_request({"players": 3, "seed": "kinds"})
    state, flip = rules.flip(rules.start(*request[:3]))
    outcome = Outcome(rules.Reason.CYCLE)
    return [request, request.deal, state, flip, flip.plays[0], outcome, Result(*outcome, 1, 2, 3)]


@pytest.mark.parametrize("value", every_kind_of_tuple(), ids=lambda value: type(value).__name__)
def test_tuples_keep_their_length_and_their_ways(value):
    kind = type(value)
    names = PARAMETERS[kind.__name__].replace("?", "").split()

    assert list(kind._fields) == list(value._asdict()) == names
    assert list(value) == [getattr(value, name) for name in names]
    assert kind(*value) == kind(**value._asdict()) == kind._make(value) == value
    assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
    assert value._replace(**{names[0]: None}) == (None, *value[1:]) != value
    assert len({value, kind(*value)}) == 1
    with pytest.raises((TypeError, ValueError), match="unexpected field"):
        value._replace(no_such_field=1)
    with pytest.raises(AttributeError):
        value.no_such_field = 1


def test_a_record_is_made_by_hand():
    request = {"piles": [list(pile) for pile in DEAL.piles], "seed": "example"}
    house_rules, seed, deal, cut_short = rules.read_request(request)
    state, flips = play(rules.start(house_rules, seed, deal))
    result = Result(*state.outcome, state.rounds, state.wars, state.flips)
    record = rules.make_record(house_rules.spelled_out(), seed, deal, flips, result)

    assert Request(house_rules, seed, deal, cut_short) == (HouseRules(), "example", DEAL, None)
    assert record == rules.playout(request)
    assert rules.fingerprint(seed, house_rules.spelled_out()) == FINGERPRINT


@pytest.mark.parametrize("preset", rules.PRESETS)
def test_the_tables_of_rules_and_presets_are_walked_together(preset):
    spelled = rules.preset_rules(preset, 2).spelled_out()

    assert list(spelled) == list(rules.ALLOWED)
    assert spelled == rules.PRESETS[preset].rules.spelled_out()
    assert rules.PRESETS[preset].two_decks_from > 2
    assert rules.NULLABLE.issubset(spelled)
    for name, value in spelled.items():
        assert value in rules.ALLOWED[name] or (value is None and name in rules.NULLABLE)
        assert rules.parse_rule(name, rules.format_rule(value)) == value


@pytest.mark.parametrize("preset", rules.PRESETS)
def test_every_listed_preset_is_won_by_the_highest_rank(preset):
    house_rules = rules.preset_rules(preset, 2, {"round_limit": 30})
    _, flips = play(rules.start(house_rules, preset, rules.deal(house_rules, 2, preset)))

    for flip in flips:
        ranks = [rules.RANK_OF[up] for _, _, up in flip.plays]
        assert flip.highest == rules.leaders(ranks)


def test_a_refusal_is_raised_caught_and_sent_between_processes():
    with pytest.raises(ValueError, match=r"^decks must be 1 or 2, not 3$") as refusal:
        HouseRules(decks=3)

    for error in (refusal.value, RulesError("decks must be 1 or 2, not 3")):
        copied = pickle.loads(pickle.dumps(error))
        assert (type(copied), copied.args) == (RulesError, ("decks must be 1 or 2, not 3",))
    assert RulesError().args == ()
    assert RulesError("text", 2).args == ("text", 2)
