import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Kiosk",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(default="Let’s play War!", max_length=40)),
                (
                    "slug",
                    models.SlugField(
                        help_text="Its address is /kiosk/slug/. "
                        "The one called “default” is at /kiosk/.",
                        unique=True,
                    ),
                ),
                (
                    "preset",
                    models.CharField(
                        choices=[
                            ("classic", "Classic"),
                            ("three_card_war", "Three-card war"),
                            ("i_declare_war", "I declare war"),
                            ("numbers_only", "Numbers only"),
                        ],
                        default="classic",
                        max_length=20,
                    ),
                ),
                ("rule_overrides", models.JSONField(blank=True, default=dict)),
                (
                    "length",
                    models.CharField(
                        choices=[("quick", "Quick"), ("medium", "Medium"), ("full", "Full")],
                        default="quick",
                        max_length=10,
                        verbose_name="game length",
                    ),
                ),
                (
                    "most_players",
                    models.PositiveSmallIntegerField(
                        default=8,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(12),
                        ],
                    ),
                ),
                (
                    "sound",
                    models.BooleanField(default=True, help_text="Off keeps the kiosk silent."),
                ),
                (
                    "layout",
                    models.CharField(
                        choices=[
                            ("flat", "Lying flat, with players all round"),
                            ("upright", "Upright, facing one way"),
                        ],
                        default="flat",
                        max_length=10,
                    ),
                ),
                (
                    "idle_seconds",
                    models.PositiveSmallIntegerField(
                        default=90,
                        help_text="Seconds without a touch before it asks “Still playing?”",
                        validators=[
                            django.core.validators.MinValueValidator(5),
                            django.core.validators.MaxValueValidator(3600),
                        ],
                        verbose_name="idle time",
                    ),
                ),
                ("updated_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "ordering": ["slug"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("most_players__range", (1, 12))),
                        name="kiosk_most_players_in_range",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="GameSession",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("computer", "Against the computer"),
                            ("shared", "On one device"),
                            ("online", "On separate devices"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("lobby", "Lobby"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "preset",
                    models.CharField(
                        choices=[
                            ("classic", "Classic"),
                            ("three_card_war", "Three-card war"),
                            ("i_declare_war", "I declare war"),
                            ("numbers_only", "Numbers only"),
                        ],
                        max_length=20,
                    ),
                ),
                ("players", models.PositiveSmallIntegerField()),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("all_cards", "Won all the cards"),
                            ("exhausted", "Everyone ran out"),
                            ("round_limit", "Round limit"),
                            ("cycle", "Repeated position"),
                            ("stopped", "Stopped early"),
                            ("abandoned", "Abandoned"),
                        ],
                        max_length=12,
                        verbose_name="ending",
                    ),
                ),
                (
                    "winner",
                    models.PositiveSmallIntegerField(null=True, verbose_name="winning seat"),
                ),
                ("winner_name", models.CharField(blank=True, max_length=24)),
                ("names", models.TextField(blank=True)),
                ("flip_count", models.PositiveIntegerField(default=0, verbose_name="flips")),
                ("rounds", models.PositiveIntegerField(default=0)),
                ("wars", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(null=True)),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(null=True)),
                ("duration", models.DurationField(null=True)),
                (
                    "layout",
                    models.CharField(
                        choices=[
                            ("flat", "Lying flat, with players all round"),
                            ("upright", "Upright, facing one way"),
                        ],
                        default="flat",
                        max_length=10,
                    ),
                ),
                (
                    "one_tap",
                    models.BooleanField(default=False, verbose_name="one tap turns all cards"),
                ),
                ("dismissed", models.BooleanField(default=False)),
                ("invite_key", models.CharField(blank=True, max_length=32, null=True, unique=True)),
                ("join_code", models.CharField(blank=True, max_length=8, null=True, unique=True)),
                ("removed_owners", models.JSONField(default=list)),
                ("seed", models.CharField(max_length=64)),
                ("house_rules", models.JSONField()),
                ("fingerprint", models.CharField(max_length=64)),
                ("deal", models.JSONField()),
                ("centre", models.JSONField(default=list)),
                ("fighters", models.JSONField(default=list)),
                ("depth", models.PositiveSmallIntegerField(default=0)),
                ("kept_position", models.JSONField(null=True)),
                ("latest_round", models.JSONField(default=list)),
                ("highlights", models.JSONField(null=True)),
                (
                    "rematch",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.gamesession",
                    ),
                ),
                (
                    "kiosk",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="games.kiosk",
                    ),
                ),
            ],
            options={
                "verbose_name": "game",
                "permissions": [
                    ("end_gamesession", "Can end game"),
                    ("strip_gamesession", "Can strip players’ names from game"),
                ],
                "default_permissions": ("view", "delete"),
            },
        ),
        migrations.CreateModel(
            name="Flip",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("round", models.PositiveIntegerField()),
                ("depth", models.PositiveSmallIntegerField()),
                ("plays", models.JSONField()),
                ("highest", models.JSONField()),
                ("taker", models.PositiveSmallIntegerField(null=True)),
                ("fighters", models.JSONField()),
                ("pot", models.PositiveSmallIntegerField()),
                ("centre", models.PositiveSmallIntegerField()),
                ("counts", models.JSONField()),
                ("forfeits", models.JSONField()),
                ("corners", models.JSONField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="flips",
                        to="games.gamesession",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="flip_number_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=24)),
                ("owner", models.CharField(blank=True, max_length=64)),
                (
                    "stand_in",
                    models.CharField(
                        blank=True,
                        choices=[("asked", "Its player asked"), ("absent", "Its player was away")],
                        max_length=10,
                    ),
                ),
                ("earlier_wins", models.PositiveIntegerField(default=0)),
                ("stack", models.JSONField(default=list)),
                ("won_pile", models.JSONField(default=list)),
                ("laid", models.JSONField(default=list)),
                ("has_turned", models.BooleanField(default=False)),
                ("seen_at", models.DateTimeField(null=True)),
                ("offered_finish_at", models.DateTimeField(null=True)),
                (
                    "reaction",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("nudge", "Your turn!"),
                            ("wave", "Hello!"),
                            ("clap", "Well played!"),
                            ("laugh", "Ha ha!"),
                            ("wow", "Wow!"),
                            ("heart", "This is fun!"),
                        ],
                        max_length=10,
                    ),
                ),
                ("reacted_at", models.DateTimeField(null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="games.gamesession",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [models.Index(fields=["owner", "game"], name="hand_by_owner")],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "seat"), name="hand_seat_once"),
                    models.CheckConstraint(
                        condition=models.Q(("seat__lt", 12)), name="hand_seat_in_range"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("stand_in", ""),
                            models.Q(("owner", ""), _negated=True),
                            _connector="OR",
                        ),
                        name="hand_stand_in_for_a_person",
                    ),
                ],
            },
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
                ],
                name="game_by_date",
            ),
        ),
        migrations.AddIndex(
            model_name="gamesession",
            index=models.Index(
                condition=models.Q(("dismissed", False), ("kiosk__isnull", False)),
                fields=["kiosk"],
                name="game_open_at_kiosk",
            ),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.CheckConstraint(
                condition=models.Q(("players__range", (2, 12))), name="game_players_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("ended_at__isnull", False),
                        ("status", "finished"),
                        models.Q(("reason", ""), _negated=True),
                    ),
                    models.Q(
                        models.Q(("status", "finished"), _negated=True),
                        ("reason", ""),
                        ("winner", None),
                    ),
                    _connector="OR",
                ),
                name="game_finished_with_a_reason",
            ),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("winner", None), ("winner__lt", models.F("players")), _connector="OR"
                ),
                name="game_winner_has_a_seat",
            ),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.CheckConstraint(
                condition=models.Q(("join_code", None), ("status", "lobby"), _connector="OR"),
                name="game_join_code_only_in_lobby",
            ),
        ),
    ]
