"""A form field for every house rule, made from the rules' own table of values."""

import re
from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext

from games import rules
from games.text.house_rules import WORDING
from games.text.refusals import NOT_A_CHOICE, REFUSALS
from games.text.voice import grouped

_MOST_OPTIONS = 20
_THOUSANDS = re.compile(r"(\d{1,3})[,.\s](\d{3})")  # As the help text writes them, in any language.


class HouseRuleField(forms.CharField):
    """A rule's value as `--rule` takes it. Blank follows the preset."""

    def __init__(self, rule: str) -> None:
        self.rule = rule
        wording = WORDING[rule]
        super().__init__(label=wording.label, required=False)
        allowed, nullable = rules.HOUSE_RULES[rule]
        self.options: list[tuple[str, str]] = []  # There are none for a rule that is typed.
        if isinstance(allowed, range) and len(allowed) > _MOST_OPTIONS:
            bounds = {"least": allowed[0], "most": grouped(allowed[-1])}
            self.widget = forms.TextInput({"inputmode": "numeric"})
            self.help_text = gettext("From %(least)s to %(most)s.") % bounds
            self.error_messages["invalid"] = REFUSALS[rules.Refusal.NUMBER_NOT_ALLOWED] % bounds
        else:
            values = [None] * nullable + list(allowed)
            self.options = [(rules.format_rule(v), wording.describe(v)) for v in values]
            self.widget = forms.Select(choices=[("", gettext("As usual")), *self.options])
            self.error_messages["invalid"] = NOT_A_CHOICE

    def prepare_value(self, value: Any) -> Any:
        """A link may spell a value otherwise than its option does, as in `upset=True`."""
        if value and self.options:
            with suppress(rules.RulesError):
                return rules.format_rule(rules.parse_rule(self.rule, value))
        return value

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        return "".join(found.groups()) if (found := _THOUSANDS.fullmatch(typed)) else typed

    def validate(self, value: str) -> None:
        if value:
            try:
                rules.parse_rule(self.rule, value)
            except rules.RulesError:
                raise forms.ValidationError(self.error_messages["invalid"], "invalid") from None


class HouseRulesForm(forms.Form):
    """A base for forms that let house rules depart from a preset."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({rule: HouseRuleField(rule) for rule in rules.HOUSE_RULES})

    def rule_overrides(self) -> dict[str, rules.RuleValue]:
        typed = {rule: self.cleaned_data.get(rule) for rule in rules.HOUSE_RULES}
        return {rule: rules.parse_rule(rule, text) for rule, text in typed.items() if text}
