import pickle
import re
from hashlib import sha256

import pytest

from games import rules

PILES = [["AC"], ["KD"]]


def choosing(*plays):
    return {"preset": "pick_your_card", "piles": PILES, "flips": [{"plays": list(plays)}]}


@pytest.mark.parametrize(
    "typed",
    ["10H", "10h", "TH", "th", "10♥", "T♡", "10♥\ufe0f", "10❤", "♥10", " 10 H ", "\uff11\uff10H"],
)
def test_cards_are_read_as_people_type_them(typed):
    assert rules.parse_card(typed) == "10H"


@pytest.mark.parametrize("typed", ["", "1H", "11H", "H", "10", "AX", "ACE", "JKS", 7, None, ["AC"]])
def test_what_is_not_a_card(typed):
    with pytest.raises(rules.RulesError, match="is not a card"):
        rules.parse_card(typed)


def test_a_rule_is_read_back_from_its_text():
    for name, (values, nullable) in rules.HOUSE_RULES.items():
        for value in [*values[:20], *[None] * nullable]:
            assert repr(rules.parse_rule(name, rules.format_rule(value))) == repr(value)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ([{"players": 2}], "not a list: write one request a line"),
        ("classic", "a request is a JSON object"),
        ({}, "either players or piles"),
        ({"players": 1}, "players must be a whole number from 2 to 12, not 1"),
        ({"players": 13}, "not 13"),
        ({"players": "2"}, "not '2'"),
        ({"players": 2.0, "piles": PILES}, "not 2.0"),
        ({"players": 3, "piles": PILES}, "there are 2 piles, but players is 3"),
        ({"players": 2, "centre": ["AC"]}, "only with piles"),
        ({"players": 2, "preset": "poker"}, "unknown preset 'poker': choose from classic,"),
        ({"players": 2, "format": 2}, "format must be 1"),
        ({"players": 2, "seed": 7}, "seed must be text"),
        ({"players": 2, "seed": "x" * 1001}, "longer than 1000"),
        ({"players": 2, "seed": "\ud800"}, "not valid Unicode"),
        ({"players": 2, "Seed": "x"}, "did you mean 'seed'"),
        ({"players": 2, "house_rules": {}}, "did you mean 'rules'"),
        ({"players": 2, "war-down": 1}, 'war_down is a house rule: put it inside "rules"'),
        ({"players": 2} | dict.fromkeys(map(str, range(100))), "more than 100 keys"),
        ({"players": 2, "rules": []}, "rules must be an object"),
        ({"players": 2, "rules": {"trumps": 1}}, "unknown house rule 'trumps'"),
        ({"players": 2, "rules": {"war_down": 6}}, "war_down must be a whole number from 0 to 5"),
        ({"players": 2, "rules": {"war_down": None}}, "not null"),
        ({"players": 2, "rules": {"decks": True}}, "decks must be 1 or 2, not true"),
        ({"players": 2, "rules": {"draw_for_dealer": 1}}, "must be true or false, not 1"),
        ({"players": 2, "rules": {"round_limit": 0}}, "from 1 to 20000 or null"),
        ({"players": 2, "rules": {"lowest_rank": 12}}, "at least 4 ranks"),
        ({"piles": PILES, "center": []}, "did you mean 'centre'"),
        ({"piles": [["AC"]]}, "2 to 12 lists"),
        ({"piles": [["AC"], []]}, "pile 1 is empty"),
        ({"piles": [["AC"], "KD"]}, "pile 1 must be a list"),
        ({"piles": [["AC"], ["ZZ"]]}, "pile 1: 'ZZ' is not a card"),
        ({"piles": PILES, "centre": ["jk"]}, "needs the house rule joker_value"),
        ({"piles": PILES, "centre": ["2C"] * 215}, "more than 216 cards"),
        ({"piles": PILES, "result": {"reason": "bored"}}, "unknown result.reason 'bored'"),
        ({"piles": PILES, "result": {"reason": "stopped"}}, "result.flips must be"),
        (choosing() | {"flips": 3}, "flips must be a list, not 3"),
        (choosing("AC"), 'flip 1 must be like {"plays": [{"seat": 0, "up": "7C"}]}'),
        (choosing({"seat": 2, "up": "AC"}), "flip 1: seat must be a whole number from 0 to 1"),
        (choosing({"seat": 1}), "flip 1: seat 1: null is not a card"),
        (choosing({"seat": 1, "up": "AC"}), "flip 1: seat 1 can't choose 'AC'"),
        (choosing(*[{"seat": 0, "up": "AC"}] * 2), "flip 1: seat 0 has two plays"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(asked, cause):
    with pytest.raises(rules.RulesError, match=re.escape(cause)):
        rules.playout(asked)


@pytest.mark.parametrize(
    ("asked", "code", "values"),
    [
        ({"preset": "poker"}, "unknown_preset", {}),
        ({"players": 13}, "bad_players", {"least": 2, "most": 12}),
        ({"rules": {"trumps": 1}}, "unknown_rule", {}),
        ({"rules": {"wins": "middle"}}, "value_not_allowed", {"rule": "wins"}),
        (
            {"rules": {"round_limit": 0}},
            "number_not_allowed",
            {"rule": "round_limit", "least": 1, "most": 20_000},
        ),
        (
            {"rules": {"lowest_rank": 13}},
            "too_few_ranks",
            {"lowest_rank": 13, "highest_rank": 14, "least": 4},
        ),
        (
            {"players": 9, "rules": {"decks": 1, "highest_rank": 5}},
            "too_few_cards",
            {"cards": 16, "players": 9, "least": 2},
        ),
        (
            {"rules": {"lowest_rank": 1}},
            "ace_at_both_ends",
            {"rule": "lowest_rank", "other_rule": "highest_rank"},
        ),
        (choosing({"seat": 1, "up": "AC"}), "choice_not_open", {"flip": 1, "seat": 1}),
    ],
)
def test_a_refusal_has_a_code_and_values_even_in_another_process(asked, code, values):
    with pytest.raises(rules.RulesError) as refusal:
        rules.playout({"players": 2} | asked)

    sent = pickle.loads(pickle.dumps(refusal.value))
    assert (str(sent), sent.code, sent.values) == (str(refusal.value), code, values)


def test_a_choice_is_read_as_people_type_it():
    request = choosing({"seat": 0, "up": "t♥"}) | {"piles": [["2C", "10H"], ["3C", "AD"]]}

    assert [play["up"] for play in rules.playout(request)["flips"][0]["plays"]] == ["10H", "3C"]


def test_keys_that_are_no_slip_are_ignored():
    noted = rules.playout({"piles": PILES, "name": "Sunday", "id": 4, "dealer": 1})

    assert noted == rules.playout({"piles": PILES})


def test_a_game_that_ends_before_it_is_stopped_keeps_its_own_ending():
    record = rules.playout({"piles": PILES, "result": {"reason": "stopped", "flips": 9}})

    assert record["result"]["reason"] == "all_cards"


def test_the_fingerprint_is_the_digest_of_the_seed_and_the_sorted_rules():
    text = (
        'żółw:{"decks":1,"draw_for_dealer":false,"extra_cards":"centre","highest_rank":14,'
        '"joker_value":null,"last_card":"stands","lowest_rank":2,"pickup":"shuffle",'
        '"round_limit":null,"short_hand":"match","war_down":3,"war_players":"tied"}'
    )

    record = rules.playout({"piles": PILES, "seed": "żółw"})

    assert record["fingerprint"] == sha256(text.encode()).hexdigest()
