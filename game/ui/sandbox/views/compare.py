"""The same points under three kernels, from stiff to flexible."""

from dataclasses import replace

from pygame import Rect

from game.jobs import cores
from game.jobs.work import Partial, Work
from game.jobs.worker import Job, Priority
from game.language import N_, _
from game.numerals import number
from game.sandbox.problem import Fit, Problem
from game.sandbox.scoring import seen_name, unseen_name
from game.sandbox.settings import Settings
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, font, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import MARGIN, Layout, Size
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import Covers, View
from game.ui.sandbox.views.pane import Pane, draw_pane, judged, svm_pane
from game.ui.sandbox.views.slot import Slot, veil

FIGURES = 3
KEYS_HEIGHT = 20

Panes = dict[int, Pane]  # by their place from the left


class CompareView(View):
    control = controls.COMPARE
    name, title = "compare", N_("Compare")
    covers = Covers.EVERYTHING

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self.slot: Slot[Panes] = self.add_slot(Priority.SCORE)

    @property
    def panes(self) -> Panes:
        """New maps go up at once. The last scores stand in for theirs, for a moment at most."""
        shown, new = self.slot.shown or {}, self.slot.current or {}
        return shown | {
            index: replace(pane, unseen=shown[index].unseen, judged=shown[index].judged)
            for index, pane in new.items()
            if index in shown
        }

    def sentence(self) -> str:
        if self.bench.problem.board.sample:
            return _(
                "The same points three times, ever more flexible from left to right: watch the "
                "score on these points part from the score on unseen ones, never learned from."
            )
        return _(
            "The same points three times, ever more flexible from left to right: watch the score "
            "on these points part from the cross-validated one, on points hidden while it learns."
        )

    def update(self, dt: float) -> bool:
        problem = self.bench.problem
        if not problem.learnable:
            return False
        problems = [Problem(problem.board, each) for each in compared(problem.settings)]
        size = self.shell.layout.pixels(self.frames(self.shell.layout)[0]).size
        return self.slot.follow(
            (problems, size), lambda: _panes(problems, size, self.slot.shown or {})
        )

    def frames(self, layout: Layout) -> list[Rect]:
        body, count = layout.body, len(self.bench.problem.settings.kernel_entry.compared)
        trim = _title_height() + panel.GAP + panel.rows_height(FIGURES) + KEYS_HEIGHT
        quarter = min((body.width - MARGIN * (count - 1)) // count // 4, (body.height - trim) // 3)
        pitch = 4 * quarter + MARGIN
        left = body.centerx - (count * pitch - MARGIN) // 2
        top = body.centery - (3 * quarter + trim) // 2 + _title_height()
        return [Rect(left + index * pitch, top, 4 * quarter, 3 * quarter) for index in range(count)]

    def draw(self, canvas: Canvas, side: Rect) -> None:
        frames, variants = self.frames(canvas.layout), compared(self.bench.problem.settings)
        overdue = self.slot.steady is self.slot.current  # no earlier answer stands in
        for index, (frame, settings) in enumerate(zip(frames, variants, strict=True)):
            pane, old = self.panes.get(index), False
            below = Rect(frame.x, frame.bottom + panel.GAP, frame.w, panel.rows_height(FIGURES))
            draw_pane(canvas, frame, pane)
            if pane and isinstance(fit := pane.predictor, Fit):
                old = overdue and fit.problem != Problem(self.bench.problem.board, settings)
                settings = fit.problem.settings
                _draw_figures(canvas, below, pane, fit)
                if not fit.model.converged:
                    at = (frame.centerx, frame.y + 4)
                    canvas.box(Rect(frame.x, frame.y, frame.w, font.LINE + 5))
                    canvas.text(_("NOT CONVERGED"), at, theme.now.wrong, align="centre")
            at = (frame.centerx, frame.y - _title_height())
            canvas.text(_title(settings), at, theme.now.chosen, 2, "centre")
            if old:
                veil(canvas, frame.union(below))
            if self.slot.busy and (old or not (pane and pane.judged)):
                chrome.draw_progress(canvas, self.slot.progress, frame)
        self._draw_keys(canvas, frames[0].x, below.bottom + 9)

    def _draw_keys(self, canvas: Canvas, x: int, y: int) -> None:
        symbol = _(self.bench.problem.settings.cost.symbol)
        labels = {
            controls.COST_DOWN: _("lower {dial}").format(dial=symbol),
            controls.COST_UP: _("raise {dial}").format(dial=symbol),
            controls.KERNEL: "",
            controls.RESAMPLE: "",
            controls.BACK: "",
        }
        for control, label in labels.items():
            x = chrome.draw_key(canvas, control, (x, y), label).right + chrome.KEY_GAP


def compared(settings: Settings) -> list[Settings]:
    variants = []
    for name, value in settings.kernel_entry.compared:
        # The dials of other kernels are reset, so that turning one asks for nothing new.
        each = replace(settings, kernel_name=name)
        if settings.shape:
            each = each.turning(settings.shape, Settings().value(settings.shape))
        variants.append(each.turning(each.shape, value) if each.shape else each)
    return variants


def _panes(problems: list[Problem], size: Size, earlier: Panes) -> Job[Panes]:
    fits: dict[int, Fit] = {}

    def paint(index: int) -> Work[Pane]:
        old = earlier[index].predictor if index in earlier else None
        start = old.model if isinstance(old, Fit) else None
        fits[index] = yield from problems[index].fit(start)
        yield 1.0
        return svm_pane(fits[index], size)

    painting = map(paint, range(len(problems)))
    panes = yield from cores.spread_showing(painting, lambda done: earlier | done)
    yield Partial(panes)
    judging = (judged(pane, problems[index], fits[index].refit) for index, pane in panes.items())
    return (yield from cores.spread_showing(judging, lambda done: panes | done))


def _title_height() -> int:
    return 2 * font.LINE - 2


def _title(settings: Settings) -> str:
    if settings.shape is None:
        return _(settings.kernel_entry.title)
    return f"{_(settings.shape.title)} = {number(settings.shape_value)}"


def _draw_figures(canvas: Canvas, rect: Rect, pane: Pane, fit: Fit) -> None:
    rows = [
        (_("Support vectors"), f"{len(fit.model.support):,}", theme.now.support),
        (seen_name(fit.problem), pane.seen.text, theme.now.text),
        (unseen_name(fit.problem), pane.unseen_text, theme.now.truth),
    ]
    panel.draw_rows(canvas, rect, rows)
