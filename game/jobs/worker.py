"""The one thread that learns, and the channels through which the loop asks it for things."""

import math
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from numbers import Real
from typing import Any, Generic

from game.jobs.work import RIGHT_OF_WAY, Partial, T
from game.jobs.work import Job as Job

CALM_SECONDS = 0.004  # other work waits this long after the live picture, while that is drawn
# An outdated job may run to this age, so that quick ones still finish under constant edits.
FOLLOW_SECONDS = 0.12
STALE_SECONDS = 0.3  # how long an outdated answer may stand in for the next


class Priority(IntEnum):
    LIVE = 0
    SCORE = 1
    VIEW = 2
    EXTRA = 3


@dataclass(eq=False)
class Task:
    channel: "Channel[Any]"
    revision: int
    job: Job[Any]
    progress: float = 0.0
    started_at: float | None = None
    expires_at: float = math.inf


@dataclass(frozen=True)
class Report:
    task: Task
    value: Any = None
    final: bool = True
    error: Exception | None = None


class Worker:
    """Advances the most urgent task by one step, over and over."""

    def __init__(self) -> None:
        self.news = threading.Event()  # set when a report is waiting, to wake the loop
        self.right_of_way = RIGHT_OF_WAY
        self._reports: queue.SimpleQueue[Report] = queue.SimpleQueue()
        self._tasks: list[Task] = []
        self._changed = threading.Condition()
        self._calm_at = 0.0
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="learner", daemon=True)
        self._thread.start()

    @property
    def idle(self) -> bool:
        return not self._tasks and self._reports.empty()

    def submit(self, task: Task) -> None:
        """Replace the channel's tasks. A live fit under way stays, and decides when to stop."""
        with self._changed:
            for other in self._tasks:
                if other.channel is not task.channel:
                    continue
                if other.started_at is None:
                    other.expires_at = -math.inf
                elif task.channel.priority != Priority.LIVE:
                    other.expires_at = other.started_at + FOLLOW_SECONDS
            self._tasks = [*self._tasks, task]
            self._changed.notify()

    def cancel(self, channel: "Channel[Any]") -> None:
        with self._changed:
            self._tasks = [task for task in self._tasks if task.channel is not channel]

    def poll(self) -> bool:
        """Hand waiting reports to their channels. True if there were any."""
        self.news.clear()
        waiting = self._reports.qsize()
        for _ in range(waiting):
            report = self._reports.get()
            report.task.channel.receive(report)
        return waiting > 0

    def close(self) -> None:
        """Returns once the step under way has ended, so that nothing runs on after it."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _serve(self) -> None:
        while task := self._next_task():
            with self.right_of_way:
                pass
            report = _advance(task)
            if report is None:
                continue
            self._reports.put(report)
            if report.final:
                with self._changed:
                    self._tasks = [other for other in self._tasks if other is not task]
            self.news.set()

    def _next_task(self) -> Task | None:
        with self._changed:
            while not self._closed:
                now = time.monotonic()
                self._tasks = [task for task in self._tasks if now < task.expires_at]
                task = min(self._tasks, key=lambda task: task.channel.priority, default=None)
                if task and task.channel.priority == Priority.LIVE:
                    self._calm_at = now + CALM_SECONDS
                elif task is None or now < self._calm_at:
                    self._changed.wait(self._calm_at - now if task else None)
                    continue
                task.started_at = task.started_at or now
                return task
        return None


def _advance(task: Task) -> Report | None:
    try:
        value = next(task.job)
    except StopIteration as stop:
        return Report(task, stop.value)
    except Exception as error:  # shown on screen, so that the game goes on
        return Report(task, error=error)
    if isinstance(value, Real):
        task.progress = float(value)
        return None
    return Report(task, value.value if isinstance(value, Partial) else value, final=False)


class Channel(Generic[T]):
    """The newest answer to one kind of question. Only the loop's thread touches it."""

    def __init__(self, worker: Worker, priority: Priority) -> None:
        self.priority = priority
        self.value: T | None = None
        self.error: Exception | None = None
        self._worker = worker
        self._question: object = None
        self._task: Task | None = None
        self._revision = self._answered = self._oldest_welcome = 0
        self._whole: T | None = None  # the newest whole answer, and when it was last up to date
        self._whole_at = 0.0
        self._last_seen = (0, 100)  # the revision and its progress, in percent

    @property
    def busy(self) -> bool:
        return self._task is not None

    @property
    def progress(self) -> float:
        return self._task.progress if self._task else 1.0

    @property
    def current(self) -> T | None:
        """The value, whole or partial, if it answers the newest question."""
        return self.value if self._answered == self._revision else None

    @property
    def steady(self) -> T | None:
        """Like `current`, but the last whole answer stands in for a moment, so none flickers."""
        fresh = self.busy and time.monotonic() < self._whole_at + STALE_SECONDS
        return self._whole if fresh and self._whole is not None else self.current

    def moved_on(self) -> bool:
        """True once for each percent of progress. Drawing more often only slows the job."""
        before, self._last_seen = self._last_seen, (self._revision, int(100 * self.progress))
        return self._last_seen != before

    def want(self, question: object, start: Callable[[], Job[T]]) -> None:
        """Start a job, unless this is the question already asked."""
        if question != self._question:
            if not self.busy:
                self._whole_at = time.monotonic()
            self._question, self.error = question, None
            self._revision += 1
            self._task = Task(self, self._revision, start())
            self._worker.submit(self._task)

    def clear(self) -> None:
        """Forget the answer, and any that is still on its way."""
        if self._question is not None:
            self._worker.cancel(self)
            self._question = self._task = self.value = self._whole = None
            self.error = None
            self._oldest_welcome = self._revision + 1

    def receive(self, report: Report) -> None:
        revision = report.task.revision
        if revision < self._oldest_welcome:
            return
        self._oldest_welcome = revision
        if not report.error:
            self.value, self._answered = report.value, revision
        if report.final:
            self._whole, self._whole_at = report.value, time.monotonic()
        if report.final and report.task is self._task:
            self._task, self.error = None, report.error
