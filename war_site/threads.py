"""Django as WSGI on a few threads, under an ASGI server.

Each trip between a thread and the event loop wakes both, and on a busy server waits for the
interpreter's lock. a2wsgi makes four for any response. Here all but long downloads make one.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from io import BytesIO
from typing import Any

from a2wsgi.asgi_typing import HTTPScope, Receive, Send, SendEvent
from a2wsgi.wsgi import build_environ
from django.http import HttpResponseBase

THREADS = 4
PIECE_BYTES = 64 * 1024
STALL_SECONDS = 20  # How long a download that nobody is reading may hold its thread.


class Threads:
    def __init__(self, django: Callable[..., HttpResponseBase]) -> None:
        self._django = django
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="django")

    async def serve(self, scope: HTTPScope, body: bytes, receive: Receive, send: Send) -> None:
        loop = asyncio.get_running_loop()

        def send_ahead(messages: list[SendEvent]) -> bool:
            sending = _send_ahead(messages, receive, send)
            return asyncio.run_coroutine_threadsafe(sending, loop).result()

        environ: Any = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
        environ.setdefault("CONTENT_LENGTH", str(len(body)))  # A chunked request states none.
        for message in await loop.run_in_executor(self._pool, self._respond, environ, send_ahead):
            await send(message)

    def _respond(
        self, environ: Any, send_ahead: Callable[[list[SendEvent]], bool]
    ) -> list[SendEvent]:
        """The messages that are left to send, once a long body has gone ahead in pieces."""
        unsent: list[SendEvent] = []
        piece = b""

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            pairs = [(n.lower().encode(), value.strip().encode("latin-1")) for n, value in headers]
            unsent.append(
                {"type": "http.response.start", "status": int(status[:3]), "headers": pairs}
            )

        with closing(self._django(environ, start_response)) as response:
            for chunk in response:
                if len(piece) >= PIECE_BYTES:
                    unsent.append({"type": "http.response.body", "body": piece, "more_body": True})
                    if not send_ahead(unsent):
                        return []
                    unsent, piece = [], b""
                piece += chunk
        return [*unsent, {"type": "http.response.body", "body": piece}]


async def _send_ahead(messages: list[SendEvent], receive: Receive, send: Send) -> bool:
    """Whether the client is still there, and taking what it is sent."""
    try:
        async with asyncio.timeout(STALL_SECONDS):
            for message in messages:
                await send(message)
    except TimeoutError:
        return False
    with suppress(TimeoutError):
        async with asyncio.timeout(0):  # Only what has happened already.
            return (await receive())["type"] != "http.disconnect"
    return True
