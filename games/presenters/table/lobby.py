"""A lobby: who has come, and how to invite the rest."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.access import invitations
from games.access.public import PublicGame
from games.text.voice import isolated, seat_name

from .cues import Cue

_REFRESH_SECONDS = 30  # Often enough to notice that the host has gone or the code has expired.
_LOCAL_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")


class Place(NamedTuple):
    number: int
    name: str
    picture: str
    is_empty: bool
    is_own: bool
    removable: bool


class Invitation(NamedTuple):
    link: str
    qr_code: SafeString
    code: str
    site: str
    reach: str


class Lobby(NamedTuple):
    places: list[Place]
    has_room: bool
    has_guests: bool
    invitation: Invitation | None
    is_expired: bool
    can_start: bool
    cues: list[Cue]
    refresh_in: int = _REFRESH_SECONDS


def lobby(game: PublicGame, site_url: str) -> Lobby:
    places = [
        Place(
            number=seat.seat,
            name=seat_name(seat),
            picture=seat.picture,
            is_empty=seat.is_computer,
            is_own=seat.seat in game.own,
            removable=0 in game.own and seat.seat > 0 and not seat.is_computer,
        )
        for seat in game.seats
    ]
    here = gettext("%(name)s is here.")
    return Lobby(
        places=places,
        has_room=any(place.is_empty for place in places),
        has_guests=not all(place.is_empty for place in places[1:]),
        invitation=_invitation(*game.invitation, site_url)
        if game.invitation and not game.lobby_expired
        else None,
        is_expired=game.lobby_expired,
        can_start=game.may_start,
        cues=[
            Cue(f"joined-{place.number}", "bell", announce=here % {"name": isolated(place.name)})
            for place in places
            if not place.is_empty
        ],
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


def _invitation(key: str, code: str, site_url: str) -> Invitation:
    link = site_url + reverse("games:join", args=[key])
    qr_code = segno.make(link).svg_inline(omitsize=True, border=3, dark="#000", light="#fff")
    return Invitation(
        link=link,
        qr_code=mark_safe(qr_code),  # Paths only: the link is in it as squares, not as text.
        code=invitations.spaced(code),
        site=urlsplit(site_url).netloc,
        reach=reach(site_url),
    )
