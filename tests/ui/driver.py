"""Plays the real game through its real loop, with real events."""

import time
from itertools import combinations

import pygame
from pygame.event import Event

from game.ui.app import App

FRAME = 1 / 60


class Player:
    def __init__(self, data_folder, size=(960, 640), **options):
        self.app = App(data_folder, size=size, **options)
        self.shell = self.app.shell
        self.bench = self.app.sandbox.bench
        self.closed = False
        self.send()

    def close(self):
        if not self.closed:
            self.closed = True
            return self.app.close()

    @property
    def scene(self):
        return self.shell.scenes[-1]

    @property
    def board(self):
        return self.bench.problem.board

    @property
    def settings(self):
        return self.bench.problem.settings

    @property
    def model(self):
        return self.bench.stage.fit.model

    @property
    def text(self):
        """Everything that can be read on the screen."""
        return " ".join(text for text, _ in self.app.canvas.texts)

    def send(self, *events, dt=FRAME):
        return self.app.step(events, dt)

    def key_event(self, kind, name, mod=0):
        return Event(kind, key=pygame.key.key_code(name), mod=mod)

    def press(self, *names, mod=0):
        """Tap keys by pygame's names for them: "l", "up", "space", "return", "escape"."""
        for name in names:
            self.send(*(self.key_event(kind, name, mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)))
        return self

    def pixel(self, spot):
        return self.shell.layout.field.pixel(spot)

    def hover(self, spot):
        self.send(Event(pygame.MOUSEMOTION, pos=self.pixel(spot)))

    def click_pixel(self, pos, button=1):
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(Event(kind, pos=pos, button=button) for kind in kinds))

    def click(self, spot, button=1):
        """Click a place on the 400 × 300 field: button 1 for red, 3 for blue."""
        self.click_pixel(self.pixel(spot), button)

    def click_text(self, wanted):
        rect = next(rect for text, rect in self.app.canvas.texts if text == wanted)
        self.click_pixel(self.shell.layout.pixels(rect).center)

    def drag(self, spots, button=1):
        self.send(Event(pygame.MOUSEBUTTONDOWN, pos=self.pixel(spots[0]), button=button))
        for spot in spots[1:]:
            self.hover(spot)
        self.send(Event(pygame.MOUSEBUTTONUP, pos=self.pixel(spots[-1]), button=button))

    def type(self, text):
        self.send(Event(pygame.TEXTINPUT, text=text))

    def drop(self, path):
        self.send(Event(pygame.DROPFILE, file=str(path)))
        return self.settle()

    def resize(self, width, height):
        self.send(Event(pygame.VIDEORESIZE, w=width, h=height, size=(width, height)))

    def until(self, condition, seconds=60, dt=FRAME):
        """Run frames until the condition holds."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting; the screen says: {self.text}"
            self.shell.worker.news.wait(0 if self.shell.idle else 0.005)
            self.send(dt=dt)
        return self

    def settle(self):
        """Run frames until nothing is left to learn, save or animate."""
        return self.until(lambda: self.shell.idle and not self.send(dt=0.1) and self.shell.idle)

    def colour(self, spot):
        return tuple(self.app.screen.get_at(self.pixel(spot)))[:3]

    def side(self, spot):
        """ "red" or "blue" as the screen shows that place, or None if it is neither."""
        red, _, blue = self.colour(spot)
        return "red" if red > blue + 10 else "blue" if blue > red + 25 else None

    def field_pixels(self):
        """The field as an [x, y, rgb] array."""
        field = self.app.screen.subsurface(self.shell.layout.field.rect)
        return pygame.surfarray.array3d(field).astype(int)

    def text_faults(self):
        """Text that is cut short, leaves the window or overlaps other text."""
        texts = [(text, rect) for text, rect in self.app.canvas.texts if text]
        window = self.shell.layout.window
        faults = [text for text, rect in texts if not window.contains(rect)]
        faults += [text for text, _ in texts if len(text) > 1 and text.endswith("…")]
        return faults + [(a, b) for (a, r), (b, s) in combinations(texts, 2) if r.colliderect(s)]

    def screenshot(self, path):
        pygame.image.save(self.app.screen, path)
