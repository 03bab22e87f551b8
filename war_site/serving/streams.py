"""`GET /games/<id>/events`: a game's revision as server-sent events.

It is plain ASGI, beside Django, so that an open stream holds no thread.
"""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from http import HTTPStatus

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from django.conf import settings
from django.db import Error

from .revisions import Revisions, Watcher

PATH = re.compile(r"/games/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/events")
KEEP_ALIVE_SECONDS = 10
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # Asks nginx to pass each event on at once.
]


class Streams:
    def __init__(self) -> None:
        self.revisions = Revisions()
        self._open: Counter[str] = Counter()

    async def serve(self, game_id: str, scope: HTTPScope, receive: Receive, send: Send) -> None:
        client = peer[0] if (peer := scope.get("client")) else ""
        if (
            self._open.total() >= settings.WAR_STREAM_LIMIT
            or self._open[client] >= settings.WAR_CLIENT_STREAM_LIMIT
        ):
            await refuse(send, HTTPStatus.SERVICE_UNAVAILABLE)
            return
        self._open[client] += 1
        try:
            await self._stream(game_id.replace("-", ""), receive, send)
        finally:
            self._open[client] -= 1
            if not self._open[client]:
                del self._open[client]

    async def _stream(self, game: str, receive: Receive, send: Send) -> None:
        try:
            found = await self.revisions.read(frozenset([game]))
        except Error:
            await refuse(send, HTTPStatus.SERVICE_UNAVAILABLE)
            return
        if not found:
            await refuse(send, HTTPStatus.NOT_FOUND)
            return
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        with self.revisions.watch(game, found[game]) as watcher:
            leaving = asyncio.create_task(_end_on_disconnect(watcher, receive))
            try:
                await _send_events(watcher, send)
            finally:
                leaving.cancel()
        await send({"type": "http.response.body", "body": b""})


async def refuse(send: Send, status: HTTPStatus) -> None:
    headers = [(b"content-type", b"text/plain"), (b"cache-control", b"no-store")]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": f"{status.phrase}\n".encode()})


async def _send_events(watcher: Watcher, send: Send) -> None:
    while not watcher.ended:
        watcher.stirred.clear()
        event = f"data: {watcher.revision}\n\n".encode()
        await send({"type": "http.response.body", "body": event, "more_body": True})
        # On a whole second, so that one waking of the process serves many streams.
        repeat_at = int(asyncio.get_running_loop().time()) + KEEP_ALIVE_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout_at(repeat_at):
                await watcher.stirred.wait()


async def _end_on_disconnect(watcher: Watcher, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watcher.end()
