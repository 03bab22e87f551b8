"""A deployment or a script written for an earlier release finds its names and arguments."""

import json
import pkgutil
from pathlib import Path

import pytest

from tests.promises.surface import describe

RELEASES = Path(__file__).parents[1] / "hosting" / "releases"
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def broken_calls(before, now):
    """The parameters that make an old call fail, or mean something else."""
    places = [each for each in before if each[1] in BY_POSITION]
    moved = [old for place, old in enumerate(places) if now[place : place + 1] != [old]]
    changed = [old for old in before if old not in now]
    required = [new for new in now if new not in before and new[2] is None]
    return moved + changed + [new for new in required if not new[1].startswith("VAR_")]


def broken_promise(promised):
    try:
        found = describe(pkgutil.resolve_name(promised["path"]))
    except (ImportError, AttributeError) as error:
        return str(error)
    if calls := broken_calls(promised.get("parameters", []), found.get("parameters", [])):
        return f"parameters {calls}"
    kept = all(found.get(key) == promised.get(key) for key in ("value", "unpacks_into"))
    return None if kept else f"now {found}"


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def test_every_name_is_still_there_and_takes_the_same_arguments(release):
    promises = map(json.loads, (release / "surface.jsonl").read_bytes().splitlines())
    outcomes = {promised["path"]: broken_promise(promised) for promised in promises}
    assert "games.services.upkeep:prune" in outcomes
    assert {path: why for path, why in outcomes.items() if why} == {}


@pytest.mark.parametrize(
    ("now", "breaks"),
    [
        (lambda a, b=1, *, c: None, False),
        (lambda a, b=1, d=2, *, e=3, c: None, False),
        (lambda a, d=2, b=1, *, c: None, True),
        (lambda a, b=2, *, c: None, True),
        (lambda a, b=1, *, renamed: None, True),
        (lambda a, b=1, *, c, required: None, True),
    ],
)
def test_only_a_change_that_an_old_call_would_meet_counts(now, breaks):
    before = describe(lambda a, b=1, *, c: None)
    assert bool(broken_calls(before["parameters"], describe(now)["parameters"])) is breaks
