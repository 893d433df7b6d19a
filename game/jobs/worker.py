"""The one thread that learns, and the channels through which the loop asks it for things."""

import queue
import threading
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic

from game.jobs.work import T

# A job yields its progress wherever it may be paused, or a partial result worth showing.
Job = Generator[float | T, None, T]

CALM_SECONDS = 0.1  # extras wait this long after the live picture, in case more edits follow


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
    started: bool = False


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
        self.right_of_way = threading.Lock()  # while the loop holds it, no step is begun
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
            spared = task.channel.priority == Priority.LIVE
            self._tasks = [
                other
                for other in self._tasks
                if other.channel is not task.channel or (spared and other.started)
            ] + [task]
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
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join(timeout=0.25)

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
                task = min(self._tasks, key=lambda task: task.channel.priority, default=None)
                now = time.monotonic()
                if task and task.channel.priority == Priority.LIVE:
                    self._calm_at = now + CALM_SECONDS
                elif task is None or now < self._calm_at:
                    self._changed.wait(self._calm_at - now if task else None)
                    continue
                task.started = True
                return task
        return None


def _advance(task: Task) -> Report | None:
    try:
        value = next(task.job)
    except StopIteration as stop:
        return Report(task, stop.value)
    except Exception as error:  # shown on screen, so that the game goes on
        return Report(task, error=error)
    if isinstance(value, float):
        task.progress = value
        return None
    return Report(task, value, final=False)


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

    def moved_on(self) -> bool:
        """True once for each percent of progress. Drawing more often only slows the job."""
        before, self._last_seen = self._last_seen, (self._revision, int(100 * self.progress))
        return self._last_seen != before

    def want(self, question: object, start: Callable[[], Job[T]]) -> None:
        """Start a job, unless this is the question already asked."""
        if question != self._question:
            self._question, self.error = question, None
            self._revision += 1
            self._task = Task(self, self._revision, start())
            self._worker.submit(self._task)

    def clear(self) -> None:
        """Forget the answer, and any that is still on its way."""
        if self._question is not None:
            self._worker.cancel(self)
            self._question = self._task = self.value = None
            self.error = None
            self._oldest_welcome = self._revision + 1

    def receive(self, report: Report) -> None:
        revision = report.task.revision
        if revision < self._oldest_welcome:
            return
        self._oldest_welcome = revision
        if not report.error:
            self.value, self._answered = report.value, revision
        if report.final and report.task is self._task:
            self._task, self.error = None, report.error
