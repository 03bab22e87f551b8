"""A form field for every house rule, made from the rules' own table of values."""

import re
from typing import Any

from django import forms

from games import rules
from games.text.house_rules import WORDING

_MOST_OPTIONS = 20
_THOUSANDS = re.compile(r"\d{1,3},\d{3}")  # As the help text writes them.


class HouseRuleField(forms.CharField):
    """A rule's value as `--rule` takes it. Blank follows the preset."""

    def __init__(self, rule: str) -> None:
        self.rule = rule
        wording = WORDING[rule]
        super().__init__(label=wording.label, required=False)
        if len(allowed := rules.ALLOWED[rule]) > _MOST_OPTIONS:
            self.widget = forms.TextInput({"inputmode": "numeric", "placeholder": "As usual"})
            self.help_text = f"From {allowed[0]} to {allowed[-1]:,}."
        else:
            values = [None] * (rule in rules.NULLABLE) + list(allowed)
            choices = [(rules.format_rule(value), wording.describe(value)) for value in values]
            self.widget = forms.Select(choices=[("", "As usual"), *choices])

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        return typed.replace(",", "") if _THOUSANDS.fullmatch(typed) else typed

    def validate(self, value: str) -> None:
        if value:
            try:
                rules.parse_rule(self.rule, value)
            except rules.RulesError as error:
                raise forms.ValidationError(f"That won’t work: {error}.", "invalid") from None


class HouseRulesForm(forms.Form):
    """A base for forms that let house rules depart from a preset."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({rule: HouseRuleField(rule) for rule in rules.ALLOWED})

    def rule_fields(self) -> list[forms.BoundField]:
        return [self[rule] for rule in rules.ALLOWED]

    def rule_overrides(self) -> dict[str, rules.RuleValue]:
        typed = {rule: self.cleaned_data.get(rule) for rule in rules.ALLOWED}
        return {rule: rules.parse_rule(rule, text) for rule, text in typed.items() if text}
