from collections import defaultdict
from itertools import groupby
from operator import itemgetter

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.models.characters import character_name
from games.models.spelling import searchable

GAMES_PER_UPDATE = 500


def spell_stored_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Release 1.0.0 kept no plain spelling of a game's names."""
    database = schema_editor.connection.alias
    games = apps.get_model("games", "GameSession").objects.using(database)
    hands = apps.get_model("games", "Hand").objects.using(database)
    taken = hands.exclude(owner="", game__started_at=None).order_by("game_id", "seat")
    alike = defaultdict(list)
    for pk, seats in groupby(taken.values_list("game", "seat", "name", "owner"), itemgetter(0)):
        names = (
            name or character_name(seat, is_computer=not owner) for _, seat, name, owner in seats
        )
        alike[searchable(names)].append(pk)
    for spelling, ids in alike.items():
        for start in range(0, len(ids), GAMES_PER_UPDATE):
            games.filter(pk__in=ids[start : start + GAMES_PER_UPDATE]).update(search_names=spelling)


def link_stored_runs(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Release 1.0.0 gave each rematch a key of its own, which nobody was ever shown."""
    stored = apps.get_model("games", "GameSession").objects.using(schema_editor.connection.alias)
    invited = stored.exclude(invite_key=None)
    rematch_of = dict(invited.exclude(rematch=None).values_list("pk", "rematch"))
    for first in rematch_of.keys() - rematch_of.values():
        shared = invited.values("invite_key", "removed_owners").get(pk=first)
        game, place = first, 0
        while game in rematch_of:
            game, place = rematch_of[game], place + 1
            stored.filter(pk=game).update(place_in_run=place, **shared)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_second_release")]

    operations = [
        migrations.RunPython(spell_stored_names, migrations.RunPython.noop),
        migrations.RunPython(link_stored_runs, migrations.RunPython.noop),
    ]
