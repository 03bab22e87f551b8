"""Running uvicorn in one process, or in several that share a port evenly."""

import socket

import uvicorn
from django.conf import settings
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from war_site import network

GRACE_SECONDS = 3
KEEP_ALIVE_SECONDS = 75  # Longer than a proxy's, so that it is never the server that hangs up.


class Supervisor(Multiprocess):
    """Gives each worker a listener of its own. One that replaces a dead worker takes them all."""

    def init_processes(self) -> None:
        for listener in self.sockets:
            self.processes.append(Process(self.config, [listener]))
            self.processes[-1].start()

    def handle_ttou(self) -> None:
        """uvicorn would retire a worker, and leave its listener with nobody to answer."""


def run(listeners: list[socket.socket]) -> None:
    """Serve until told to stop, with a process for each listener."""
    network.allow_many_connections()
    config = uvicorn.Config(
        "war_site.asgi:application",
        workers=len(listeners),
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.WAR_TRUSTED_PROXIES),
        forwarded_allow_ips=settings.WAR_TRUSTED_PROXIES,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    if len(listeners) == 1:
        uvicorn.Server(config).run(listeners)
    else:
        Supervisor(config, listeners).run()
