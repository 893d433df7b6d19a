"""Chip-style sounds, synthesised with numpy. With no audio device there is silence."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.kit.hush import hushed

RATE = 44_100


@dataclass(frozen=True)
class Tune:
    notes: tuple[int, ...]  # MIDI numbers: 69 is the A at 440 Hz; 0 is a rest
    beat: float = 0.05  # seconds a note
    volume: float = 0.16


RED_POINT, BLUE_POINT = Tune((72, 76), 0.025), Tune((79, 84), 0.025)
TICK = Tune((81,), 0.025, 0.1)
RUB = Tune((55, 50), 0.02, 0.1)
LEARNED = Tune((60, 64, 67, 72, 79), 0.055)
CLEARED = Tune((72, 65, 58, 51), 0.04)
DONE = Tune((76, 83), 0.07)
REFUSED = Tune((46, 43), 0.08)


def rung(share: float) -> Tune:
    """A tick whose pitch says how far up a gauge is."""
    return Tune((60 + round(28 * share),), 0.035, 0.11)


def synthesise(tune: Tune) -> NDArray[np.int16]:
    """Mono samples: a soft square wave that decays within each note."""
    time = np.arange(int(RATE * tune.beat)) / RATE
    envelope = np.minimum(time / 0.002, 1) * (1 - time / tune.beat) ** 0.7
    notes = np.array(tune.notes)[:, None]
    phase = 2 * np.pi * 440 * 2 ** ((notes - 69) / 12) * time
    wave = np.tanh(3 * np.sin(phase)) * envelope * (notes > 0)
    return np.asarray(wave.ravel() * tune.volume * 32767, dtype=np.int16)


class Speaker:
    def __init__(self, audible: bool = True) -> None:
        self.muted = False
        self._audible = audible
        self._sounds: dict[Tune, pygame.mixer.Sound] = {}
        self._opened = audible and not pygame.mixer.get_init()
        if self._opened:
            with suppress(pygame.error), hushed():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)

    def close(self) -> None:
        if self._opened:
            pygame.mixer.quit()

    def play(self, tune: Tune) -> None:
        if self.muted or not (self._audible and pygame.mixer.get_init()):
            return
        if tune not in self._sounds:
            self._sounds[tune] = pygame.mixer.Sound(buffer=synthesise(tune).tobytes())
        # A spray would otherwise stack one sound into a buzz.
        if self._sounds[tune].get_num_channels() == 0:
            self._sounds[tune].play()
