import pytest

from games import rules
from games.rules import Outcome, Reason

from .playing import begin, steps

LOOP = ("AC 2C", "3D KD")  # Picked up in seat order, this deal comes back every four rounds.


def last_state(state):
    *_, (state, _) = steps(state)
    return state


def test_stopping_gives_the_game_to_the_most_cards():
    assert rules.stop(begin("2C", "3D 4D")).outcome == Outcome(Reason.STOPPED, 1)


def test_stopping_with_a_shared_lead_is_a_draw_whatever_lies_in_the_centre():
    state = begin("2C 3C", "2D 3D", "2H", centre="AS AH AD")

    assert rules.stop(state).outcome == Outcome(Reason.STOPPED, None)


def test_stopping_in_a_war_counts_laid_cards_for_the_seat_that_laid_them():
    state = begin("7C 2C 3C 4C 9C 5C 6C", "7D 2D 3D 4D 9D 5D", "2H 3H 4H 5H 6H")
    for _ in range(2):
        state, _ = rules.flip(state)

    stopped = rules.stop(state)

    assert state.counts == (2, 1, 4)
    assert stopped.outcome == Outcome(Reason.STOPPED, 0)
    assert (stopped.rounds, stopped.wars, stopped.flips) == (1, 2, 2)


def test_an_abandoned_game_has_no_winner():
    assert rules.abandon(begin("2C", "3D 4D")).outcome == Outcome(Reason.ABANDONED, None)


@pytest.mark.parametrize("cut_short", [rules.stop, rules.abandon])
def test_a_finished_game_keeps_its_ending(cut_short):
    finished = last_state(begin("AC", "KD"))

    assert cut_short(finished).outcome == Outcome(Reason.ALL_CARDS, 0)


def test_a_finished_game_has_no_more_flips():
    with pytest.raises(rules.RulesError, match="over"):
        rules.flip(rules.stop(begin("AC", "KD")))


def test_a_loop_is_a_cycle_unless_a_round_limit_ends_it():
    endless = last_state(begin(*LOOP))
    limited = last_state(begin(*LOOP, round_limit=50))

    assert endless.outcome == Outcome(Reason.CYCLE, None)
    assert (limited.outcome, limited.rounds) == (Outcome(Reason.ROUND_LIMIT, 0), 51)


def test_a_game_with_no_limit_ends_at_round_20_000():
    state = begin("AC AD 3C", "KD QD JD", pickup="shuffle")._replace(rounds=19_998)

    ended = last_state(state)

    assert (ended.outcome, ended.rounds) == (Outcome(Reason.ROUND_LIMIT, 0), 20_000)
