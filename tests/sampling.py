"""A sweep over many cases, of which every run takes a few."""

import pytest


def sampled(every, *usual, rest=pytest.mark.thorough):
    assert all(case in every for case in usual)
    return [pytest.param(case, marks=[] if case in usual else rest) for case in every]
