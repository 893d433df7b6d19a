"""Runs the real loop in real time while a script, in another thread, plays it."""

import os
import tempfile
import threading
import time
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import numpy as np
import pygame
from pygame.event import Event

from game.ui.app import App
from game.ui.launch import run


class TimedApp(App):
    def __init__(self, folder, board, settings, size):
        super().__init__(folder, board, settings, size)
        self.bench = self.sandbox.bench
        self.drawn = []  # when each frame was finished
        self.wiggle = False  # move the mouse on every frame
        self._watch = self._deed = None

    def step(self, events, dt):
        if self.wiggle:
            turn = pygame.Vector2(110, 0).rotate(self.shell.clock * 120)
            pos = self.shell.layout.field.pixel((200 + turn.x, 150 + turn.y))
            events = [*events, Event(pygame.MOUSEMOTION, pos=pos)]
        watch, deed = self._watch, self._deed
        if deed:
            self._deed = None
            deed()
        drawn = super().step(events, dt)
        if drawn:
            self.drawn.append(time.perf_counter())
        if watch and watch[0]():
            self._watch, self._met_at = None, time.perf_counter()
            watch[1].set()
        return drawn

    def seconds_until(self, condition, *events, deed=None, patience=300):
        """Post events or have the loop do a deed, then time until a frame meets the condition."""
        met, began = threading.Event(), time.perf_counter()
        self._deed, self._watch = deed, (condition, met)
        for event in events:
            pygame.event.post(event)
        return self._met_at - began if met.wait(patience) else float("inf")

    def at_rest(self):
        return self.bench.stage.fit and self.shell.worker.idle

    def show(self, view):
        """Open a view, and time it until all its work is done."""
        return self.seconds_until(self.at_rest, deed=lambda: self.sandbox.tabs.show(view))

    def edit(self, spot, channel):
        """Add a point under any view, and time it until the channel has its whole answer."""
        board = self.bench.problem.board.adding(np.array([spot]), 0)
        old = channel.current
        return self.seconds_until(
            lambda: self.bench.stage.fit and not channel.busy and channel.current is not old,
            deed=lambda: self.bench.set_board(board),
        )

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


def played(board, size, script, settings=None):
    """Returns what `script(app)` returns."""
    results = []
    with tempfile.TemporaryDirectory() as folder:
        app = TimedApp(Path(folder), board, settings, size)

        def play():
            try:
                results.append(script(app))
            finally:
                app.running = False

        threading.Thread(target=play).start()
        run(app)
    return results[0]
