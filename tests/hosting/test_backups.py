"""A backup never costs the last good one."""

import shutil

import pytest

from tests.hosting.damage import DAMAGE, cut_short, run_sql
from tests.hosting.helpers import complaint


def games_in(database):
    return run_sql(database, "SELECT id FROM games_gamesession")


def empty_the_tables(server):
    assert server.run("flush", "--no-input").returncode == 0


def begin_again_and_play(server):
    run_sql(server.database, "UPDATE games_gamesession SET id = lower(hex(randomblob(16)))")


def cut_where_sqlite_sees_nothing(database):
    """Its own check reads the missing end of a long value as zeros, and passes it."""
    run_sql(database, "VACUUM")
    run_sql(database, "CREATE TABLE last AS SELECT randomblob(20000)")
    cut_short(database)


@pytest.fixture
def earlier(spare, tmp_path):
    return shutil.copy(spare.database, tmp_path / "earlier")


@pytest.mark.parametrize("damage", [*DAMAGE, cut_where_sqlite_sees_nothing])
def test_a_damaged_database_replaces_nothing(spare, earlier, damage):
    good = earlier.read_bytes()
    damage(spare.database)

    line = complaint(spare.run("backup", "--overwrite", earlier))

    assert f"{spare.database} is damaged" in line
    assert earlier.read_bytes() == good
    assert list(earlier.parent.iterdir()) == [earlier]


@pytest.mark.parametrize("loss", [empty_the_tables, begin_again_and_play])
def test_a_database_that_has_lost_its_games_replaces_nothing(spare, earlier, loss):
    games = games_in(earlier)
    loss(spare)

    line = complaint(spare.run("backup", "--overwrite", earlier))

    assert f"none of the 2 games in {earlier}" in line
    assert games_in(earlier) == games


def test_a_database_that_was_pruned_replaces_its_backup(spare, earlier):
    run_sql(spare.database, "DELETE FROM games_gamesession WHERE rowid = 1")

    assert spare.run("backup", "--overwrite", earlier).returncode == 0

    assert len(games_in(earlier)) == 1


@pytest.fixture
def shelf(spare, tmp_path):
    """A folder with three days' copies, and a file of someone else's."""
    for day in ("2020-12-30", "2020-12-31", "2021-01-01"):
        shutil.copy(spare.database, tmp_path / f"war-{day}.sqlite3")
    (tmp_path / "war-before-upgrade.sqlite3").touch()
    return tmp_path


def names_on(shelf):
    return sorted(path.stem for path in shelf.iterdir())


def test_dated_copies_are_kept_up_to_a_number(spare, shelf):
    for _ in range(2):
        result = spare.run("backup", shelf, "--keep=2")
        assert result.returncode == 0, result.stderr

    yesterday, today, other = names_on(shelf)
    assert (yesterday, other) == ("war-2021-01-01", "war-before-upgrade")
    assert f"Backed up to {shelf / today}.sqlite3" in result.stdout
    assert games_in(shelf / f"{today}.sqlite3") == games_in(spare.database)


def test_the_last_dated_copy_of_lost_games_is_never_let_go(spare, shelf):
    begin_again_and_play(spare)

    line = complaint(spare.run("backup", shelf, "--keep=1", "--verbosity=0"))

    last_good, today, _ = names_on(shelf)
    assert last_good == "war-2021-01-01"
    assert f"{shelf / last_good}.sqlite3 is kept" in line
    assert games_in(shelf / f"{today}.sqlite3") == games_in(spare.database)


def test_dated_copies_need_a_folder(spare, earlier):
    assert "is not a folder" in complaint(spare.run("backup", earlier, "--keep=2"))
