"""What a screen is, and the services that all screens share."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pygame

from game.errors import InputError
from game.jobs.work import T
from game.jobs.worker import Worker
from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import Notice
from game.ui.kit.controls import Actions
from game.ui.kit.layout import SMALLEST, Layout, Size, laid_out
from game.ui.kit.sound import REFUSED, TICK, Speaker, Tune


class Responder:
    """Anything that takes input and moves with time: a scene, or a part of one."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def actions(self) -> Actions:
        return {}

    def handle(self, event: pygame.event.Event) -> bool:
        """Sees each event before the controls do. True if it took the event."""
        return False

    def update(self, dt: float) -> bool:
        """Advance time. True if the picture changes without any input or worker result."""
        return False

    def leave(self) -> None:
        """Called when another scene covers this one, and when it closes."""


class Scene(Responder):
    """The top scene gets the input. Drawing only reads."""

    typing = False  # true while keys are text, so that H and M are only letters

    def layout(self) -> Layout:
        return laid_out(self.shell.size)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Errand:
    future: Future[Any]
    then: Callable[[Any], None]
    otherwise: Callable[[str], None]


class Shell:
    def __init__(self, data_folder: Path, sound: bool = True) -> None:
        self.data_folder = data_folder
        self.worker = Worker()
        self.speaker = Speaker(sound)
        self.size: Size = SMALLEST  # of the window
        self.calm = False  # reduced motion
        self.clock = 0.0
        self.notice: Notice | None = None
        self.scenes: list[Scene] = []
        self._clerk = ThreadPoolExecutor(1, "files")
        self.errands: list[Errand] = []

    @property
    def layout(self) -> Layout:
        return self.scenes[-1].layout() if self.scenes else laid_out(self.size)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scenes[-1].leave()
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop().leave()

    def home(self) -> None:
        """Close every scene above the first."""
        while len(self.scenes) > 1:
            self.pop()

    def say(self, text: str, tune: Tune = TICK) -> None:
        self.notice = Notice(text, False, self.clock + 1.2 + _length(text) / 18)
        self.speaker.play(tune)

    def complain(self, text: str) -> None:
        first = text.partition(" ")[0]
        if first.isascii() and first.isalpha():  # a file's name keeps its case
            text = text[0].upper() + text[1:]
        self.notice = Notice(text, True, self.clock + 3 + _length(text) / 12)
        self.speaker.play(REFUSED)

    def errand(
        self,
        work: Callable[[], T],
        then: Callable[[T], None],
        otherwise: Callable[[str], None] | None = None,
    ) -> None:
        """Do a short job, such as writing a file, off the loop.

        Back on the loop, `then` gets the result. An InputError's message goes to `otherwise`,
        or is shown.
        """
        self.errands.append(Errand(self._clerk.submit(work), then, otherwise or self.complain))

    def finish_errands(self) -> bool:
        """Follow up one finished errand, if there is one."""
        if not self.errands or not self.errands[0].future.done():
            return False
        errand = self.errands.pop(0)
        try:
            errand.then(errand.future.result())
        except InputError as error:
            errand.otherwise(str(error))
        return True

    @property
    def idle(self) -> bool:
        return self.worker.idle and not self.errands

    def close(self) -> list[str]:
        """Stop learning and finish writing. Returns what could not be written."""
        while self.scenes:
            self.pop()
        self.worker.close()
        self._clerk.shutdown()
        self.speaker.close()
        return [str(error) for errand in self.errands if (error := errand.future.exception())]


def _length(text: str) -> int:
    """For reading time. A Japanese character says as much as three letters, and has three bytes."""
    return len(text.encode(errors="replace"))
