"""What the table is ready to say after a pause."""

import pytest

from games.models import Mode
from tests.factories import make_game, play, turn

NAMES = ["Ada", "Nana", "Sam"]


def shared(**options):
    return make_game(mode=Mode.SHARED, players=3, names=NAMES, **options)


def asked(**options):
    return turn(make_game(asks=[0], preset="first_numbers", **options), seat=0)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (lambda: play(make_game(), 5), "Your turn. Tap your deck!"),
        (lambda: make_game(preset="pick_your_card"), "Your turn. Pick a card!"),
        (shared, "Everyone, tap your deck!"),
        (lambda: turn(shared(), seat=1), "Ada and Sam, it’s your turn."),
        (lambda: turn(turn(shared(), seat=1), seat=0), "Sam, it’s your turn."),
        (lambda: turn(make_game(mode=Mode.ONLINE, names=NAMES[:2]), seat=0), "Waiting for Nana."),
        (asked, "Which card wins?"),
        (lambda: play(make_game(overrides={"round_limit": 1})), None),
    ],
)
def test_it_says_whose_turn_it_is(owner, game, said):
    assert owner.open(game()).one("#cues").get("data-reminder") == said


def test_a_watcher_is_not_reminded(outsider):
    assert not outsider.open(make_game()).all("[data-reminder], #reminder")
