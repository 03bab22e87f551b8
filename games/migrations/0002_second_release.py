import datetime

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Answer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("flip", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("highest", "Which card is higher"),
                            ("lowest", "Which card is lower"),
                            ("upset", "The lowest card beats the highest"),
                            ("highest_total", "Which total is higher"),
                            ("lowest_total", "Which total is lower"),
                            ("sum", "Adding"),
                            ("difference", "Taking away"),
                            ("product", "Times tables"),
                        ],
                        max_length=16,
                    ),
                ),
                ("low", models.PositiveSmallIntegerField()),
                ("high", models.PositiveSmallIntegerField()),
                ("misses", models.PositiveSmallIntegerField()),
                ("wrong", models.JSONField(default=list)),
                ("answered_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="FormerAddress",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(unique=True)),
            ],
            options={
                "verbose_name": "former address",
                "verbose_name_plural": "former addresses",
                "default_permissions": (),
            },
        ),
        migrations.AlterModelOptions(
            name="gamesession",
            options={
                "default_permissions": ("view", "delete"),
                "permissions": [
                    ("end_gamesession", "Can end game"),
                    ("strip_gamesession", "Can strip players’ names from game"),
                ],
                "verbose_name": "game",
                "verbose_name_plural": "games",
            },
        ),
        migrations.AlterModelOptions(
            name="kiosk",
            options={
                "ordering": ["slug"],
                "verbose_name": "kiosk",
                "verbose_name_plural": "kiosks",
            },
        ),
        migrations.RemoveIndex(
            model_name="gamesession",
            name="game_by_date",
        ),
        migrations.AddField(
            model_name="flip",
            name="later",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="answered",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="asking",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="claims",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="is_private",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="later",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="level",
            field=models.CharField(
                choices=[("easy", "Easy"), ("clever", "Clever")],
                default="easy",
                max_length=10,
                verbose_name="computer’s level",
            ),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="lull",
            field=models.DurationField(default=datetime.timedelta),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="place_in_run",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="search_names",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="spent_code",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AddField(
            model_name="hand",
            name="asked",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="hand",
            name="asks",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="hand",
            name="cast_as",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="hand",
            name="choice",
            field=models.CharField(blank=True, max_length=3),
        ),
        migrations.AddField(
            model_name="hand",
            name="refused_finish_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="hand",
            name="spotted",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="hand",
            name="tile_removed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="kiosk",
            name="asks",
            field=models.BooleanField(
                default=False,
                help_text="The table asks before it tells, and the players take turns to answer.",
                verbose_name="players say who won",
            ),
        ),
        migrations.AddField(
            model_name="kiosk",
            name="comfort_changes",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="kiosk",
            name="level",
            field=models.CharField(
                choices=[("easy", "Easy"), ("clever", "Clever")],
                default="easy",
                help_text="How well it chooses, in games with a choice of cards.",
                max_length=10,
                verbose_name="computer’s level",
            ),
        ),
        migrations.AddField(
            model_name="kiosk",
            name="other_languages",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="kiosk",
            name="other_ways",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="kiosk",
            name="regulars",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="kiosk",
            name="seen_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="gamesession",
            name="invite_key",
            field=models.CharField(blank=True, max_length=32, null=True),
        ),
        migrations.AlterField(
            model_name="gamesession",
            name="preset",
            field=models.CharField(
                choices=[
                    ("classic", "Classic"),
                    ("three_card_war", "Three-card war"),
                    ("i_declare_war", "I declare war"),
                    ("numbers_only", "Numbers only"),
                    ("one_down", "One down"),
                    ("two_beats_ace", "Two beats ace"),
                    ("six_beats_ace", "Six beats ace"),
                    ("razboi", "Război"),
                    ("peace", "Peace"),
                    ("three_wars", "Three wars"),
                    ("once_through", "Once through"),
                    ("first_numbers", "First numbers"),
                    ("adding", "Adding"),
                    ("taking_away", "Taking away"),
                    ("times_tables", "Times tables"),
                    ("pick_your_card", "Pick your card"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="gamesession",
            name="reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("all_cards", "Won all the cards"),
                    ("exhausted", "Everyone ran out"),
                    ("wars_won", "Won enough wars"),
                    ("played_out", "Played through the deck"),
                    ("round_limit", "Played every round"),
                    ("cycle", "Went round in circles"),
                    ("stopped", "Stopped early"),
                    ("abandoned", "Abandoned"),
                ],
                max_length=12,
                verbose_name="ending",
            ),
        ),
        migrations.AlterField(
            model_name="gamesession",
            name="status",
            field=models.CharField(
                choices=[
                    ("lobby", "Waiting for players"),
                    ("playing", "Playing"),
                    ("finished", "Finished"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="kiosk",
            name="layout",
            field=models.CharField(
                choices=[
                    ("flat", "Lying flat, with players all round"),
                    ("upright", "Upright, facing one way"),
                ],
                default="flat",
                max_length=10,
                verbose_name="layout",
            ),
        ),
        migrations.AlterField(
            model_name="kiosk",
            name="most_players",
            field=models.PositiveSmallIntegerField(
                default=8,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(12),
                ],
                verbose_name="most players",
            ),
        ),
        migrations.AlterField(
            model_name="kiosk",
            name="preset",
            field=models.CharField(
                choices=[
                    ("classic", "Classic"),
                    ("three_card_war", "Three-card war"),
                    ("i_declare_war", "I declare war"),
                    ("numbers_only", "Numbers only"),
                    ("one_down", "One down"),
                    ("two_beats_ace", "Two beats ace"),
                    ("six_beats_ace", "Six beats ace"),
                    ("razboi", "Război"),
                    ("peace", "Peace"),
                    ("three_wars", "Three wars"),
                    ("once_through", "Once through"),
                    ("first_numbers", "First numbers"),
                    ("adding", "Adding"),
                    ("taking_away", "Taking away"),
                    ("times_tables", "Times tables"),
                    ("pick_your_card", "Pick your card"),
                ],
                default="classic",
                max_length=20,
                verbose_name="way to play",
            ),
        ),
        migrations.AlterField(
            model_name="kiosk",
            name="slug",
            field=models.SlugField(unique=True, verbose_name="address"),
        ),
        migrations.AlterField(
            model_name="kiosk",
            name="sound",
            field=models.BooleanField(
                default=True, help_text="Off keeps the kiosk silent.", verbose_name="sound"
            ),
        ),
        migrations.AlterField(
            model_name="kiosk",
            name="title",
            field=models.CharField(default="Let’s play War!", max_length=40, verbose_name="name"),
        ),
        migrations.AddIndex(
            model_name="gamesession",
            index=models.Index(
                fields=[
                    "created_at",
                    "id",
                    "kiosk",
                    "status",
                    "reason",
                    "mode",
                    "preset",
                    "players",
                    "winner",
                    "duration",
                    "winner_name",
                    "names",
                    "search_names",
                ],
                name="game_by_date",
            ),
        ),
        migrations.AddIndex(
            model_name="gamesession",
            index=models.Index(fields=["spent_code"], name="game_by_spent_code"),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.UniqueConstraint(
                fields=("invite_key", "place_in_run"), name="game_once_in_run"
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.CheckConstraint(
                condition=models.Q(("cast_as__lt", 12)), name="hand_character_in_range"
            ),
        ),
        migrations.AddField(
            model_name="answer",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="answers",
                to="games.gamesession",
            ),
        ),
        migrations.AddField(
            model_name="answer",
            name="kiosk",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="answers",
                to="games.kiosk",
            ),
        ),
        migrations.AddField(
            model_name="formeraddress",
            name="kiosk",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="former_addresses",
                to="games.kiosk",
            ),
        ),
        migrations.AddIndex(
            model_name="answer",
            index=models.Index(
                condition=models.Q(("kiosk__isnull", False)),
                fields=["kiosk", "topic", "low", "high", "misses", "answered_at"],
                name="answer_at_kiosk",
            ),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.UniqueConstraint(
                fields=("game", "flip", "topic"), name="answer_once"
            ),
        ),
    ]
