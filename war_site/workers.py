"""Running uvicorn in one process, or in several that share a port evenly."""

import socket

import uvicorn
from django.conf import settings
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors.multiprocess import SIGNALS, Multiprocess, Process

from war_site import network

STOP_SIGNALS = {"BREAK", "HUP", "INT", "TERM"}
GRACE_SECONDS = 3
KEEP_ALIVE_SECONDS = 75  # Longer than a proxy's, so that it is never the server that hangs up.


class Supervisor(Multiprocess):
    """Keeps one worker on each listener, where uvicorn's own would give them all to every one."""

    def init_processes(self) -> None:
        self.processes = [self._start_worker(listener) for listener in self.sockets]

    def keep_subprocess_alive(self) -> None:
        for place, worker in enumerate(self.processes):
            if self.should_exit.is_set() or worker.is_alive(self.config.timeout_worker_healthcheck):
                continue
            worker.kill()
            worker.join()
            if worker.exitcode == STARTUP_FAILURE:  # So would its replacement.
                self.should_exit.set()
            else:
                self.processes[place] = self._start_worker(self.sockets[place])

    def handle_signals(self) -> None:
        """Only stopping. uvicorn's signals to add and retire workers would upset the listeners."""
        if not STOP_SIGNALS.isdisjoint(SIGNALS[number] for number in self.signal_queue):
            self.should_exit.set()

    def _start_worker(self, listener: socket.socket) -> Process:
        worker = Process(self.config, [listener])
        worker.start()
        return worker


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
