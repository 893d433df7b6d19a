"""Watch SMO: the solver's own pair steps, forwards and backwards."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Rect

from game.jobs.work import Work
from game.jobs.worker import Channel, Priority
from game.numerals import number
from game.sandbox.learner import Fit
from game.sandbox.replay import Moment, Replay, record
from game.sandbox.settings import step
from game.ui.field import markers
from game.ui.field.pointer import Pointer
from game.ui.field.region_map import map_surface, paint_model
from game.ui.kit import chart, controls, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.layout import Field, Size
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import Covers, Study

SPEEDS = (1, 2, 5, 10, 30, 100, 300, 1000, 5000)  # steps a second
SIZES = 6


@dataclass(frozen=True)
class Frame:
    replay: Replay
    moment: Moment
    image: pygame.Surface


class WatchView(Study[Replay]):
    control = controls.WATCH
    title = "WATCH SMO"
    covers = Covers.FIELD

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self._frames: Channel[Frame] = Channel(self.shell.worker, Priority.VIEW)
        self._position, self._speed = 0.0, 2.0
        self._playing = not self.shell.calm
        self._replay: Replay | None = None

    @property
    def frame(self) -> Frame | None:
        frame = self._frames.value
        return frame if frame and frame.replay is self.answer else None

    def sentence(self) -> str:
        frame = self.frame
        if frame and frame.moment.step == len(frame.replay):
            if frame.moment.model.converged:
                return "No point breaks the KKT conditions any more, so SMO stops: this is the SVM."
            return (
                "The recording ends here, short of the optimum: pair steps alone crawl at this C."
            )
        return (
            "Each step moves weight α (size) between the two joined points, "
            "until no point breaks the KKT conditions (green ring)."
        )

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Work[Replay]]]:
        return fit.problem, lambda: record(fit.problem)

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
            self._replay, self._position = replay, 0.0
        if self._playing:
            self._position = min(self._position + dt * self._speed, len(replay))
            self._playing = self._position < len(replay)
        # Asking only when the last frame is done keeps fast play from starving the picture.
        if not self._frames.busy:
            index, size = int(self._position), self.shell.layout.field.rect.size
            self._frames.want((replay, index, size), lambda: _frame(replay, index, size))
        return False

    def leave(self) -> None:
        super().leave()
        self._frames.clear()

    def draw(self, canvas: Canvas, side: Rect) -> None:
        arena, frame = canvas.layout.arena, self.frame
        canvas.box(arena.inflate(2, 2))
        figures, graph = panel.stack(side, panel.rows_height(5), None)
        if frame is None:
            canvas.text("recording the steps", arena.center, theme.FAINT, align="centre")
            self.draw_progress(canvas)
            canvas.box(side)
            return
        field = canvas.layout.field.rect
        canvas.surface.blit(frame.image, field, ((0, 0), field.size))
        moment = frame.moment
        rows = [
            ("Step", f"{moment.step:,} / {len(frame.replay):,}", theme.GOLD),
            ("Playing" if self._playing else "Paused", f"{self._speed:g} steps/s", theme.WHITE),
            ("Breaking KKT", f"{moment.offenders.sum():,}", theme.GREEN),
            ("Support vectors", f"{len(moment.model.support):,}", theme.VIOLET),
            ("Dual objective", number(moment.model.objective), theme.WHITE),
        ]
        panel.draw_rows(canvas, figures, rows)
        self._draw_objective(canvas, graph, frame)

    def _draw_objective(self, canvas: Canvas, rect: Rect, frame: Frame) -> None:
        inside = canvas.box(rect)
        canvas.text("Dual objective (drag to seek)", inside.topleft)
        area = Rect(inside.x, inside.y + 13, inside.w, inside.h - 13)
        steps, top = max(len(frame.replay), 1), frame.replay.objectives[-1][1] or 1.0
        # A square-root axis gives room to the early steps, where the climb is.
        whole = [((index / steps) ** 0.5, value / top) for index, value in frame.replay.objectives]
        now = ((frame.moment.step / steps) ** 0.5, frame.moment.model.objective / top)
        chart.plot(canvas, area, whole, theme.EDGE)
        chart.plot(canvas, area, [(now[0], 0), (now[0], 1)], theme.GOLD)
        chart.plot(canvas, area, [*(point for point in whole if point < now), now], theme.WHITE)
        canvas.slider(area, lambda share, _: self._seek(round(share**2 * steps)))

    def _toggle(self) -> None:
        self._playing = not self._playing
        if self._replay is not None and self._position >= len(self._replay):
            self._position = 0.0

    def _seek(self, index: int) -> None:
        self._playing = False
        self._position = min(max(index, 0), len(self._replay or ()))
        if self._position != index:
            self.shell.say("This is the first step" if index < 0 else "This is the last step")

    def _change_speed(self, direction: int) -> None:
        before, self._speed = self._speed, step(SPEEDS, self._speed, direction)
        if self._speed == before:
            self.shell.say(f"It goes no {'faster' if direction > 0 else 'slower'}")


def _frame(replay: Replay, index: int, size: Size) -> Work[Frame]:
    moment = replay.at(index)
    yield 0.5
    model, image = moment.model, pygame.Surface(size, depth=32)
    image.blit(map_surface(paint_model(model, size)), (0, 0))
    field, count = Field(image.get_rect()), len(model.points)
    pixels, radius = field.pixels(model.points), markers.point_radius(field, count)
    many = count > markers.MANY
    markers.stamp(image, field, markers.ring(radius * 1.7), pixels[moment.offenders], many)
    sizes = np.ceil(SIZES * np.sqrt(model.alpha / (model.alpha.max() or 1))).astype(int)
    for size_class in np.unique(sizes).tolist():
        mark = markers.Mark.SUPPORT if size_class else markers.Mark.PLAIN
        scaled = radius * (0.55 + size_class / SIZES if size_class else 0.8)
        for blue in (False, True):
            chosen = (sizes == size_class) & ((model.labels > 0) == blue)
            markers.stamp(image, field, markers.sprite(blue, mark, scaled), pixels[chosen], many)
    if pair := pixels[moment.pair].tolist():
        width = max(1, round(field.zoom))
        pygame.draw.line(image, theme.GOLD, pair[0], pair[1], width)
        for centre in pair:
            pygame.draw.circle(image, theme.GOLD, centre, 9 * field.zoom, width)
    return Frame(replay, moment, image)
