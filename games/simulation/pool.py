"""Sharing work among processes that stop cleanly."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

MAX_WORKERS = 61  # The most that Python can wait for on Windows.

Batch = TypeVar("Batch")
Done = TypeVar("Done")


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(
    work: Callable[[Batch], Done], batches: Iterator[Batch], workers: int
) -> Iterator[Done]:
    """Like the pool's own `map`, which would queue every batch at once."""
    with _ctrl_c_held() as pressed, ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        queued: deque[Future[Done]] = deque()
        for batch in batches:
            if pressed:
                pool.shutdown(cancel_futures=True)
                return
            queued.append(pool.submit(work, batch))
            if len(queued) > 3 * workers:
                yield queued.popleft().result()
        for future in queued:
            yield future.result()


@contextmanager
def _ctrl_c_held() -> Iterator[list[int]]:
    """Put Ctrl-C off until the block ends. Raised inside the pool's own code, it can break it."""
    pressed: list[int] = []
    if threading.current_thread() is not threading.main_thread():  # Ctrl-C never reaches it.
        yield pressed
        return
    usual = signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt


def _start_worker() -> None:
    """A worker leaves Ctrl-C to the process that started it, and never outlives that."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
