"""The shape of work that can be paused."""

import threading
from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

RIGHT_OF_WAY = threading.Lock()  # while the loop holds it, no other thread begins a step


@dataclass(frozen=True)
class Partial(Generic[T]):
    """A result that is not whole yet, but worth showing."""

    value: T


# Slow work is a generator: it yields its progress, from 0 to 1, wherever it may be paused.
Work = Generator[float, None, T]
# A job may also yield partial results.
Job = Generator[float | Partial[T] | T, None, T]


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
