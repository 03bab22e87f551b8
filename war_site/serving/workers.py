"""Running uvicorn as several workers, which gunicorn looks after.

uvicorn's own workers share one listener, where the one that wakes first gets most of the devices,
and keeps them for as long as their games last. gunicorn's have one each, and Linux deals evenly.
"""

import logging
import math
import os
import signal
import socket
import sys
from collections.abc import Callable

from django.utils.module_loading import import_string
from gunicorn.app.base import BaseApplication
from uvicorn_worker import UvicornWorker

from . import network
from .one_worker import APPLICATION, GRACE_SECONDS, UVICORN_OPTIONS


def run(listener: socket.socket, count: int, announce: Callable[[], None]) -> None:
    """Serve until told to stop. `announce` is called once, when devices can connect."""
    application = import_string(APPLICATION)
    with listener:  # It has only kept the port for the workers.
        address, port = listener.getsockname()[:2]
    Workers(
        application,
        bind=f"{network.as_host(address)}:{port}",
        reuse_port=sys.platform == "linux",
        workers=count,
        worker_class=Worker,
        graceful_timeout=2 * GRACE_SECONDS,
        control_socket_disable=True,
        loglevel="warning",
        when_ready=_adapt_supervisor,
        post_fork=lambda supervisor, worker: announce() if worker.age == 1 else None,
    ).run()


class Workers(BaseApplication):  # type: ignore[misc]
    def __init__(self, application: object, **options: object) -> None:
        self._application, self._options = application, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        return self._application


class Worker(UvicornWorker):  # type: ignore[misc]
    # A sign of life each second. Any interval would stretch when the clock is set back.
    CONFIG_KWARGS = {**UVICORN_OPTIONS, "timeout_notify": -math.inf}

    def init_signals(self) -> None:
        """A terminal signals every process. Stopping the workers is the supervisor's job."""
        super().init_signals()
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN)

    def notify(self) -> None:
        """A worker that outlived a killed supervisor would keep the port from the next server."""
        super().notify()
        if os.getppid() != self.ppid:
            signal.raise_signal(signal.SIGTERM)


def _adapt_supervisor(supervisor: object) -> None:
    # The workers' errors go this way too, and their messages may quote a name.
    logging.getLogger("gunicorn.error").handlers = logging.getLogger().handlers
    # gunicorn would give no grace after Ctrl+C, and would outlive its terminal.
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: signal.raise_signal(signal.SIGTERM))
