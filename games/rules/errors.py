import reprlib

_brief = reprlib.Repr()
_brief.maxlevel = 1


class RulesError(ValueError):
    """A card, house rule or set-up that War doesn't allow. The message is fit to show."""


def quoted(value: object) -> str:
    """A value as it can stand in a message, however large it is."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return _brief.repr(value)
