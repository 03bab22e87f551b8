"""Requests on their way to Django's threads, and responses on their way back."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from games.access.heavy_work import heavy
from war_site.serving import lanes
from war_site.serving.lanes import PAGE_THREADS, Lanes

SCOPE = {"type": "http", "method": "GET", "query_string": b"", "http_version": "1.1"}
PATIENCE_SECONDS = 30


async def nothing():
    await asyncio.Event().wait()


async def hang_up():
    return {"type": "http.disconnect"}


def site(view):
    """Lanes round a stand-in for Django. `view` takes a path and a body, and gives chunks."""

    def django(environ, start_response):
        chunks = view(environ["PATH_INFO"], environ["wsgi.input"].read())
        start_response("200 OK", [("Set-Cookie", " a=1"), ("Set-Cookie", " b=2")])
        return (chunk for chunk in chunks)

    return Lanes(django)


async def ask(site, path="/", body=b"", *, sent=None, receive=nothing, is_reading=True):
    sent = [] if sent is None else sent

    async def send(message):
        sent.append(message)
        if not is_reading:
            await nothing()

    await site.serve({**SCOPE, "path": path}, body, receive, send)
    return b"".join(message.get("body", b"") for message in sent)


def run(work):
    """In a thread of its own: the browser tests may have a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(work, PATIENCE_SECONDS)).result()


def is_whole(sent):
    return sent[-1]["type"] == "http.response.body" and not sent[-1].get("more_body")


def test_a_response_arrives_whole():
    sent = []

    assert run(ask(site(lambda path, body: [body, b" two"]), body=b"one", sent=sent)) == b"one two"

    assert sent[0]["status"] == 200
    assert sent[0]["headers"] == [(b"set-cookie", b"a=1"), (b"set-cookie", b"b=2")]
    assert is_whole(sent)


def test_a_long_download_is_sent_as_it_is_made():
    sent, unsent = [], []

    def view(path, body):
        for made in range(100):
            unsent.append(made - len(sent))
            yield b"x"

    assert run(ask(site(view), sent=sent)) == b"x" * 100
    assert max(unsent) <= 12


def test_a_download_that_fails_never_passes_for_a_whole_one():
    def view(path, body):
        yield from [b"x"] * 20
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        run(ask(site(view), sent=(sent := [])))

    assert not is_whole(sent)


@pytest.mark.parametrize("client", [{"receive": hang_up}, {"is_reading": False}], ids=min)
def test_a_download_that_is_cancelled_or_stalls_gives_its_thread_back(monkeypatch, client):
    monkeypatch.setattr(lanes, "STALL_SECONDS", 0.01)
    pieces, sent = iter(range(100)), []

    run(ask(site(lambda path, body: (b"x" for _ in pieces)), sent=sent, **client))

    assert next(pieces) <= 14  # a2wsgi lets a thread get ten pieces ahead.
    assert not is_whole(sent)


class Gate:
    """Work that goes on until the gate is closed."""

    def __init__(self):
        self.begun, self._done = [], threading.Event()

    def work(self, body):
        self.begun.append(body)
        assert self._done.wait(PATIENCE_SECONDS)
        return [body]

    async def wait_for(self, count):
        while len(self.begun) < count:
            await asyncio.sleep(0.001)

    def close(self):
        self._done.set()


def test_heavy_work_takes_turns_and_leaves_every_thread_to_taps():
    together = threading.Barrier(PAGE_THREADS, timeout=PATIENCE_SECONDS)
    bodies = [bytes([number]) for number in range(3 * PAGE_THREADS)]
    gate = Gate()

    def view(path, body):
        if path == "/tap":
            together.wait()
            return [b"table"]
        return heavy(gate.work)(body)

    async def scene():
        served = site(view)
        with closing(gate):
            downloads = asyncio.gather(*(ask(served, "/record", body) for body in bodies))
            await gate.wait_for(1)
            taps = await asyncio.gather(*(ask(served, "/tap") for _ in range(PAGE_THREADS)))
            assert (taps, len(gate.begun)) == ([b"table"] * PAGE_THREADS, 1)
        return await downloads

    assert run(scene()) == bodies
    assert sorted(gate.begun) == bodies


def test_heavy_work_is_not_begun_for_someone_who_has_left():
    begun, sent = [], []

    run(ask(site(lambda path, body: heavy(begun.append)(body)), sent=sent, receive=hang_up))

    assert (begun, sent) == ([], [])


def test_a_stylesheet_does_not_wait_for_pages():
    gate = Gate()

    async def scene():
        served = site(lambda path, body: gate.work(body) if path == "/tap" else [b"styles"])
        with closing(gate):
            taps = asyncio.gather(*(ask(served, "/tap") for _ in range(2 * PAGE_THREADS)))
            await gate.wait_for(PAGE_THREADS)
            assert await ask(served, "/static/war.css") == b"styles"
        await taps

    run(scene())
