"""One line of typing, with whatever an input method is still composing."""

import pygame
from pygame import Rect

from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas

LONGEST = 400
HEIGHT = font.LINE + 8


class TextEntry:
    def __init__(self, text: str = "", suggested: bool = False) -> None:
        self.text = text
        self.composing = ""
        self._suggested = suggested  # the first character typed replaces the suggestion
        self._listening_at: Rect | None = None

    def handle(self, event: pygame.event.Event) -> bool:
        """True if it took the event. While an input method composes, every key is its own."""
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text.replace("\0", "")
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            if typed := "".join(filter(_typable, event.text)):
                self.set(("" if self._suggested else self.text) + typed)
        else:
            return event.type == pygame.KEYDOWN and bool(self.composing)
        return True

    def set(self, text: str) -> None:
        self.text, self._suggested = text[:LONGEST], False

    def rub_out(self) -> None:
        self.set(self.text[:-1])

    def listen(self, pixels: Rect) -> None:
        """Call on every update. An input method lists its candidates beside `pixels`."""
        if pixels != self._listening_at:
            self._listening_at = pixels
            pygame.key.set_text_input_rect(pixels)
            pygame.key.start_text_input()

    def stop(self) -> None:
        self._listening_at, self.composing = None, ""
        pygame.key.stop_text_input()

    def draw(self, canvas: Canvas, rect: Rect, prompt: str = "") -> None:
        canvas.box(rect, theme.now.chosen)
        x, y, room = rect.x + 6, rect.centery - font.HEIGHT // 2, rect.w - 16
        composing = _tail(canvas, self.composing, room)
        kept = "" if self._suggested and composing else self.text
        shown = _tail(canvas, kept, room - canvas.measure(composing))
        if self._suggested and shown:
            canvas.fill(Rect(x - 1, y - 2, canvas.measure(shown) + 2, 11), theme.now.edge)
        if shown:
            x = canvas.text(shown, (x, y), theme.now.text).right + 1
        if composing:
            end = canvas.text(composing, (x, y), theme.now.chosen).right
            canvas.fill(Rect(x, rect.bottom - 3, end - x, 1), theme.now.chosen)
            x = end + 1
        canvas.fill(Rect(x, y - 1, 1, 9), theme.now.chosen)
        if prompt and not (shown or composing):
            canvas.text(prompt, (x + 4, y), width=room)


def _typable(letter: str) -> bool:
    return letter.isprintable() or letter == "\u3000"


def _tail(canvas: Canvas, text: str, room: int) -> str:
    text = text[-max(1, room // 3) :]
    while text and canvas.measure(text) > room:
        text = text[1:]
    return text
