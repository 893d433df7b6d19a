"""The tuning map: cross-validated scores over the kernel's dial and the cost."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.jobs.worker import Job
from game.language import N_, _
from game.sandbox.problem import Fit
from game.sandbox.scores import Score
from game.sandbox.tuning import Cell, TuningMap, tune
from game.ui.field.pointer import Pointer
from game.ui.kit import controls, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.kit.heat_map import draw_heat_map
from game.ui.kit.memo import Memo
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import Covers, Study


class TuningView(Study[TuningMap]):
    control = controls.TUNING
    name, title = "tuning", N_("Tuning")
    covers = Covers.FIELD

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self._asked: object = None
        self._preview: Memo[pygame.Surface] = Memo()

    @property
    def answer(self) -> TuningMap | None:
        """The map does not depend on the chosen cell, so it stays while that one is learned."""
        return self.channel.current if self._asked == self._subject else None

    def sentence(self) -> str:
        problem, tuning = self.bench.problem, self.answer
        if tuning and (score := self._score(tuning, self._chosen(tuning))) and score.gives_up:
            return _(
                "The framed cell's model never predicts one of the classes, however it scores."
            )
        if whole := problem.board.whole:
            text = _("Each cell is scored on all {count:,} points, as they were before O.")
            return text.format(count=len(whole))
        if problem.settings.task == "novelty":
            return _(
                "A snug region holds many held-out points in little of the field: "
                "each cell averages the points inside and the field outside."
            )
        return _(
            "Each cell is scored on points held out from learning: "
            "look for the bright ridge, between too flexible and too stiff."
        )

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Job[TuningMap]]]:
        self._asked = self._subject
        return self._asked, lambda: tune(fit.problem)

    def keys(self) -> list[Control]:
        return [controls.TAKE_BEST]

    def actions(self) -> Actions:
        return {
            controls.TAKE_BEST: self._take_best,
            controls.SIGMA_UP: lambda: self._shift(1, 0),
            controls.SIGMA_DOWN: lambda: self._shift(-1, 0),
            controls.COST_DOWN: lambda: self._shift(0, -1),
            controls.COST_UP: lambda: self._shift(0, 1),
        }

    def draw(self, canvas: Canvas, side: Rect) -> None:
        figures, below = panel.stack(side, panel.rows_height(3), None)
        self.draw_map(canvas)
        self._draw_figures(canvas, figures)
        self._draw_preview(canvas, below)

    def draw_map(self, canvas: Canvas) -> None:
        tuning, arena = self.answer, canvas.layout.arena.inflate(2, 2)
        if tuning is None:
            canvas.box(arena)
            text = _("no map") if self.channel.error else _("cross-validating")
            canvas.text(text, arena.center, theme.now.faint, align="centre")
            return
        cells, chosen = draw_heat_map(canvas, arena, tuning), self._chosen(tuning)
        for cell, rect in cells.items():
            canvas.button(rect, partial(self._choose, tuning, cell))
        dark = theme.now.background
        for rim, colour in enumerate([dark, theme.now.chosen, theme.now.chosen, dark]):
            canvas.frame(cells[chosen].inflate(2 * rim, 2 * rim), colour)
        self.draw_progress(canvas)

    def _draw_figures(self, canvas: Canvas, figures: Rect) -> None:
        if (tuning := self.answer) is None:
            canvas.box(figures)
            return
        chosen = self._chosen(tuning)
        scores = (cell and self._score(tuning, cell) for cell in (chosen, tuning.best))
        framed, best = (score.merit_text if score else "–" for score in scores)
        on_the_map = tuning.settings_at(*chosen) == self.bench.problem.settings
        name = _("Framed cell") if on_the_map else _("Nearest cell")
        rows = [
            (name, framed, theme.now.chosen),
            (_("Best cell ★"), best, theme.now.truth),
            (_("Filled in"), f"{tuning.progress:.0%}", theme.now.text),
        ]
        panel.draw_rows(canvas, figures, rows)

    def _draw_preview(self, canvas: Canvas, rect: Rect) -> None:
        image = self.bench.stage.image()
        frame = image.get_rect().fit(canvas.layout.pixels(canvas.box(rect)))
        scale = partial(pygame.transform.smoothscale, image, frame.size)
        canvas.surface.blit(self._preview.get((image, frame.size), scale), frame)

    @property
    def _subject(self) -> object:
        """The problem, less the two settings that the map runs over."""
        problem = self.bench.problem.unthinned
        settings = problem.settings.turning(problem.settings.cost, 0)
        return problem.board, settings.turning(settings.shape, 0) if settings.shape else settings

    def _score(self, tuning: TuningMap, cell: Cell) -> Score | None:
        return tuning.scores[cell[0]][cell[1]]

    def _chosen(self, tuning: TuningMap) -> Cell:
        """The cell nearest the present settings."""
        now = self.bench.problem.settings
        rows = [row.shape_value for row in tuning.rows]
        row = _nearest(rows, now.shape_value) if now.shape else 0
        return row, _nearest(tuning.columns, now.value(now.cost))

    def _shift(self, up: int, right: int) -> None:
        if tuning := self.answer:
            row, column = self._chosen(tuning)
            if row + up in range(len(tuning.rows)) and column + right in range(len(tuning.columns)):
                self._choose(tuning, (row + up, column + right))
            else:
                self.shell.say(_("That is the edge of the map"))

    def _choose(self, tuning: TuningMap, cell: Cell) -> None:
        self.bench.set_settings(tuning.settings_at(*cell))
        self.shell.speaker.play(sound.TICK)

    def _take_best(self) -> None:
        if (tuning := self.answer) and tuning.best:
            self._choose(tuning, tuning.best)
            which = _("Best so far: {settings}") if self.channel.busy else _("Best: {settings}")
            self.shell.say(which.format(settings=self.bench.problem.settings.summary), sound.DONE)
        else:
            self.shell.say(_("No cell is filled in yet"))


def _nearest(rungs: Sequence[float], value: float) -> int:
    return min(range(len(rungs)), key=lambda place: abs(math.log(rungs[place] / value)))
