from games.rules.highlights import CHART_POINTS, Step, find_highlights


def test_a_game_with_no_flips_has_only_its_deal():
    assert find_highlights([26, 26], []) == {
        "biggest_pot": None,
        "comeback": None,
        "chart": [(0, [26, 26])],
    }


def test_the_biggest_pot_is_the_first_such_that_was_taken():
    steps = [
        Step([9, 9], None, 2),
        Step([5, 15], 1, 10),
        Step([4, 14], None, 2),
        Step([10, 10], 0, 10),
        Step([4, 4], None, 12),
    ]

    assert find_highlights([10, 10], iter(steps))["biggest_pot"] == {"seat": 1, "cards": 10}


def test_the_comeback_is_the_longest_climb_from_below_the_deal():
    steps = [Step([3, 7], 1, 4), Step([2, 8], 1, 2), Step([6, 4], 0, 8), Step([5, 5], 1, 2)]

    assert find_highlights([5, 5], steps)["comeback"] == {"seat": 0, "low": 2, "high": 6}


def test_cards_at_stake_in_a_war_are_no_setback():
    steps = [Step([4, 4], None, 2), Step([0, 0], None, 10), Step([10, 0], 0, 10)]

    assert find_highlights([5, 5], steps)["comeback"] is None


def test_a_short_chart_has_every_flip():
    steps = [Step([3, 1], 0, 2), Step([4, 0], 0, 2)]

    assert find_highlights([2, 2], steps)["chart"] == [(0, [2, 2]), (1, [3, 1]), (2, [4, 0])]


def test_a_long_chart_is_sampled_evenly_from_the_deal_to_the_last_flip():
    last = CHART_POINTS * 50
    steps = [Step([number], None, 0) for number in range(1, last + 1)]

    chart = find_highlights([0], steps)["chart"]

    assert chart == [(number, [number]) for number in range(0, last + 1, 50)]
