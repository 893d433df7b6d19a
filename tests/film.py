"""Films real play for the README: python -m tests.film"""

import os
import tempfile
from pathlib import Path

import numpy as np
import pygame
from PIL import Image
from pygame.event import Event

from game.sandbox.presets import MIDDLE
from game.testing import Player

SIZE = (1100, 660)
FILM = Path(__file__).parent.parent / "docs" / "play.gif"


def scenes(player):
    """Plays, yielding how many milliseconds each frame stays up."""

    def spray(path, button):
        player.send(Event(pygame.MOUSEBUTTONDOWN, pos=player.pixel(path[0]), button=button))
        for spot in path:
            player.hover(tuple(spot))
            player.send(dt=0.06)
            player.until(lambda: player.bench.stage.fit or not player.board.learnable, dt=0)
            yield 80
        player.send(Event(pygame.MOUSEBUTTONUP, pos=player.pixel(path[-1]), button=button))

    player.hover((245, 150))
    for key in "l231":
        player.press(key).settle()
        yield 1400
    player.press("c", "r", "tab").send(dt=10)
    turn = np.linspace(0, np.pi, 13)
    moon = np.column_stack([np.cos(turn), np.sin(turn)]) * 105 - (52, 22)
    yield from spray(MIDDLE + moon, 1)
    yield from spray(MIDDLE - moon, 3)
    player.settle()
    yield 1500
    player.press("0").settle()
    yield 1800


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    frames, durations = [], []
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder), size=SIZE)
        for milliseconds in scenes(player):
            frames.append(
                Image.frombytes("RGB", SIZE, pygame.image.tobytes(player.app.screen, "RGB"))
            )
            durations.append(milliseconds)
        player.close()
    # One palette for all frames, so that only what changes is stored.
    sheet = Image.fromarray(np.vstack([frames[0], frames[2], frames[-2], frames[-1]]))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FILM, save_all=True, append_images=rest, duration=durations, loop=0)
    print(f"{FILM.name}: {FILM.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
