"""Opening the window."""

import os

import pygame

from game.assets_folder import asset
from game.errors import InputError
from game.ui.kit.hush import hushed
from game.ui.kit.layout import SMALLEST, Size

NO_DISPLAY = "there is no display to open a window on; `svm-arcade learn` works without one"
REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = 300, 70


def open_window(size: Size | None) -> pygame.Surface:
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise InputError(f"{NO_DISPLAY} ({error})") from error
    # With no display SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise InputError(NO_DISPLAY)
    pygame.display.set_caption("SVM Arcade")
    pygame.display.set_icon(pygame.image.load(asset("icon.png")))
    screen = pygame.display.set_mode(size or _opening_size(), pygame.RESIZABLE)
    pygame.key.stop_text_input()  # an active IME would swallow the keys
    pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)
    return screen


def _opening_size() -> Size:
    """1200 × 720, less what a small desktop needs for its bars."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(SMALLEST[0], min(1200, width - 40)), max(SMALLEST[1], min(720, height - 80))
