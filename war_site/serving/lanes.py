"""Django's threads, in lanes, so that nothing quick waits behind anything slow."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, suppress
from io import BytesIO
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, Send, SendEvent
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from games.access import heavy_work

PAGE_THREADS = 4
STATIC_FILE_THREADS = 2
STALL_SECONDS = 20  # How long a download that nobody is reading may hold its thread.


class Lanes:
    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        self._pages = WSGIMiddleware(self._respond, PAGE_THREADS)
        self._static_files = WSGIMiddleware(self._respond, STATIC_FILE_THREADS)
        self._heavy_work = WSGIMiddleware(self._respond, 1)
        self._heavy_turn = asyncio.Lock()

    async def serve(self, scope: HTTPScope, body: bytes, receive: Receive, send: Send) -> None:
        is_static = scope["path"].startswith(settings.STATIC_URL)
        first = Attempt(scope, body, receive, send, may_pass_on=True)
        await first.run(self._static_files if is_static else self._pages)
        if first.is_passed_on:
            async with self._heavy_turn:
                if not await _has_left(receive):
                    second = Attempt(scope, body, receive, send, may_pass_on=False)
                    await second.run(self._heavy_work)

    def _respond(self, environ: Any, start_response: Any) -> Iterator[bytes]:
        attempt: Attempt = environ["asgi.scope"]["war.attempt"]
        environ["wsgi.input"] = BytesIO(attempt.body)
        environ.setdefault("CONTENT_LENGTH", str(len(attempt.body)))  # If it came in chunks.
        heavy_work.pass_on.set(attempt.pass_on if attempt.may_pass_on else None)
        with closing(self._django(environ, start_response)) as response:
            for chunk in response:
                if attempt.is_over:
                    return
                yield chunk


class Attempt:
    """A request's run in one lane. Left alone, a2wsgi would finish a download that nobody reads."""

    def __init__(
        self, scope: HTTPScope, body: bytes, receive: Receive, send: Send, *, may_pass_on: bool
    ) -> None:
        self._scope = cast("HTTPScope", {**scope, "war.attempt": self})
        self._receive, self._send = receive, send
        self.body, self.may_pass_on = body, may_pass_on
        self.is_over = self.is_passed_on = False

    async def run(self, lane: WSGIMiddleware) -> None:
        await lane(self._scope, self._receive, self._send_while_wanted)

    def pass_on(self) -> None:
        self.is_over = self.is_passed_on = True

    async def _send_while_wanted(self, message: SendEvent) -> None:
        if self.is_over:
            return
        try:
            async with asyncio.timeout(STALL_SECONDS):
                await self._send(message)
        except TimeoutError:
            self.is_over = True
        if message.get("more_body") and await _has_left(self._receive):
            self.is_over = True


async def _has_left(receive: Receive) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(0):  # Only what has happened already.
            return (await receive())["type"] == "http.disconnect"
    return False
