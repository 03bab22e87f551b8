"""What a table's buttons send. The fields are named after the services' arguments."""

from django import forms

from games import rules
from games.models import Layout, Reaction

from .names import NameField


class NoFieldsForm(forms.Form):
    pass


class FlipForm(forms.Form):
    flip = forms.IntegerField(min_value=0)


class SeatForm(forms.Form):
    seat = forms.IntegerField(min_value=0, max_value=rules.MAX_PLAYERS - 1)


class TurnForm(FlipForm):
    seat = forms.IntegerField(min_value=0, max_value=rules.MAX_PLAYERS - 1, required=False)


class CheckInForm(forms.Form):
    returning = forms.BooleanField(required=False)


class ReactionForm(forms.Form):
    reaction = forms.ChoiceField(choices=Reaction.choices)


class ArrangeForm(forms.Form):
    layout = forms.ChoiceField(choices=Layout.choices, required=False)
    one_tap = forms.NullBooleanField()


class JoinForm(forms.Form):
    name = NameField(label="Your name, if you like")


class KioskStartForm(forms.Form):
    people = forms.IntegerField(min_value=1, max_value=rules.MAX_PLAYERS)


class ReplayForm(forms.Form):
    flip = forms.IntegerField(min_value=0, required=False)
    step = forms.CharField(required=False)
