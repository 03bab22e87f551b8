"""An admin's change that arrives while games are being played."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from django.db import connection

from games.models import Flip, GameSession, Hand
from games.records.verification import verify_game
from games.services import upkeep
from tests.factories import make_game, play, reload

pytestmark = pytest.mark.django_db(transaction=True)

TABLES = 4


def during_play(change):
    games = [make_game(names=["Ada"], overrides={"round_limit": 25}) for _ in range(TABLES)]
    all_playing = threading.Barrier(TABLES + 1, timeout=60)

    def play_on(game):
        with closing(connection), suppress(GameSession.DoesNotExist):
            play(game, 1)
            all_playing.wait()
            play(game)

    with ThreadPoolExecutor(TABLES) as pool:
        tables = pool.map(play_on, games)
        all_playing.wait()
        change(GameSession.objects.all())
        list(tables)  # Raises whatever a table did.
    return games


def test_games_that_are_ended_during_play_still_verify():
    for game in map(reload, during_play(upkeep.end_games)):
        assert game.is_finished
        verify_game(game)


def test_a_flip_does_not_bring_stripped_names_back():
    for game in map(reload, during_play(upkeep.strip_names)):
        assert (game.seats[0].name, game.names) == ("", "Fox, Bolt")
        verify_game(game)


def test_games_that_are_deleted_during_play_leave_nothing():
    during_play(upkeep.delete_games)
    assert [model.objects.count() for model in (GameSession, Hand, Flip)] == [0, 0, 0]
