"""Links that are handed to another device."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

_LOCAL_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")


def site_url(request: HttpRequest) -> str:
    """The address to give others. The host may be at localhost while serving the whole network."""
    own = f"{request.scheme}://{request.get_host()}"
    return settings.WAR_LAN_URL if settings.WAR_LAN_URL and reach(own) == "machine" else own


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


def qr_code(link: str) -> SafeString:
    drawn = segno.make(link).svg_inline(omitsize=True, border=3, dark="#000", light="#fff")
    return mark_safe(drawn)  # Paths only: the link is in it as squares, not as text.
