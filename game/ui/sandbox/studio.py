"""Takes a figure: lets a view come to rest at the figure's size, then draws it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.errors import InputError, explained
from game.language import _
from game.sandbox.board import Board
from game.sandbox.problem import Fit, Problem
from game.sandbox.tuning import TuningMap
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.heat_map import draw_heat_map
from game.ui.kit.layout import Layout, laid_out
from game.ui.sandbox import figure
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature
from game.ui.sandbox.views.base import View
from game.ui.sandbox.views.listing import VIEWS
from game.ui.scene import Scene, Shell

HURRY = 0.1  # the seconds that each frame counts for, while anything moves


class Studio(Scene):
    """Covers the sandbox while its view is redrawn, then gives `then` the picture's canvas."""

    def __init__(
        self, bench: Bench, view: View, overlays: Sequence[Feature], then: Callable[[Canvas], None]
    ) -> None:
        super().__init__(bench.shell)
        if not bench.problem.learnable:
            raise InputError(_(bench.problem.task.need))
        self._bench, self._view, self._overlays, self._then = bench, view, overlays, then
        self._moving = True
        bench.learn()

    def layout(self) -> Layout:
        return figure.LAYOUT

    def actions(self) -> Actions:
        return {controls.BACK: self.shell.pop}

    def update(self, dt: float) -> bool:
        shell, parts = self.shell, [self._view, *self._overlays]
        was_idle, dt = shell.worker.idle, HURRY * self._moving
        shell.notice = None
        self._moving = any([self._bench.update(dt), *(part.update(dt) for part in parts)])
        if was_idle and shell.worker.idle and not self._moving:
            self._finish()
        return True

    def draw(self, canvas: Canvas) -> None:
        window = Canvas(canvas.surface, laid_out(self.shell.size))
        chrome.draw_header(window, "")
        text, middle = _("Drawing the picture. Esc gives up."), window.layout.body.center
        window.text(text, middle, theme.now.text, align="centre")

    def _finish(self) -> None:
        bench, view = self._bench, self._view
        failure = bench.stage.error or (view.error and explained(view.error))
        canvas = figure.draw_figure(bench, view, self._overlays)
        self.shell.pop()
        if failure:
            self.shell.complain(failure)
        else:
            self._then(canvas)


def photograph(
    bench: Bench, view: View, overlays: Sequence[Feature], then: Callable[[bytes], None]
) -> None:
    """The view that is on screen, as PNG."""

    def encode(canvas: Canvas) -> None:
        bench.shell.errand(lambda: figure.png(canvas.surface), then)

    bench.shell.push(Studio(bench, view, overlays, encode))


def pose(problem: Problem, name: str = "map", fit: Fit | None = None) -> Canvas:
    """A view of a problem, with no display. `fit` is its model, if that is learned already."""
    kind = next(view for view in VIEWS if view.name == name)
    if objection := kind.objection(problem):
        raise InputError(f"--view {name}: {objection}")
    shell = Shell(Path(), sound=False)
    shell.calm = True
    try:
        bench, taken = Bench(shell, problem), list[Canvas]()
        if fit:
            bench.stage.know(fit)
        view = kind(bench, Pointer(shell))
        view.pose()
        shell.push(studio := Studio(bench, view, (), taken.append))
        while shell.scenes:
            shell.worker.news.wait(0 if shell.worker.idle else HURRY)
            shell.worker.poll()
            shell.clock += HURRY
            studio.update(HURRY)
        if shell.notice:
            raise InputError(shell.notice.text)
        return taken[0]
    finally:
        shell.close()


def figure_png(problem: Problem, view: str = "map", fit: Fit | None = None) -> bytes:
    return figure.png(pose(problem, view, fit).surface)


def tuning_png(tuning: TuningMap, board: Board) -> bytes:
    """A finished map, captioned with its best cell."""
    canvas, (row, column) = figure.blank(), tuning.best or (0, 0)
    draw_heat_map(canvas, figure.LAYOUT.body, tuning)
    score = tuning.scores[row][column]
    best = _("Best cell ★: {score}").format(score=score.merit_text if score else "–")
    figure.draw_caption(canvas, Problem(board, tuning.settings_at(row, column)), best)
    return figure.png(canvas.surface)
