"""What a view is. To add one, subclass this and list it in listing.py."""

from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar, Generic

from pygame import Rect

from game.errors import explained
from game.jobs.work import T
from game.jobs.worker import Channel, Job, Priority
from game.language import N_
from game.sandbox.problem import Fit, Problem
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature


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
        return Caption(self.sentence()) if self.sentence() else None


class Study(View, Generic[T]):
    """A view that needs the worker."""

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self.channel: Channel[T] = Channel(self.shell.worker, Priority.VIEW)

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Job[T]]]:
        """What the answer depends on, and how to start working it out."""
        raise NotImplementedError

    def update(self, dt: float) -> bool:
        if fit := self.bench.stage.fit:
            question, start = self.inquiry(fit)
            self.channel.want((question, theme.now), start)
        return self.channel.moved_on()

    @property
    def answer(self) -> T | None:
        """The result so far, if it is of what is on screen."""
        return self.channel.steady if self.bench.stage.shown and not self.bench.stage.old else None

    def caption(self) -> Caption | None:
        if error := self.channel.error:
            return Caption.warning(explained(error))
        return super().caption()

    def draw_progress(self, canvas: Canvas) -> None:
        if self.channel.busy:
            chrome.draw_progress(canvas, self.channel.progress)

    def leave(self) -> None:
        if self.channel.busy:  # a finished answer is still good on coming back
            self.channel.clear()
