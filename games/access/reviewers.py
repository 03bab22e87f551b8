"""The ready-made group of admins who can view games and nothing else."""

from django.apps import AppConfig
from django.apps.registry import Apps
from django.apps.registry import apps as installed_apps
from django.contrib.auth.management import create_permissions

GROUP_NAME = "Game reviewers"
PERMISSIONS = ("view_gamesession", "view_kiosk")


def create_reviewers_group(
    app_config: AppConfig, using: str, apps: Apps = installed_apps, **kwargs: object
) -> None:
    """Runs after `migrate`. A group that is already there stays as its admins have set it."""
    try:
        apps.get_app_config(app_config.label)
        groups = apps.get_model("auth", "Group").objects.using(using)
        permissions = apps.get_model("auth", "Permission").objects.using(using)
    except LookupError:
        return  # Only some apps have been migrated.
    create_permissions(app_config, verbosity=0, using=using, apps=apps)  # Its own hook is later.
    group, is_new = groups.get_or_create(name=GROUP_NAME)
    if is_new:
        ours = permissions.filter(content_type__app_label=app_config.label)
        group.permissions.set(ours.filter(codename__in=PERMISSIONS))
