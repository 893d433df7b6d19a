"""Many pieces of work at once, over all the cores, and still pausable as one."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from threading import Event
from typing import Generic, TypeVar

from game.jobs.work import RIGHT_OF_WAY, Pace, Partial, T, Work

Shown = TypeVar("Shown")

MOST_CORES = 8  # more threads would only queue for the interpreter
# Threads that take brief steps lose more in passing the interpreter round than they gain. So the
# owner works alone for this long, and for good if its steps are shorter than this on average.
ALONE_SECONDS, BRIEF_SECONDS = 0.15, 0.0002
GRACE_SECONDS = 0.001  # helpers stop when their owner has been paused this long
WAIT_SECONDS = 0.002  # an owner with nothing left to do is back at its pause this often


def core_count() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MOST_CORES)


def spread(works: Iterable[Work[T]]) -> Work[list[T]]:
    """Run the works side by side, the first ones first. Returns their results in order.

    They run in several threads, so none may change what another reads.
    """
    crew = _Crew(works)
    while not crew.step():
        yield crew.progress
    return crew.results


def spread_showing(
    works: Iterable[Work[T]], show: Callable[[dict[int, T]], Shown]
) -> Generator[float | Partial[Shown], None, Shown]:
    """Like `spread`, as a job. `show` makes its result from those so far, keyed by position."""
    crew, pace = _Crew(works), Pace()
    while not crew.step():
        yield crew.progress
        if pace.due(len(crew.done)):
            yield Partial(show(dict(sorted(crew.done.copy().items()))))
    return show(dict(enumerate(crew.results)))


def dismiss_helpers() -> None:
    """End the idle threads, for a program that goes on without us. Later work gets new ones."""
    helpers = _helpers()
    _helpers.cache_clear()
    helpers.shutdown()


@cache
def _helpers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(max(1, core_count() - 1), "helper")


if hasattr(os, "register_at_fork"):  # a forked child has none of our threads
    os.register_at_fork(after_in_child=_helpers.cache_clear)


class _Crew(Generic[T]):
    """The owner's thread takes steps, and helpers take others for as long as it keeps coming."""

    def __init__(self, works: Iterable[Work[T]]) -> None:
        self.done: dict[int, T] = {}
        self._waiting = deque(enumerate(works))
        self._progress = [0.0] * len(self._waiting)
        self._error: BaseException | None = None
        self._paused_at: float | None = None
        self._hired: list[Future[None]] = []
        self._ended = Event()
        self._worked, self._steps = 0.0, 0

    @property
    def progress(self) -> float:
        return sum(self._progress) / len(self._progress)

    @property
    def results(self) -> list[T]:
        return [self.done[index] for index in range(len(self._progress))]

    def step(self) -> bool:
        """True once all is done."""
        began, self._paused_at = time.perf_counter(), None
        if self._worked >= max(ALONE_SECONDS, BRIEF_SECONDS * self._steps):
            self._hire()
        try:
            if not self._advance() and len(self.done) < len(self._progress):
                self._ended.wait(WAIT_SECONDS)
        finally:
            self._paused_at = time.perf_counter()
        self._worked, self._steps = self._worked + self._paused_at - began, self._steps + 1
        if self._error:
            raise self._error
        return len(self.done) == len(self._progress)

    def _hire(self) -> None:
        self._hired = [helper for helper in self._hired if not helper.done()]
        while len(self._hired) < min(len(self._waiting), core_count()) - 1:
            self._hired.append(_helpers().submit(self._help))

    def _help(self) -> None:
        while (paused := self._paused_at) is None or time.perf_counter() < paused + GRACE_SECONDS:
            with RIGHT_OF_WAY:
                pass
            if self._error or not self._advance():
                return

    def _advance(self) -> bool:
        """One step of a work that no other thread has in hand. False if there is none."""
        try:
            index, work = self._waiting.popleft()
        except IndexError:
            return False
        try:
            self._progress[index] = next(work)
            self._waiting.appendleft((index, work))
        except StopIteration as stop:
            self.done[index], self._progress[index] = stop.value, 1.0
            if len(self.done) == len(self._progress):
                self._ended.set()
        except Exception as error:  # raised again in the owner's thread
            self._error = error
        return True
