"""Plays the real game through its real loop, with real events. It needs no display."""

import os
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any, Self

import pygame
from pygame.event import Event

from game.sandbox.board import Board, Spot
from game.sandbox.settings import Settings
from game.svm.types import Ints
from game.ui.app import App
from game.ui.kit.canvas import Place
from game.ui.kit.layout import Size
from game.ui.scene import Scene

FRAME = 1 / 60


class Player:
    """Opens the game. With no `data_folder` it uses a temporary one, never the user's own."""

    def __init__(
        self, data_folder: Path | str | None = None, size: Size = (960, 640), **options: Any
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        self._scratch = tempfile.TemporaryDirectory()
        options.setdefault("system_lang", "en")
        self.app = App(Path(data_folder or self._scratch.name), size=size, **options)
        self.shell = self.app.shell
        self.bench = self.app.sandbox.bench
        self.closed = False
        self.send()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> list[str]:
        """Returns what could not be saved."""
        failures = [] if self.closed else self.app.close()
        self.closed = True
        self._scratch.cleanup()
        return failures

    @property
    def scene(self) -> Scene:
        return self.shell.scenes[-1]

    @property
    def board(self) -> Board:
        return self.bench.problem.board

    @property
    def settings(self) -> Settings:
        return self.bench.problem.settings

    @property
    def model(self) -> Any:
        """The model of what is on the field; its type goes with the task."""
        fit = self.bench.stage.fit
        assert fit, "nothing is learned yet: press L, then settle"
        return fit.model

    @property
    def text(self) -> str:
        """Everything that can be read on the screen."""
        return " ".join(text for text, _ in self.app.canvas.texts)

    def send(self, *events: Event, dt: float = FRAME) -> bool:
        """One frame. True if it was drawn."""
        return self.app.step(events, dt)

    def key_event(self, kind: int, name: str, mod: int = 0) -> Event:
        return Event(kind, key=pygame.key.key_code(name), mod=mod)

    def press(self, *names: str, mod: int = 0) -> Self:
        """Tap keys by pygame's names for them: "l", "up", "space", "return", "escape"."""
        for name in names:
            self.send(*(self.key_event(kind, name, mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)))
        return self

    def pixel(self, spot: Spot) -> Place:
        return self.shell.layout.field.pixel(spot)

    def hover(self, spot: Spot) -> Self:
        self.send(Event(pygame.MOUSEMOTION, pos=self.pixel(spot)))
        return self

    def click_pixel(self, pos: Place, button: int = 1) -> Self:
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(Event(kind, pos=pos, button=button) for kind in kinds))
        return self

    def click(self, spot: Spot, button: int = 1) -> Self:
        """Click a place on the 400 × 300 field: button 1 for red, 3 for blue."""
        return self.click_pixel(self.pixel(spot), button)

    def find_text(self, wanted: str) -> Place:
        """The pixel in the middle of a text."""
        found = [rect for text, rect in self.app.canvas.texts if text == wanted]
        assert found, f"{wanted!r} is not on the screen, which says: {self.text}"
        return self.shell.layout.pixels(found[0]).center

    def click_text(self, wanted: str, button: int = 1) -> Self:
        return self.click_pixel(self.find_text(wanted), button)

    def drag(self, spots: Sequence[Spot], button: int = 1) -> Self:
        self.send(Event(pygame.MOUSEBUTTONDOWN, pos=self.pixel(spots[0]), button=button))
        for spot in spots[1:]:
            self.hover(spot)
        self.send(Event(pygame.MOUSEBUTTONUP, pos=self.pixel(spots[-1]), button=button))
        return self

    def type(self, text: str) -> Self:
        self.send(Event(pygame.TEXTINPUT, text=text))
        return self

    def drop(self, path: Path | str) -> Self:
        self.send(Event(pygame.DROPFILE, file=str(path)))
        return self.settle()

    def resize(self, width: int, height: int) -> Self:
        self.send(Event(pygame.VIDEORESIZE, w=width, h=height, size=(width, height)))
        return self

    def until(
        self, condition: Callable[[], object], seconds: float = 60, dt: float = FRAME
    ) -> Self:
        """Run frames until the condition holds."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting; the screen says: {self.text}"
            self.shell.worker.news.wait(0 if self.shell.idle else 0.005)
            self.send(dt=dt)
        return self

    def settle(self) -> Self:
        """Run frames until nothing is left to learn, save or animate."""
        return self.until(lambda: self.shell.idle and not self.send(dt=0.1) and self.shell.idle)

    def colour(self, spot: Spot) -> tuple[int, ...]:
        return tuple(self.app.screen.get_at(self.pixel(spot)))[:3]

    def side(self, spot: Spot) -> str | None:
        """The colour that the screen shows there: "red", "blue" or None."""
        red, _, blue = self.colour(spot)
        return "red" if red > blue + 10 else "blue" if blue > red + 25 else None

    def field_pixels(self) -> Ints:
        """The field as an [x, y, rgb] array."""
        field = self.app.screen.subsurface(self.shell.layout.field.rect)
        return pygame.surfarray.array3d(field).astype(int)

    def text_faults(self) -> list[object]:
        """Text that is cut short, leaves the window or overlaps other text."""
        texts = [(text, rect) for text, rect in self.app.canvas.texts if text]
        window = self.shell.layout.window
        faults: list[object] = [text for text, rect in texts if not window.contains(rect)]
        faults += [text for text, _ in texts if len(text) > 1 and text.endswith("…")]
        return faults + [(a, b) for (a, r), (b, s) in combinations(texts, 2) if r.colliderect(s)]

    def screenshot(self, path: Path | str) -> None:
        pygame.image.save(self.app.screen, path)
