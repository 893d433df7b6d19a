"""What a view is. To add one, subclass this and list it in listing.py."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, ClassVar, Generic

from pygame import Rect

from game.errors import explained
from game.jobs.work import T
from game.jobs.worker import Job, Priority
from game.language import N_
from game.sandbox.problem import Fit, Problem
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature
from game.ui.sandbox.views.slot import Slot


class Covers(Enum):
    NOTHING = auto()  # it draws on the live field, which can still be edited
    FIELD = auto()  # the field, and the panel under the gauges
    EVERYTHING = auto()


class View(Feature):
    """By itself, the plain map."""

    name: ClassVar[str] = "map"  # for --view
    title: ClassVar[str] = N_("Map")  # on its tab
    control: ClassVar[Control | None] = None
    covers: ClassVar[Covers] = Covers.NOTHING

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench)
        self.pointer = pointer
        self._slots: list[Slot[Any]] = []

    def add_slot(self, priority: Priority = Priority.VIEW) -> Slot[Any]:
        """A way to ask the worker. Its failure becomes the caption, and it rests with the view."""
        self._slots.append(Slot(self.shell, priority))
        return self._slots[-1]

    @property
    def error(self) -> Exception | None:
        return next((slot.error for slot in self._slots if slot.error), None)

    @classmethod
    def objection(cls, problem: Problem) -> str:
        """Why it makes no sense for this problem, in a line; the plain map is shown instead."""
        return ""

    @property
    def has_side(self) -> bool:
        """Whether it draws the panel under the gauges."""
        return self.covers != Covers.NOTHING

    def keys(self) -> list[Control]:
        """Those of its controls to list at the foot of the panel."""
        return []

    def pose(self) -> None:
        """Start where it makes a good picture, since nobody is there to steer it."""

    def sentence(self) -> str:
        """What to look at."""
        return ""

    def draw(self, canvas: Canvas, side: Rect) -> None:
        """Draw whatever it covers. `side` is the panel under the gauges."""

    def caption(self) -> Caption | None:
        if error := self.error:
            return Caption.warning(explained(error))
        return Caption(self.sentence()) if self.sentence() else None

    def leave(self) -> None:
        for slot in self._slots:
            slot.pause()


class Study(View, Generic[T]):
    """A view with one question for the worker about the live fit."""

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self.channel: Slot[T] = self.add_slot()

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Job[T]]]:
        """What the answer depends on, and how to start working it out."""
        raise NotImplementedError

    def update(self, dt: float) -> bool:
        fit = self.bench.stage.fit
        return self.channel.follow(*self.inquiry(fit)) if fit else self.channel.moved_on()

    @property
    def answer(self) -> T | None:
        """The result so far, if it is of what is on screen."""
        return self.channel.steady if self.bench.stage.shown and not self.bench.stage.old else None

    def draw_progress(self, canvas: Canvas) -> None:
        if self.channel.busy:
            chrome.draw_progress(canvas, self.channel.progress)
