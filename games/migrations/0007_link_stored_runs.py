from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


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
    dependencies = [("games", "0006_runs_and_claims")]

    operations = [migrations.RunPython(link_stored_runs, migrations.RunPython.noop)]
