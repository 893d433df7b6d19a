"""Runs the real loop in real time while a script, in another thread, plays it."""

import os
import tempfile
import threading
import time
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame
from pygame.event import Event

from game.ui.app import App
from game.ui.launch import favour_the_loop


class TimedApp(App):
    def __init__(self, folder, board, size):
        super().__init__(folder, board, size=size)
        self.bench = self.sandbox.bench
        self.drawn = []  # when each frame was finished
        self.wiggle = False  # move the mouse on every frame
        self._watch = None

    def step(self, events, dt):
        if self.wiggle:
            turn = pygame.Vector2(110, 0).rotate(self.shell.clock * 120)
            pos = self.shell.layout.field.pixel((200 + turn.x, 150 + turn.y))
            events = [*events, Event(pygame.MOUSEMOTION, pos=pos)]
        drawn = super().step(events, dt)
        if drawn:
            self.drawn.append(time.perf_counter())
        if (watch := self._watch) and watch[0]():
            self._watch, self._met_at = None, time.perf_counter()
            watch[1].set()
        return drawn

    def seconds_until(self, condition, *events, patience=300):
        """Post events, and time how long until a finished frame meets the condition."""
        met, began = threading.Event(), time.perf_counter()
        self._watch = (condition, met)
        for event in events:
            pygame.event.post(event)
        return self._met_at - began if met.wait(patience) else float("inf")

    def tap(self, name, condition=lambda: True):
        key = pygame.key.key_code(name)
        events = (Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP))
        return self.seconds_until(condition, *events)

    def mouse(self, kind, spot, button=1):
        return Event(kind, pos=self.shell.layout.field.pixel(spot), button=button)

    def click_to_picture(self, spot, button):
        count, stage = len(self.bench.problem.board), self.bench.stage
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        return self.seconds_until(
            lambda: stage.fit and len(stage.fit.problem.board) > count,
            *(self.mouse(kind, spot, button) for kind in kinds),
        )


def played(board, size, script):
    """Returns what `script(app)` returns."""
    results = []
    with tempfile.TemporaryDirectory() as folder:
        app = TimedApp(Path(folder), board, size)
        favour_the_loop()

        def play():
            try:
                results.append(script(app))
            finally:
                app.running = False

        threading.Thread(target=play).start()
        app.run()
        app.close()
    return results[0]
