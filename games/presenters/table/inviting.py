"""A table's invitation, for those who have a seat at it."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from games.access import invitations
from games.access.public import PublicGame

_LOCAL_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")


class Invitation(NamedTuple):
    link: str
    code: str
    site: str
    reach: str
    can_replace: bool
    was_replaced: bool

    @property
    def qr_code(self) -> SafeString:
        drawn = segno.make(self.link).svg_inline(omitsize=True, border=3, dark="#000", light="#fff")
        return mark_safe(drawn)  # Paths only: the link is in it as squares, not as text.


def invitation(game: PublicGame, site_url: str) -> Invitation | None:
    if not game.invitation or game.lobby_expired:
        return None
    return Invitation(
        link=site_url + reverse("games:join", args=[game.invitation.key]),
        code=invitations.spaced(game.invitation.code),
        site=urlsplit(site_url).netloc,
        reach=reach(site_url),
        can_replace=0 in game.own,
        was_replaced=game.invitation.was_replaced,
    )


def reach(url: str) -> str:
    """How far an address can be opened from: this `machine`, this `network`, or `anywhere`."""
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "machine"
        return "network" if "." not in host or host.endswith(_LOCAL_SUFFIXES) else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "machine"
    return "anywhere" if address.is_global else "network"
