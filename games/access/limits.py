"""How often one client may do a thing. Counts live in memory, so a visit stores nothing."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

WINDOW_SECONDS = 600


@dataclass(frozen=True)
class Limit:
    setting: str

    def reached(self, request: HttpRequest) -> bool:
        return bool(cache.get(self._key(request), 0) >= getattr(settings, self.setting))

    def count(self, request: HttpRequest) -> None:
        try:
            cache.incr(self._key(request))
        except ValueError:
            cache.set(self._key(request), 1, WINDOW_SECONDS)

    def _key(self, request: HttpRequest) -> str:
        return f"{self.setting}:{_client(request)}"


NEW_GAMES = Limit("WAR_NEW_GAME_LIMIT")
WRONG_CODES = Limit("WAR_WRONG_CODE_LIMIT")


def _client(request: HttpRequest) -> str:
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        # One home or school is given a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
