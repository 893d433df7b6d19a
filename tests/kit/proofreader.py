"""Reads every frame that is drawn, and notes what is wrong with its text."""

import re
from functools import cache
from statistics import mode

import polib
import pygame

from game import language
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from tests.sentences import CATALOGUES, translations

WORD = re.compile(r"[A-Za-z]{2,}")
PLACEHOLDER = re.compile(r"\{.*?\}")
NAMES = "SVM ARCADE English Enter Esc Space Tab Backspace Ctrl Shift PgUp PgDn Del ms"
# A path, a file's name or a command is the same in any language.
VERBATIM = re.compile(r"[\w:.…-]*[/\\][\w/\\.…-]*|[\w-]*\.[a-z]+\b|svm-arcade[ -~]*|--[ -~]*", re.A)


@cache
def latin_words():
    """Those that the translation itself uses."""
    texts = [text for entry in polib.pofile(CATALOGUES[0]) for text in translations(entry)]
    return {*WORD.findall(PLACEHOLDER.sub(" ", " ".join(texts))), *NAMES.split()}


class Proofreader:
    def __init__(self, player, monkeypatch, own_words=()):
        """`own_words` are the user's, such as a file's column names."""
        self.faults, self.read = set(), set()
        self._player, self._known = player, latin_words() | set(own_words)
        self._boxes, self._contrasts = [], {}
        for owner, name in (App, "_draw"), (Canvas, "box"), (Canvas, "text"):
            monkeypatch.setattr(owner, name, self._wrapped(getattr(owner, name), name.lstrip("_")))

    def _wrapped(self, method, name):
        return lambda *args, **options: getattr(self, f"_{name}")(method, *args, **options)

    def _draw(self, draw, app):
        self._boxes, self._contrasts = [], {}
        draw(app)
        faults = self._player.text_faults()
        self.faults.update(("cut or overlapping", fault) for fault in faults)
        shown = {text for text, _ in app.canvas.texts}
        weak = {text for text, ratio in self._contrasts.items() if ratio < theme.LEAST_CONTRAST}
        self.faults.update(("weak contrast", text) for text in shown & weak)
        for text in shown - self.read:
            if language.now != "en" and set(WORD.findall(VERBATIM.sub(" ", text))) - self._known:
                self.faults.add(("untranslated", text))
        self.read |= shown

    def _box(self, box, canvas, rect, *args, **options):
        self._boxes.append((canvas, rect.copy()))
        return box(canvas, rect, *args, **options)

    def _text(self, draw, canvas, text, at, colour=None, *args, **options):
        if theme.now is theme.LIGHT and text not in self.read and any(map(str.isalnum, text)):
            # Text is drawn after its shadow, and so replaces that figure.
            ink = theme.now.ink(colour or theme.now.quiet)
            self._contrasts[text] = theme.contrast(ink, _ground(canvas, at))
        rect = draw(canvas, text, at, colour, *args, **options)
        boxes = (box for on, box in self._boxes[::-1] if on is canvas and box.collidepoint(at))
        if text.strip() and not next(boxes, rect).contains(rect):
            self.faults.add(("out of its box", text))
        return rect


def _ground(canvas, at):
    """The commonest colour about where a text starts."""
    surface = canvas.surface
    area = canvas.layout.pixels(pygame.Rect(at[0] - 2, at[1], 5, 7)).clamp(surface.get_rect())
    pixels = pygame.surfarray.array3d(surface.subsurface(area)).reshape(-1, 3)
    return mode(map(tuple, pixels.tolist()))
