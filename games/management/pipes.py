"""For commands whose output is piped or saved."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError, OutputWrapper

CLOSED_PIPE_STATUS = 141  # What a shell reports of any program whose reader has left.


@contextmanager
def writing_to(stdout: OutputWrapper) -> Iterator[None]:
    """Flush what the block writes. End quietly when the reader leaves, as `head` does."""
    try:
        yield
        stdout.flush()
    except OSError as error:
        # Python flushes once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise SystemExit(CLOSED_PIPE_STATUS) from None
        raise CommandError(f"can't write the output: {error.strerror}") from None
