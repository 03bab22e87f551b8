"""The Comfort panel."""

from django.http import HttpRequest

from games.access import comfort


def context(request: HttpRequest) -> dict[str, object]:
    return {"comfort": comfort.current()}
