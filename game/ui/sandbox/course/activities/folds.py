"""Cross-validation, a fold at a time."""

import pygame

from game.jobs.work import Work, part
from game.language import N_
from game.sandbox.examination import cross_validation
from game.sandbox.problem import Fit
from game.sandbox.scoring import FOLDS
from game.ui.kit import sound
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import PRIMARY, Actions, Control
from game.ui.kit.layout import Size
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.course.activities.base import Activity
from game.ui.sandbox.views.scores.folds import fold_picture
from game.ui.sandbox.views.slot import Slot

HIDE = Control("Space", PRIMARY.keys, N_("hide a fifth"))
Shown = list[tuple[pygame.Surface, str]]  # each fold's picture and score


class Folds(Activity):
    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._folds: Slot[Shown] = Slot(bench.shell)
        self._hidden = 0  # how many times a fold has been hidden

    @property
    def done(self) -> bool:
        return self._hidden >= FOLDS

    def solve(self) -> None:
        self._hidden = FOLDS

    def facts(self) -> dict[str, str]:
        facts = {"folds": f"{min(self._hidden, FOLDS)} / {FOLDS}"}
        return facts | ({"fold": self._shown[1]} if self._shown else {})

    def actions(self) -> Actions:
        return {HIDE: self._hide}

    def update(self, dt: float) -> bool:
        if fit := self.bench.stage.fit:
            size = self.bench.shell.layout.field.rect.size
            self._folds.follow(size, lambda: _pictures(fit, size))
        return False

    def leave(self) -> None:
        self._folds.pause()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shown:
            canvas.surface.blit(self._shown[0], canvas.layout.field.rect)

    @property
    def _shown(self) -> tuple[pygame.Surface, str] | None:
        folds = self._folds.current
        return folds[(self._hidden - 1) % FOLDS] if folds and self._hidden else None

    def _hide(self) -> None:
        self._hidden += 1
        self.bench.shell.speaker.play(sound.TICK)


def _pictures(fit: Fit, size: Size) -> Work[Shown]:
    shown = []
    for number, fold in enumerate((yield from cross_validation(fit)).folds):
        image = yield from part(fold_picture(fit.problem, fold, size), number, FOLDS)
        shown.append((image, fold.score.text))
    return shown
