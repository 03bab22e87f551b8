"""Responses on their way from Django's threads to the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.http import StreamingHttpResponse

from war_site import threads
from war_site.threads import PIECE_BYTES, Threads

SCOPE = {"type": "http", "method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}


async def nothing():
    await asyncio.Event().wait()


def serve(chunks, sent, *, receive=nothing, is_reading=True):
    def django(environ, start_response):
        start_response("200 OK", [("Set-Cookie", " a=1"), ("Set-Cookie", " b=2")])
        response = StreamingHttpResponse(chunks)
        response.close = chunks.close  # Django's own would look to the database too.
        return response

    async def send(message):
        sent.append(message)
        if not is_reading:
            await nothing()

    # A loop of its own, in a thread of its own: the browser tests may have one running in this.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, Threads(django).serve(SCOPE, b"", receive, send)).result()


def test_a_short_response_is_sent_whole():
    serve((chunk for chunk in [b"one ", b"two"]), sent := [])

    start, body = sent
    assert start["status"] == 200
    assert start["headers"] == [(b"set-cookie", b"a=1"), (b"set-cookie", b"b=2")]
    assert body == {"type": "http.response.body", "body": b"one two"}


def test_a_long_download_is_sent_as_it_is_made():
    sent, sent_by_then = [], []

    def chunks():
        for letter in b"abcd":
            sent_by_then.append(sum(len(message.get("body", b"")) for message in sent))
            yield bytes([letter]) * PIECE_BYTES

    serve(chunks(), sent)

    assert sent_by_then[-1] >= 2 * PIECE_BYTES
    assert [message["body"][:1] for message in sent[1:]] == [b"a", b"b", b"c", b"d"]
    assert [message.get("more_body", False) for message in sent[1:]] == [True, True, True, False]


def test_a_download_that_fails_never_passes_for_a_whole_one():
    def chunks():
        yield from [b"x" * PIECE_BYTES] * 2
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        serve(chunks(), sent := [])

    assert sent[-1]["more_body"]


async def hang_up():
    return {"type": "http.disconnect"}


@pytest.mark.parametrize("client", [{"receive": hang_up}, {"is_reading": False}], ids=min)
def test_a_download_that_is_cancelled_or_stalls_gives_its_thread_back(monkeypatch, client):
    monkeypatch.setattr(threads, "STALL_SECONDS", 0.01)
    pieces = iter(range(100))

    serve((b"x" * PIECE_BYTES for _ in pieces), sent := [], **client)

    assert next(pieces) == 2
    assert all(message["more_body"] for message in sent[1:])
