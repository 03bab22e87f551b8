from typing import Any, NamedTuple

from django import forms

from games import rules
from games.models import Layout, Length, Mode
from games.models.characters import character_picture
from games.models.choices import PRESET_NAMES
from games.services import Player
from games.text.house_rules import PRESET_SUMMARIES

from .house_rules import HouseRulesForm
from .names import NameField

SEATS = range(rules.MAX_PLAYERS)


class SeatFields(NamedTuple):
    number: int
    animal: str
    robot: str
    name: forms.BoundField
    computer: forms.BoundField | None


class PlayNowForm(forms.Form):
    length = forms.ChoiceField(choices=Length.choices, required=False)

    def house_rules(self) -> rules.HouseRules:
        length = Length(self.cleaned_data["length"] or Length.FULL)
        return length.house_rules(rules.DEFAULT_PRESET, players=2)


class TableSizeForm(forms.Form):
    """The two choices that a game's length depends on."""

    players = forms.TypedChoiceField(
        choices=[(n, n) for n in range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1)],
        coerce=int,
        initial=rules.MIN_PLAYERS,
        error_messages={
            "invalid_choice": f"Choose from {rules.MIN_PLAYERS} to {rules.MAX_PLAYERS} players."
        },
    )
    preset = forms.ChoiceField(choices=PRESET_NAMES, required=False, initial=rules.DEFAULT_PRESET)
    length = forms.ChoiceField(choices=Length.choices, required=False, initial=Length.FULL)

    def chosen(self) -> tuple[str, int]:
        """The preset and number of players, or the usual ones where there is no valid choice."""
        self.is_valid()
        cleaned = getattr(self, "cleaned_data", {})
        preset = cleaned.get("preset") or rules.DEFAULT_PRESET
        return preset, cleaned.get("players", rules.MIN_PLAYERS)


class NewGameForm(TableSizeForm, HouseRulesForm):
    mode = forms.ChoiceField(choices=Mode.choices, initial=Mode.COMPUTER)
    layout = forms.ChoiceField(choices=Layout.choices, required=False, initial=Layout.FLAT)
    one_tap = forms.BooleanField(label="One tap turns all cards", required=False)

    house_rules: rules.HouseRules  # Once the form is valid.

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for seat in SEATS:
            self.fields[f"name_{seat}"] = NameField(label=f"Player {seat + 1}’s name")
        for seat in SEATS[1:]:
            self.fields[f"computer_{seat}"] = forms.BooleanField(required=False)

    def clean(self) -> None:
        preset, players = self.cleaned_data.get("preset"), self.cleaned_data.get("players")
        if preset is None or players is None:
            return
        named = 1 if self.cleaned_data.get("mode") == Mode.ONLINE else players
        for seat in SEATS[named:]:  # A name that isn't used can't be wrong.
            self.errors.pop(f"name_{seat}", None)
        length = Length(self.cleaned_data.get("length") or Length.FULL)
        try:
            self.house_rules = length.house_rules(
                preset or rules.DEFAULT_PRESET, players, self.rule_overrides()
            )
            rules.make_deck(self.house_rules, players)
        except rules.RulesError as error:
            raise forms.ValidationError(
                f"That game can’t be dealt: {error}.", "undealable"
            ) from None

    def seated_players(self, owner: str) -> list[Player]:
        data = self.cleaned_data
        players = [Player(owner, data["name_0"])]
        for seat in SEATS[1 : data["players"]]:
            is_here = data["mode"] == Mode.SHARED and not data[f"computer_{seat}"]
            name = "" if data["mode"] == Mode.ONLINE else data[f"name_{seat}"]
            players.append(Player(owner if is_here else "", name))
        return players

    def seat_fields(self) -> list[SeatFields]:
        return [
            SeatFields(
                seat,
                character_picture(seat, is_computer=False),
                character_picture(seat, is_computer=True),
                self[f"name_{seat}"],
                self[f"computer_{seat}"] if seat else None,
            )
            for seat in SEATS
        ]

    def presets(self) -> list[tuple[str, str, str]]:
        return [(name, str(PRESET_NAMES[name]), line) for name, line in PRESET_SUMMARIES.items()]

    def shows_house_rules(self) -> bool:
        """They stay open once one has been set, so that nothing typed is hidden."""
        return any(field.value() for field in self.rule_fields())
