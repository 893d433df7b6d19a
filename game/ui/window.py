"""The window: opening it, its size, full screen, and closing it."""

import os

import pygame

from game.assets_folder import asset
from game.errors import InputError
from game.ui.kit import font
from game.ui.kit.hush import hushed
from game.ui.kit.layout import SMALLEST, Size

NO_DISPLAY = "there is no display to open a window on; `svm-arcade learn` works without one"
REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = 300, 70
USUAL_SIZE, LARGE_SIZE, LARGE_DESKTOP = (1200, 720), (1800, 1080), (2560, 1400)
# SDL reads these from the environment. A user's own setting stands.
HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches and blurs the picture
    "SDL_IME_SHOW_UI": "1",  # the IME's list of candidates
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # stay on the projector while notes have the focus
}


class Window:
    def __init__(self, size: Size | None) -> None:
        self.full_screen = False
        self._had_fonts = pygame.font.get_init()
        self._hinted = [name for name in HINTS if name not in os.environ]
        os.environ.update({name: HINTS[name] for name in self._hinted})
        try:
            _connect()
        except InputError:
            self.close()
            raise
        pygame.display.set_caption("SVM Arcade")
        pygame.display.set_icon(pygame.image.load(asset("icon.png")))
        self._windowed = size or _opening_size()
        self._display = pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        self._deep = pygame.Surface((1, 1), depth=32)
        pygame.key.stop_text_input()  # an active IME would swallow the keys
        pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on. It has 32 bits a pixel, even where the display has fewer."""
        if self._display.get_bitsize() == 32:
            return self._display
        if self._deep.get_size() != self._display.get_size():
            self._deep = pygame.Surface(self._display.get_size(), depth=32)
        return self._deep

    def show(self) -> None:
        if self.surface is not self._display:
            self._display.blit(self.surface, (0, 0))
        pygame.display.flip()

    def resized(self, size: Size) -> None:
        self._display = pygame.display.get_surface() or self._display
        # A real window resizes its own surface; under the dummy driver nobody does.
        if pygame.display.get_driver() == "dummy" and not self.full_screen:
            self._display = pygame.display.set_mode(size, pygame.RESIZABLE)

    def set_full_screen(self, full: bool) -> None:
        """At the desktop's own resolution, so that a projector does not lose the signal."""
        if full and not self.full_screen:
            self._windowed = self._display.get_size()
            self._display = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        elif self.full_screen and not full:
            self._display = pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
            if self._display.get_size() != self._windowed:  # some drivers only left full screen
                self._display = pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        self.full_screen = full

    def close(self) -> None:
        font.close()
        if not self._had_fonts:
            pygame.font.quit()
        pygame.display.quit()
        while self._hinted:
            os.environ.pop(self._hinted.pop(), None)


def _connect() -> None:
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise InputError(f"{NO_DISPLAY} ({error})") from error
    # With no display SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise InputError(NO_DISPLAY)


def _opening_size() -> Size:
    """Larger on a dense screen; on a small one, what its bars leave."""
    width, height = pygame.display.get_desktop_sizes()[0]
    dense = width >= LARGE_DESKTOP[0] and height >= LARGE_DESKTOP[1]
    across, down = LARGE_SIZE if dense else USUAL_SIZE
    return max(SMALLEST[0], min(across, width - 40)), max(SMALLEST[1], min(down, height - 80))
