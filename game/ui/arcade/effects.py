"""Particles and score pops. With reduced motion there are no particles, and pops stand still."""

from dataclasses import dataclass

import numpy as np

from game.sandbox.board import HEIGHT, WIDTH, Spot
from game.svm.types import Floats
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour
from game.ui.scene import Shell

BURST_SECONDS, POP_SECONDS = 0.6, 1.0
GRAVITY = 14.0  # dots fallen over a particle's life
POP_RISE = 14


@dataclass(frozen=True, eq=False)
class Burst:
    spot: Spot
    throws: Floats  # where each particle ends up, from the spot
    colour: Colour
    born: float


@dataclass(frozen=True)
class Pop:
    spot: Spot
    text: str
    colour: Colour
    born: float


class Effects:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._random = np.random.default_rng(0)
        self.bursts: list[Burst] = []
        self.pops: list[Pop] = []

    def burst(self, spot: Spot, colour: Colour, count: int = 14, reach: float = 26) -> None:
        if not self._shell.calm:
            throws = self._random.normal(0, reach / 1.6, (count, 2))
            self.bursts.append(Burst(spot, throws, colour, self._shell.clock))

    def confetti(self, bursts: int) -> None:
        for x, y in self._random.uniform(0.15, 0.85, (bursts, 2)):
            self.burst((x * WIDTH, y * HEIGHT), theme.now.chosen, count=40, reach=55)

    def pop(self, spot: Spot, text: str, colour: Colour | None = None) -> None:
        colour = colour or theme.now.chosen
        self.pops.append(Pop(spot, text, colour, self._shell.clock))

    def update(self) -> bool:
        """True while anything is, or just was, on show."""
        showing, now = bool(self.bursts or self.pops), self._shell.clock
        self.bursts = [burst for burst in self.bursts if now - burst.born < BURST_SECONDS]
        self.pops = [pop for pop in self.pops if now - pop.born < POP_SECONDS]
        return showing

    def draw(self, canvas: Canvas) -> None:
        field, surface, unit = canvas.layout.field, canvas.surface, canvas.unit
        with canvas.within_field():
            for burst in self.bursts:
                age = min((self._shell.clock - burst.born) / BURST_SECONDS, 1)
                spots = burst.throws * (1 - (1 - age) ** 3) + burst.spot - (0, GRAVITY * age**2)
                side = max(1, round(unit * 3 * (1 - age)))
                colour = theme.mix(burst.colour, theme.now.panel, 0.6 * age**2)
                for x, y in field.pixels(spots).tolist():
                    surface.fill(colour, (x, y, side, side))
            for pop in self.pops:
                age = 0 if self._shell.calm else (self._shell.clock - pop.born) / POP_SECONDS
                x, y = field.pixel(pop.spot)
                image = font.render(pop.text, pop.colour, unit)
                rect = image.get_rect(midbottom=(x, y - round((6 + POP_RISE * age) * unit)))
                rect.clamp_ip(field.rect)
                surface.blit(
                    font.render(pop.text, theme.now.background, unit), rect.move(unit, unit)
                )
                surface.blit(image, rect)
