"""Running uvicorn in this process, which needs nothing that Windows lacks."""

import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from django.conf import settings
from django.utils.module_loading import import_string

from . import network

APPLICATION = "war_site.asgi.application"
GRACE_SECONDS = 3
KEEP_ALIVE_SECONDS = 75  # Longer than a proxy's, so that it is never the server that hangs up.
UVICORN_OPTIONS: dict[str, Any] = {
    "lifespan": "on",
    "ws": "none",
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "proxy_headers": bool(settings.WAR_TRUSTED_PROXIES),
    "forwarded_allow_ips": network.in_both_families(settings.WAR_TRUSTED_PROXIES),
    "timeout_keep_alive": KEEP_ALIVE_SECONDS,
    "timeout_graceful_shutdown": GRACE_SECONDS,
}


def run(listener: socket.socket, announce: Callable[[], None]) -> None:
    """Serve until told to stop. `announce` is called once, when devices can connect."""
    config = uvicorn.Config(import_string(APPLICATION), **UVICORN_OPTIONS)
    announce()
    uvicorn.Server(config).run([listener])
