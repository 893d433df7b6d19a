"""Keeps ALSA's and Wayland's chatter about missing devices off the user's terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STDERR = 2


@contextmanager
def hushed() -> Iterator[None]:
    """They write to the descriptor itself, so redirecting sys.stderr would not do."""
    with Path(os.devnull).open("wb") as sink:
        original = os.dup(STDERR)
        os.dup2(sink.fileno(), STDERR)
        try:
            yield
        finally:
            os.dup2(original, STDERR)
            os.close(original)
