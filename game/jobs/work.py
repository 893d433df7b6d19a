"""The shape of work that can be paused."""

import threading
import time
from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

SHOW_SECONDS = 0.1  # between partial results: each costs a frame, which slows the job
RIGHT_OF_WAY = threading.Lock()  # while the loop holds it, no other thread begins a step


@dataclass(frozen=True)
class Partial(Generic[T]):
    """A result that is not whole yet, but worth showing."""

    value: T


# Slow work is a generator: it yields its progress, from 0 to 1, wherever it may be paused.
Work = Generator[float, None, T]
# A job may also yield partial results.
Job = Generator[float | Partial[T] | T, None, T]


class Pace:
    """Says when another partial result is worth showing."""

    def __init__(self, done: int = 0) -> None:
        self._shown, self._shown_at = done, time.monotonic()

    def due(self, done: int) -> bool:
        """`done` counts the pieces finished so far."""
        if done == self._shown or time.monotonic() < self._shown_at + SHOW_SECONDS:
            return False
        self._shown, self._shown_at = done, time.monotonic()
        return True


def finish(work: Generator[object, None, T]) -> T:
    """Run pausable work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def part(work: Work[T], index: int, parts: int) -> Work[T]:
    """Run `work` as one of several equal parts, reporting the progress of the whole."""
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield (index + progress) / parts
