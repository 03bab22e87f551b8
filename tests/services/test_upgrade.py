"""Rows as release 1.0.0 stored them gain what later releases work out when they save."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.models import GameSession
from games.models.spelling import searchable

FIRST_RELEASE = ("games", "0001_initial")


def upgrade():
    call_command("migrate", "games", verbosity=0)


@pytest.fixture
def stored(transactional_db):
    """Stores a game in 1.0.0's tables. Each seat is a name and an owner."""
    call_command("migrate", *FIRST_RELEASE, verbosity=0)
    games = (
        MigrationLoader(connection)
        .project_state(FIRST_RELEASE)
        .apps.get_model("games", "GameSession")
    )

    def store(*seats, **fields):
        game = games.objects.create(players=2, house_rules={}, deal={}, **fields)
        for seat, (name, owner) in enumerate(seats):
            game.hands.create(seat=seat, name=name, owner=owner)
        return game

    yield store
    upgrade()


def test_names_can_be_searched_and_a_lobbys_empty_seat_is_not_among_them(stored, clock):
    started = stored(("Zoë", "a"), ("", ""), started_at=clock.now)
    lobby = stored(("", "a"), ("", ""))

    upgrade()

    assert dict(GameSession.objects.values_list("pk", "search_names")) == {
        started.pk: searchable(["Zoë", "Bolt"]),
        lobby.pk: searchable(["Fox"]),
    }


def test_rematches_come_under_the_invitation_that_the_family_was_sent(stored):
    third = stored(invite_key="never shown")
    second = stored(invite_key="nor this", rematch=third)
    first = stored(invite_key="sent", rematch=second, removed_owners=["b"])
    other = stored(invite_key="another family’s")

    upgrade()

    rows = GameSession.objects.values_list("pk", "invite_key", "place_in_run", "removed_owners")
    assert {pk: tuple(row) for pk, *row in rows} == {
        first.pk: ("sent", 0, ["b"]),
        second.pk: ("sent", 1, ["b"]),
        third.pk: ("sent", 2, ["b"]),
        other.pk: ("another family’s", 0, []),
    }
