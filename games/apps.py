from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "War"

    def ready(self) -> None:
        from games.access.reviewers import create_reviewers_group

        post_migrate.connect(create_reviewers_group, sender=self)
