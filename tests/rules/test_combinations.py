"""Every combination of the later house rules: refused for its reason, or played rightly."""

import json
import random
from collections import Counter
from itertools import chain, product

import pytest

from games import rules
from games.rules import Reason, Refusal

from .playing import steps

KINDS = {
    "lowest_rank": (2, 1),
    "pickup": ("shuffle", "seat_order", "aside"),
    "wins": ("highest", "lowest"),
    "upset": (False, True),
    "war_length": ("fixed", "rank", "rank_down"),
    "wars_to_win": (None, 2),
    "score": ("card", "sum", "difference", "product"),
    "choose_from": (1, 3),
}
COMBINATIONS = [dict(zip(KINDS, values, strict=True)) for values in product(*KINDS.values())]
ALSO_VARIED = ("war_down", "war_players", "short_hand", "last_card")
GAMES_EACH = 8


def clashes(chosen):
    two_up, chooses = chosen["score"] != "card", chosen["choose_from"] > 1
    found = {
        Refusal.SCORE_WITH_UPSET: two_up and chosen["upset"],
        Refusal.SCORE_WITH_WAR_LENGTH: two_up and chosen["war_length"] != "fixed",
        Refusal.SCORE_WITH_CHOOSING: two_up and chooses,
        Refusal.SCORE_NEEDS_ASIDE: two_up and chosen["pickup"] != "aside",
        Refusal.CHOOSING_NEEDS_ASIDE: chooses and chosen["pickup"] != "aside",
    }
    return {code for code, applies in found.items() if applies}


@pytest.fixture(scope="module")
def games():
    """Short games of every allowed combination, as their first state and their steps."""
    chance = random.Random(1)
    played = []
    for chosen in [chosen for chosen in COMBINATIONS if not clashes(chosen)] * GAMES_EACH:
        varied = {name: chance.choice(rules.HOUSE_RULES[name].values) for name in ALSO_VARIED}
        house_rules = rules.HouseRules(
            **chosen | varied, highest_rank=5, joker_value=chance.choice([1, 5, 15]), round_limit=8
        )
        cards = ["AC", "2C", "2D", "3H", "5H", "5S", "JK"]
        seats = range(chance.randint(2, 4))
        piles = tuple(tuple(chance.choices(cards, k=chance.randint(1, 9))) for _ in seats)
        first = rules.start(house_rules, "seed", rules.Deal(piles, ("3C",) * chance.randint(0, 1)))
        played.append((first, list(steps(first, chance))))
    return played


def each_flip(games):
    for first, played in games:
        befores = [first, *(state for state, _ in played[:-1])]
        for before, (after, flip) in zip(befores, played, strict=True):
            yield before, flip, after


def value(card, house_rules):
    if card == "JK":
        return house_rules.joker_value
    return 1 if card[0] == "A" and house_rules.lowest_rank == 1 else rules.RANK_OF[card]


def test_a_combination_that_is_not_allowed_is_refused_for_a_true_reason():
    for chosen in filter(clashes, COMBINATIONS):
        with pytest.raises(rules.RulesError) as refusal:
            rules.HouseRules(**chosen, highest_rank=10)
        assert refusal.value.code in clashes(chosen)
        assert all(name in str(refusal.value) for name in refusal.value.values.values())


def test_no_card_is_made_or_lost_and_none_put_aside_is_played(games):
    def cards_in(state):
        return Counter(chain(state.centre, *state.stacks, *state.won_piles, *state.laid))

    for before, flip, after in each_flip(games):
        assert cards_in(after) == cards_in(before)
        assert flip.counts == after.counts
        if before.rules.pickup == "aside":
            assert flip.to_play == tuple(map(len, after.stacks))
            assert sum(flip.to_play) < sum(before.to_play)
            for then, now in zip(before.won_piles, after.won_piles, strict=True):
                assert now[: len(then)] == then


def test_the_best_score_wins(games):
    for before, flip, _ in each_flip(games):
        house_rules = before.rules
        values = {p.seat: sorted(value(card, house_rules) for card in p.turned) for p in flip.plays}
        scores = {}
        for seat, (low, *high) in values.items():
            two = high and {
                "sum": high[0] + low,
                "difference": high[0] - low,
                "product": high[0] * low,
            }
            scores[seat] = two[house_rules.score] if two else low
        assert flip.scores == (tuple(scores.values()) if house_rules.score != "card" else ())
        if house_rules.upset and 5 in scores.values():
            scores |= {seat: 5.5 for seat in scores if scores[seat] == house_rules.lowest_rank}
        best = {"highest": max, "lowest": min}[house_rules.wins](scores.values())

        assert flip.highest == tuple(seat for seat in scores if scores[seat] == best)
        assert flip.why == rules.compare(house_rules, flip.plays).why


def test_a_seat_turns_all_that_it_should_and_lays_no_more_than_the_war_asks(games):
    for before, flip, _ in each_flip(games):
        asked = before.rules.war_down if before.war_down is None else before.war_down
        for play in flip.plays:
            held = before.to_play[play.seat]
            if held:
                assert len(play.turned) == min(before.rules.cards_up, held)
            if flip.depth and before.rules.short_hand != "match":
                assert len(play.down) == max(min(asked, held - before.rules.cards_up), 0)
            assert len(play.down) <= (asked if flip.depth else 0)


def test_a_chosen_card_was_open_and_what_is_kept_stays_in_order(games):
    for before, flip, after in each_flip(games):
        if before.rules.choose_from > 1:
            assert flip.open_cards == tuple(stack[:3] for stack in after.stacks)
            for play in flip.plays:
                stack = before.stacks[play.seat]
                assert play.up in (stack[:3] or before.laid[play.seat][-1:])
                remaining = iter(stack)
                assert all(card in remaining for card in after.stacks[play.seat])


def test_the_taker_of_a_round_with_a_war_scores_one(games):
    for before, flip, _ in each_flip(games):
        had_war = flip.depth > 0 or len(flip.highest) > 1
        scored = [had_war and seat == flip.taker for seat in range(len(before.wars_won))]

        assert flip.wars_won == tuple(map(sum, zip(before.wars_won, scored, strict=True)))
        assert bool(flip.wars_won) == bool(before.rules.wars_to_win)


def test_a_round_ends_the_game_for_the_first_reason_that_holds(games):
    seen = set()
    for _, flip, after in each_flip(games):
        holders = [seat for seat, held in enumerate(after.to_play) if held]
        leaders = rules.leaders(after.counts)
        leader = leaders[0] if len(leaders) == 1 else None
        aside = after.rules.pickup == "aside"
        endings = [
            (not aside and len(holders) == 1, (Reason.ALL_CARDS, leader)),
            (not aside and not holders, (Reason.EXHAUSTED, None)),
            (2 in after.wars_won, (Reason.WARS_WON, flip.taker)),
            (len(holders) < 2, (Reason.PLAYED_OUT, leader)),
            (after.rounds >= 8 and leader is not None, (Reason.ROUND_LIMIT, leader)),
        ]
        due = next((outcome for holds, outcome in endings if holds), None)

        assert after.outcome == (None if flip.fighters else due)
        seen.add(after.outcome and after.outcome.reason)
    assert len(seen - {None}) == 5


def test_a_record_plays_out_to_itself(games):
    for first, played in games:
        last, flips = played[-1][0], [flip for _, flip in played]
        result = rules.Result(*last.outcome, last.rounds, last.wars, last.flips)
        deal = rules.Deal(first.stacks, first.centre)
        record = rules.make_record(first.rules.spelled_out(), "seed", deal, flips, result)

        assert rules.playout(json.loads(json.dumps(record))) == record
