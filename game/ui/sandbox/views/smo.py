"""Watch SMO: the solver's own pair steps, forwards and backwards."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Rect

from game.jobs.work import Work
from game.language import N_, _
from game.numerals import number
from game.sandbox.dials import step
from game.sandbox.problem import Fit, Problem
from game.sandbox.replay import Moment, Replay, record
from game.ui.field import markers
from game.ui.field.pointer import Pointer
from game.ui.field.region_map import decision_field, paint
from game.ui.kit import chart, controls, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.kit.layout import Field, Size
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import Covers, Study
from game.ui.sandbox.views.slot import Slot, draw_answer

SPEEDS = (1, 2, 5, 10, 30, 100, 300, 1000, 5000)  # steps a second
SIZES = 6
POSED_STEP = 40


@dataclass(frozen=True)
class Frame:
    replay: Replay
    moment: Moment
    image: pygame.Surface


class SmoView(Study[Replay]):
    control = controls.WATCH
    name, title = "smo", N_("SMO")
    covers = Covers.FIELD

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self._frames: Slot[Frame] = self.add_slot()
        self._position, self._speed = 0.0, 2.0
        self._playing, self._opening_step = not self.shell.calm, 0
        self._replay: Replay | None = None

    @property
    def frame(self) -> Frame | None:
        frame = self._frames.value
        return frame if frame and frame.replay is self.answer else None

    @classmethod
    def objection(cls, problem: Problem) -> str:
        return (
            ""
            if problem.task.has_classes
            else _("SMO solves this task too, but its steps are shown for classifying.")
        )

    def sentence(self) -> str:
        frame = self.frame
        if frame and frame.moment.step == len(frame.replay):
            if frame.moment.model.converged:
                return _("No point is out of place any more, so SMO stops: this is the SVM.")
            return _(
                "The recording ends here, short of the optimum: pair steps alone crawl at this C."
            )
        return _(
            "Each step moves weight α (size) between the two joined points, "
            "until no point is out of place (ringed: it breaks the KKT conditions)."
        )

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Work[Replay]]]:
        board, members = fit.problem.board, fit.members(self.bench.pair)
        two = Problem(board.keeping(members), fit.problem.settings)
        return (fit.problem, self.bench.pair), lambda: record(two)

    def pose(self) -> None:
        self._opening_step = POSED_STEP

    def keys(self) -> list[Control]:
        return [controls.PLAY, controls.STEP_ON, controls.FASTER]

    def actions(self) -> Actions:
        return {
            controls.PLAY: self._toggle,
            controls.STEP_BACK: lambda: self._seek(int(self._position) - 1),
            controls.STEP_ON: lambda: self._seek(int(self._position) + 1),
            controls.FASTER: lambda: self._change_speed(1),
            controls.SLOWER: lambda: self._change_speed(-1),
        }

    def update(self, dt: float) -> bool:
        recording, replay = super().update(dt), self.answer
        if replay is None:
            return recording
        if replay is not self._replay:
            self._replay, self._position = replay, min(self._opening_step, len(replay))
        if self._playing:
            self._position = min(self._position + dt * self._speed, len(replay))
            self._playing = self._position < len(replay)
        # Asking only when the last frame is done keeps fast play from starving the picture.
        if not self._frames.busy:
            index, size = int(self._position), self.shell.layout.field.rect.size
            self._frames.want((replay, index, size, theme.now), lambda: _frame(replay, index, size))
        return False

    def draw(self, canvas: Canvas, side: Rect) -> None:
        arena, frame = canvas.layout.arena, self.frame
        canvas.box(arena.inflate(2, 2))
        figures, graph = panel.stack(side, panel.rows_height(5), None)
        if frame is None:
            canvas.text(_("recording the steps"), arena.center, theme.now.faint, align="centre")
            self.draw_progress(canvas)
            canvas.box(side)
            return
        draw_answer(canvas, frame.image)
        moment = frame.moment
        rows = [
            (_("Step"), f"{moment.step:,} / {len(frame.replay):,}", theme.now.chosen),
            (
                _("Playing") if self._playing else _("Paused"),
                _("{speed:g} steps/s").format(speed=self._speed),
                theme.now.text,
            ),
            (_("Out of place"), f"{moment.offenders.sum():,}", theme.now.wrong),
            (_("Support vectors"), f"{len(moment.model.support):,}", theme.now.support),
            (_("Dual objective"), number(moment.model.objective), theme.now.text),
        ]
        panel.draw_rows(canvas, figures, rows)
        self._draw_objective(canvas, graph, frame)

    def _draw_objective(self, canvas: Canvas, rect: Rect, frame: Frame) -> None:
        inside = canvas.box(rect)
        canvas.text(_("Dual objective (drag to seek)"), inside.topleft)
        area = Rect(inside.x, inside.y + 13, inside.w, inside.h - 13)
        steps, top = max(len(frame.replay), 1), frame.replay.objectives[-1][1] or 1.0
        # A square-root axis gives room to the early steps, where the climb is.
        whole = [((index / steps) ** 0.5, value / top) for index, value in frame.replay.objectives]
        now = ((frame.moment.step / steps) ** 0.5, frame.moment.model.objective / top)
        chart.plot(canvas, area, whole, theme.now.edge)
        chart.plot(canvas, area, [(now[0], 0), (now[0], 1)], theme.now.chosen)
        chart.plot(canvas, area, [*(point for point in whole if point < now), now], theme.now.text)
        canvas.slider(area, lambda share, drag: self._seek(round(share**2 * steps)))

    def _toggle(self) -> None:
        self._playing = not self._playing
        if self._replay is not None and self._position >= len(self._replay):
            self._position = 0.0

    def _seek(self, index: int) -> None:
        self._playing = False
        self._position = min(max(index, 0), len(self._replay or ()))
        if self._position != index:
            self.shell.say(_("This is the first step") if index < 0 else _("This is the last step"))

    def _change_speed(self, direction: int) -> None:
        before, self._speed = self._speed, step(SPEEDS, self._speed, direction)
        if self._speed == before:
            self.shell.say(_("It goes no faster") if direction > 0 else _("It goes no slower"))


def _frame(replay: Replay, index: int, size: Size) -> Work[Frame]:
    moment = replay.at(index)
    yield 0.5
    model, image = moment.model, pygame.Surface(size, depth=32)
    first, second = replay.problem.board.present
    image.blit(paint(decision_field(model.machine, size), (first, second)).surface(), (0, 0))
    field, count = Field(image.get_rect()), len(model.points)
    pixels, radius = field.pixels(model.points), markers.point_radius(field, count)
    many = count > markers.MANY
    markers.stamp(image, field, markers.ring(radius * 1.7), pixels[moment.offenders], many)
    sizes = np.ceil(SIZES * np.sqrt(model.alpha / (model.alpha.max() or 1))).astype(int)
    for size_class in np.unique(sizes).tolist():
        mark = markers.Mark.SUPPORT if size_class else markers.Mark.PLAIN
        scaled = radius * (0.55 + size_class / SIZES if size_class else 0.8)
        for label in (first, second):
            chosen = (sizes == size_class) & (model.labels == label)
            markers.stamp(image, field, markers.sprite(label, mark, scaled), pixels[chosen], many)
    if pair := pixels[moment.pair].tolist():
        width = max(1, round(field.zoom))
        pygame.draw.line(image, theme.now.chosen, pair[0], pair[1], width)
        for centre in pair:
            pygame.draw.circle(image, theme.now.chosen, centre, 9 * field.zoom, width)
    return Frame(replay, moment, image)
