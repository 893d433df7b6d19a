"""Films real play for the README: python -m tests.film"""

from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.testing import Player
from game.ui.sandbox.views.lift import view

SIZE = (1100, 720)
FILM = Path(__file__).parent.parent / "docs" / "play.gif"
MOONS = Problem(make_board(Sample("moons", 140, seed=2)), Settings(sigma2=7000))
RINGS = Problem(make_board(Sample("rings", 200)), Settings(kernel_name="polynomial", degree=2))
STEP = 0.09  # seconds of play between two frames


def scenes(player):
    """Plays, yielding how many milliseconds each frame stays up."""
    view.REST_SECONDS = 0  # so that every frame is a fine one, while time stands still

    def still():
        player.until(lambda: not player.send(dt=0) and player.shell.idle, dt=0)

    player.click_text("Lift").settle()
    motion = player.app.sandbox.tabs.view.motion
    yield 1800
    player.press("space")
    still()
    yield 1000
    while motion.played < motion.last_act:
        player.send(dt=STEP)
        still()
        yield round(1000 * STEP)
    yield 1200
    for _ in range(3):
        player.press("down", "down").settle()
        yield 700
    player.bench.set_problem(RINGS)
    player.settle()
    yield 2200


def main():
    frames, durations = [], []
    with Player(size=SIZE, board=MOONS.board, settings=MOONS.settings) as player:
        for milliseconds in scenes(player):
            pixels = pygame.image.tobytes(player.app.screen, "RGB")
            frames.append(Image.frombytes("RGB", SIZE, pixels))
            durations.append(milliseconds)
    # One palette for all frames, so that only what changes is stored.
    # Flat grounds count for less than their area, which leaves more shades for the surface.
    sheet = Image.fromarray(np.vstack([frames[index] for index in (0, 0, 1, 16, -2, -1)]))
    counts, colours = zip(*sheet.getcolors(1 << 24), strict=True)
    weighted = np.repeat(np.array(colours, np.uint8), np.power(counts, 0.7).astype(int), axis=0)
    palette = Image.fromarray(weighted[None]).quantize(255, Image.Quantize.MEDIANCUT, kmeans=1)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FILM, save_all=True, append_images=rest, duration=durations, loop=0)
    print(f"{FILM.name}: {FILM.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
