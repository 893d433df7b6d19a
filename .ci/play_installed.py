"""Opens the installed game headless, learns, and enters the arcade, which needs every asset."""

import os
import sys
import tempfile
import time
from pathlib import Path

import pygame

from game.assets_folder import asset
from game.ui.app import App

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
assert asset("font.txt").is_relative_to(sys.prefix)
with tempfile.TemporaryDirectory() as folder:
    app = App(Path(folder))
    app.step([pygame.event.Event(pygame.KEYDOWN, key=pygame.K_l)], 0.016)
    deadline = time.monotonic() + 30
    while not app.sandbox.bench.stage.fit:
        assert time.monotonic() < deadline
        app.step([], 0.016)
    app.step([pygame.event.Event(pygame.KEYDOWN, key=pygame.K_g)], 0.016)
    assert len(app.shell.scenes) == 2
    app.close()
print("the installed game plays")
