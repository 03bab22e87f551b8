"""A lobby: who has come, and how to invite the rest."""

from datetime import datetime
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from games.access import invitations
from games.models import GameSession
from games.text.words import Voice

from .news import Cue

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
    invitation: Invitation | None
    is_expired: bool
    can_start: bool
    cues: list[Cue]
    refresh_in: int = _REFRESH_SECONDS


def lobby(game: GameSession, owner: str, site_url: str, now: datetime) -> Lobby:
    own = game.seats_of(owner)
    is_host, is_expired = game.seats[0] in own, game.lobby_expired(now)
    voice = Voice.of(game.seats)
    return Lobby(
        places=[
            Place(
                number=hand.seat,
                name=hand.display_name,
                picture=hand.picture,
                is_empty=not hand.owner,
                is_own=hand in own,
                removable=is_host and hand.seat > 0 and bool(hand.owner),
            )
            for hand in game.seats
        ],
        has_room=any(not hand.owner for hand in game.seats),
        invitation=_invitation(game, site_url) if own and not is_expired else None,
        is_expired=is_expired,
        can_start=bool(own) and game.may_host(own[0], now),
        cues=[
            Cue(f"joined-{hand.seat}", "bell", announce=f"{voice.who([hand.seat])} is here.")
            for hand in game.seats
            if hand.owner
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


def _invitation(game: GameSession, site_url: str) -> Invitation:
    link = site_url + reverse("games:join", args=[game.invite_key])
    qr_code = segno.make(link).svg_inline(omitsize=True, border=3, dark="#000", light="#fff")
    return Invitation(
        link=link,
        qr_code=mark_safe(qr_code),  # Paths only: the link is in it as squares, not as text.
        code=invitations.spaced(game.join_code or ""),
        site=urlsplit(site_url).netloc,
        reach=reach(site_url),
    )
