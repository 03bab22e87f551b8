from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games import rules

from .choices import PRESET_NAMES, Layout, Length, Level

DEFAULT_SLUG = "default"


class KioskQuerySet(models.QuerySet["Kiosk"]):
    def at(self, slug: str) -> "Kiosk":
        """The kiosk with this slug. The default one exists before it is ever saved."""
        if slug == DEFAULT_SLUG:
            return self.filter(slug=slug).first() or Kiosk(slug=slug)
        return self.get(slug=slug)


class Kiosk(models.Model):
    """A tablet that stands somewhere, and the games that it offers."""

    ASKS_FOR_SECONDS = 25  # How long "Still playing?" waits for an answer.
    ENDING_SECONDS = 30  # How long an ending stays up with nobody touching it.

    title = models.CharField(_("title"), max_length=40, default="Let’s play War!")
    slug = models.SlugField(
        _("slug"),
        unique=True,
        help_text=_("Its address is /kiosk/slug/. The one called “default” is at /kiosk/."),
    )
    preset = models.CharField(
        _("preset"), max_length=20, choices=PRESET_NAMES, default=rules.DEFAULT_PRESET
    )
    rule_overrides = models.JSONField(default=dict, blank=True)
    length = models.CharField(_("game length"), max_length=10, choices=Length, default=Length.QUICK)
    most_players = models.PositiveSmallIntegerField(
        _("most players"),
        default=8,
        validators=[MinValueValidator(1), MaxValueValidator(rules.MAX_PLAYERS)],
    )
    level = models.CharField(
        _("computer’s level"),
        max_length=10,
        choices=Level,
        default=Level.EASY,
        help_text=_("How well it chooses, in games with a choice of cards."),
    )
    asks = models.BooleanField(
        _("players say who won"),
        default=False,
        help_text=_("The table asks before it tells, and the players take turns to answer."),
    )
    sound = models.BooleanField(
        _("sound"), default=True, help_text=_("Off keeps the kiosk silent.")
    )
    layout = models.CharField(_("layout"), max_length=10, choices=Layout, default=Layout.FLAT)
    idle_seconds = models.PositiveSmallIntegerField(
        _("idle time"),
        default=90,
        validators=[MinValueValidator(5), MaxValueValidator(3600)],
        help_text=_("Seconds without a touch before it asks “Still playing?”"),
    )
    updated_at = models.DateTimeField(auto_now=True)

    objects = KioskQuerySet.as_manager()

    class Meta:
        verbose_name = _("kiosk")
        verbose_name_plural = _("kiosks")
        ordering = ["slug"]
        constraints = [
            models.CheckConstraint(
                name="kiosk_most_players_in_range",
                condition=models.Q(most_players__range=(1, rules.MAX_PLAYERS)),
            )
        ]

    def __str__(self) -> str:
        return f"{self.title} ({self.slug})"

    def get_absolute_url(self) -> str:
        return reverse("games:kiosk", args=[] if self.slug == DEFAULT_SLUG else [self.slug])

    def clean(self) -> None:
        """Every game that the start screen offers must be one that can be dealt."""
        for players in range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1):
            try:
                rules.make_deck(self.house_rules(players), players)
            except rules.RulesError as error:
                message = f"These rules can’t be played: {error}."  # A form words it by its code.
                raise ValidationError(message, error.code, error.values) from None
            if players >= (self.most_players or 0):
                break

    def house_rules(self, players: int) -> rules.HouseRules:
        return Length(self.length).house_rules(self.preset, players, self.rule_overrides)
