"""Several processes on one port."""

import signal
import sys

import psutil
import pytest

from tests.hosting.helpers import complaint, eventually
from tests.player import Player
from tests.server import Server

VISITORS = 80


@pytest.fixture
def server():
    with Server(args=["--workers", "2"]) as started:
        yield started


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [c for c in children if not has_ended(c) and "--multiprocessing-fork" in c.cmdline()]


def visit(server):
    """Visitors who have each been answered, and keep their connections open."""
    visitors = [Player(server.url) for _ in range(VISITORS)]
    assert {visitor.request("/healthz").status for visitor in visitors} == {200}
    return visitors


def has_ended(worker):
    try:
        return worker.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def assert_shared_evenly(server):
    visitors = visit(server)
    ports = {visitor.connection.sock.getsockname()[1] for visitor in visitors}
    shares = [
        sum(bool(c.raddr) and c.raddr.port in ports for c in worker.net_connections())
        for worker in workers_of(server)
    ]
    assert (len(shares), sum(shares)) == (2, VISITORS)
    assert max(shares) < 65  # Fair dealing gives one of them more about once in 10^8 runs.


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux deals connections out")
def test_workers_share_the_devices_evenly_and_still_do_once_one_is_replaced(server):
    assert_shared_evenly(server)
    first, second = workers_of(server)

    first.kill()
    eventually(lambda: has_ended(first))

    visit(server)  # Some of them wait for the new worker.
    assert_shared_evenly(server)
    assert second in workers_of(server)


def test_a_second_server_cannot_take_a_share_of_the_port(server):
    second = server.run("serve", "--port", str(server.port), *server.args)

    assert f"Port {server.port} is in use" in complaint(second)


def test_a_hang_up_stops_it_as_it_stops_a_single_process(server):
    visit(server)

    server.process.send_signal(signal.SIGHUP)

    assert server.process.wait(5) == 0


def test_workers_do_not_outlive_a_killed_supervisor(server):
    workers = workers_of(server)
    assert len(workers) == 2

    server.process.kill()

    eventually(lambda: all(map(has_ended, workers)))
