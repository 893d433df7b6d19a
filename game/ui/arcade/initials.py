"""Three initials for a high score: typed, turned with the arrows, or clicked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import ascii_uppercase, digits

import pygame
from pygame import Rect

from game.arcade.records import INITIALS_LENGTH, HighScore
from game.language import _
from game.ui.arcade.controls import DONE, RUB_OUT
from game.ui.kit import chrome, controls, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

BLANK = "-"
ALPHABET = BLANK + ascii_uppercase + digits + ".!"
KEYS_A_ROW, KEY_PITCH = 13, 22
SLOT_PITCH = 42


class InitialsScene(Scene):
    typing = True

    def __init__(self, shell: Shell, entry: HighScore, sign: Callable[[HighScore], None]) -> None:
        super().__init__(shell)
        self._entry, self._sign = entry, sign
        self._letters, self._slot = [BLANK] * INITIALS_LENGTH, 0

    def actions(self) -> Actions:
        return {
            DONE: self.shell.pop,
            RUB_OUT: self._rub_out,
            controls.UP: lambda: self._turn(1),
            controls.DOWN: lambda: self._turn(-1),
            controls.LEFT: lambda: self._select((self._slot - 1) % INITIALS_LENGTH),
            controls.RIGHT: lambda: self._select((self._slot + 1) % INITIALS_LENGTH),
        }

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.KEYDOWN:
            for letter in ALPHABET:
                if event.key == ord(letter.lower()):
                    self._type(letter)
                    return True
        return False

    def leave(self) -> None:
        """Saving here keeps the initials even if the window is closed first."""
        if self not in self.shell.scenes:
            self._sign(replace(self._entry, initials="".join(self._letters)))

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, "", _("DEFEND"))
        body = canvas.layout.body
        canvas.box(body)
        x, top = body.centerx, body.centery - 114
        canvas.text(_("YOUR INITIALS"), (x, top), theme.now.chosen, 3, "centre")
        result = _("{score:,} by wave {wave}").format(
            score=self._entry.score, wave=self._entry.wave
        )
        canvas.text(result, (x, top + 33), theme.now.text, 2, "centre")
        for slot, letter in enumerate(self._letters):
            rect = Rect(x - 18 + (slot - 1) * SLOT_PITCH, top + 62, 36, 48)
            canvas.button(rect, partial(self._select, slot))
            canvas.box(rect, theme.now.chosen if slot == self._slot else theme.now.edge)
            canvas.text(letter, (rect.centerx, rect.y + 10), theme.now.text, 4, "centre")
        left = x - KEYS_A_ROW * KEY_PITCH // 2
        for index, letter in enumerate(ALPHABET[1:] + BLANK):
            row, column = divmod(index, KEYS_A_ROW)
            key = Rect(left + column * KEY_PITCH + 1, top + 124 + row * KEY_PITCH, 20, 20)
            panel.draw_button(canvas, key, letter, partial(self._type, letter))
        done = Rect(x - 60, top + 204, 120, panel.BUTTON_HEIGHT)
        panel.draw_button(canvas, done, _("DONE"), self.shell.pop, lit=True)
        chrome.draw_caption(canvas, _("Type or click your three initials."))
        chrome.draw_key_bar(canvas, [DONE, RUB_OUT])

    def _select(self, slot: int) -> None:
        self._slot = slot
        self.shell.speaker.play(sound.TICK)

    def _type(self, letter: str) -> None:
        self._letters[self._slot] = letter
        self._select(min(self._slot + 1, INITIALS_LENGTH - 1))

    def _turn(self, direction: int) -> None:
        index = ALPHABET.index(self._letters[self._slot]) + direction
        self._letters[self._slot] = ALPHABET[index % len(ALPHABET)]
        self.shell.speaker.play(sound.TICK)

    def _rub_out(self) -> None:
        if self._letters[self._slot] == BLANK:
            self._slot = max(self._slot - 1, 0)
        self._letters[self._slot] = BLANK
        self.shell.speaker.play(sound.RUB)
