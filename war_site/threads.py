"""Django as WSGI on a few threads, under an ASGI server.

Each trip between a thread and the event loop wakes both, and on a busy server waits for the
interpreter's lock. a2wsgi makes four for any response. Here all but long downloads make one.
"""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import Any

from a2wsgi.asgi_typing import HTTPScope, Send, SendEvent
from a2wsgi.wsgi import build_environ
from django.http import HttpResponseBase

THREADS = 4
PIECE_BYTES = 64 * 1024


class Threads:
    def __init__(self, django: Callable[..., HttpResponseBase]) -> None:
        self._django = django
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="django")

    async def serve(self, scope: HTTPScope, body: bytes, send: Send) -> None:
        loop = asyncio.get_running_loop()

        async def send_all(messages: Iterable[SendEvent]) -> None:
            for message in messages:
                await send(message)

        def send_early(messages: Iterable[SendEvent]) -> None:
            asyncio.run_coroutine_threadsafe(send_all(messages), loop).result()

        environ: Any = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
        environ.setdefault("CONTENT_LENGTH", str(len(body)))  # A chunked request states none.
        await send_all(await loop.run_in_executor(self._pool, self._respond, environ, send_early))

    def _respond(
        self, environ: Any, send_early: Callable[[list[SendEvent]], None]
    ) -> list[SendEvent]:
        """The messages that are left to send, once a long body has gone ahead in pieces."""
        messages: list[SendEvent] = []

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            encoded = [
                (name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers
            ]
            messages.append(
                {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}
            )

        piece = b""
        with closing(self._django(environ, start_response)) as response:
            for chunk in response:
                if len(piece) >= PIECE_BYTES:
                    messages.append(
                        {"type": "http.response.body", "body": piece, "more_body": True}
                    )
                    send_early(messages)
                    messages.clear()
                    piece = b""
                piece += chunk
        return [*messages, {"type": "http.response.body", "body": piece}]
