"""The shape of work that can be paused."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Slow work is a generator: it yields its progress, from 0 to 1, wherever it may be paused.
Work = Generator[float, None, T]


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
