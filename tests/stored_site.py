"""What the script that stores a site shares with the tests that open it."""

from collections.abc import Sequence

from tests.player import Player

ENVIRONMENT = {
    "WAR_SECRET_KEY": "a key for stored test sites only, so that their sessions stay signed",
    "WAR_TIME_ZONE": "Asia/Tokyo",
}
ADMIN = {"username": "keeper", "password": "a long and unguessable phrase"}
MOST_FLIPS = 200


def play_out(players: Sequence[Player]) -> None:
    """Have each browser turn all its cards, until every game is over."""
    for _ in range(MOST_FLIPS):
        playing = [player for player in players if not player.finished]
        if not playing:
            return
        for player in playing:
            player.act("turn", flip=player.flip)
    raise AssertionError("A game has stopped moving.")
