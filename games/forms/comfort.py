"""The comfort settings, for the players' panel and for a kiosk's keeper."""

from django import forms

from games.models.comfort import Comfort, word_for
from games.text.comfort import SETTINGS, VALUES


def _setting(name: str) -> forms.ChoiceField:
    choices = [(word_for(value), label) for value, label in VALUES[name].items()]
    return forms.ChoiceField(
        label=SETTINGS[name], choices=choices, widget=forms.RadioSelect, required=False
    )


class MuteForm(forms.Form):
    muted = forms.BooleanField(required=False)


class ComfortForm(forms.Form):
    """A setting that isn't sent stays as it is."""

    look = _setting("look")
    size = _setting("size")
    pace = _setting("pace")
    steady = _setting("steady")
    speech = _setting("speech")
    effects = _setting("effects")
    switches = _setting("switches")
    scan = _setting("scan")
    language = _setting("language")

    @staticmethod
    def showing(comfort: Comfort) -> dict[str, str]:
        """The `initial` values for a comfort."""
        return {name: word_for(getattr(comfort, name)) for name in SETTINGS}

    def applied_to(self, comfort: Comfort) -> Comfort:
        sent = (name for name in SETTINGS if self.add_prefix(name) in self.data)
        return comfort.changed_by("|".join(f"{name}:{self.cleaned_data[name]}" for name in sent))
