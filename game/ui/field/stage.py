"""The live field: asks the worker for fits, and shows the newest map under the points."""

import time
from dataclasses import dataclass

import numpy as np
import pygame

from game.errors import explained
from game.jobs.work import Work
from game.jobs.worker import Channel, Priority
from game.language import _
from game.sandbox.board import Board, Spot
from game.sandbox.learner import Pair
from game.sandbox.live import LiveLearner
from game.sandbox.problem import Fit, Problem
from game.svm.types import Ints
from game.svm.warm import twins
from game.ui.field import markers
from game.ui.field.painter import Painter, shown_labels
from game.ui.field.region_map import RegionMap
from game.ui.kit import chrome, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Field, Size
from game.ui.kit.memo import Memo
from game.ui.scene import Shell

OLD_AFTER_SECONDS = 0.15  # a map about to be replaced is not greyed: that would flicker
HEAD_START_SECONDS = 0.009  # leaves the rest of a frame for drawing
REVEAL_SECONDS = 0.3
POP_SECONDS = 0.22
MAX_POPS = 24


@dataclass(frozen=True, eq=False)
class Picture:
    fit: Fit
    regions: RegionMap
    duel: Pair | None
    effort: float  # processor seconds, for the fit and the painting


class Stage:
    def __init__(self, shell: Shell, fanfare: bool = True) -> None:
        self.problem: Problem | None = None  # what is on the field now
        self.old = False  # the map on show is not, and will not at once be, of that problem
        self.duel: Pair | None = None  # of several classes, the two whose machine is shown
        self._shell, self._fanfare = shell, fanfare
        self._channel: Channel[Picture] = Channel(shell.worker, Priority.LIVE)
        self._learner, self._painter = LiveLearner(), Painter()
        self._asked: Problem | None = None
        self._shown: Picture | None = None
        self._lag = self._since_first_map = 0.0
        self._pops: list[tuple[Spot, int, float]] = []
        self._layer: Memo[pygame.Surface] = Memo()

    @property
    def shown(self) -> Fit | None:
        """The fit whose map is on show, old or not."""
        return self._shown.fit if self._shown else None

    @property
    def fit(self) -> Fit | None:
        """The fit of exactly what is on the field, once there is one."""
        picture = self._channel.value
        if picture is None or picture.fit.problem != self.problem:
            return None
        # An unconverged fit that a newer one is about to replace was only cut short.
        return picture.fit if picture.fit.model.converged or not self.busy else None

    @property
    def busy(self) -> bool:
        return self._channel.busy

    @property
    def error(self) -> str:
        return explained(self._channel.error) if self._channel.error else ""

    def clear(self) -> None:
        """Take the map away and stop learning."""
        self._channel.clear()
        self._asked = self._shown = None
        self.old, self._lag = False, 0.0

    def know(self, fit: Fit) -> None:
        """Paint this very fit when its problem is put on the field."""
        self._learner.given = fit

    def pop_in(self, spot: Spot, label: int) -> None:
        if not self._shell.calm:
            self._pops = [*self._pops[-MAX_POPS:], (spot, label, self._shell.clock)]

    def update(self, dt: float, problem: Problem, learn: bool = True) -> bool:
        """Put `problem` on the field, and learn it if asked. True while anything moves."""
        self.problem = problem
        unrelated = self._asked and self._asked.board.lineage is not problem.board.lineage
        if not problem.learnable or (unrelated and not learn):
            self.clear()
        elif learn:
            self._asked = problem
        news = self._asked is not None and self._ask(self._asked)

        was_old, popping = self.old, bool(self._pops)
        self._take_picture(dt)
        self._pops = [pop for pop in self._pops if self._shell.clock - pop[2] < POP_SECONDS]
        revealing = self._shown is not None and self._since_first_map < REVEAL_SECONDS
        self._since_first_map += dt
        progressing = self._slow and self._channel.moved_on()
        return news or popping or revealing or progressing or self.old != was_old

    def image(self, points: bool = True) -> pygame.Surface:
        """The map and the points, at the field's size."""
        size = self._shell.layout.field.rect.size
        dotted = self.problem if points else None
        revealed = 1.0 if self._shell.calm else min(1.0, self._since_first_map / REVEAL_SECONDS)
        inputs = (dotted, self._shown, self.old, size, theme.now, revealed if self._shown else 0)
        return self._layer.get(inputs, lambda: self._compose(dotted, size, revealed))

    def draw(self, canvas: Canvas, points: bool = True) -> None:
        canvas.frame(canvas.layout.arena.inflate(2, 2))
        canvas.surface.blit(self.image(points), canvas.layout.field.rect)
        self._draw_pops(canvas)
        if self.old:
            chrome.draw_tag(canvas, _("OLD MAP"), canvas.layout.arena.topright, theme.now.wrong)
        if self._slow:
            chrome.draw_progress(canvas, self._channel.progress)

    @property
    def _slow(self) -> bool:
        return self.busy and self._lag > OLD_AFTER_SECONDS

    def _ask(self, problem: Problem) -> bool:
        """Ask the worker for the picture. True if it has reported something already."""
        worker, size = self._shell.worker, self._shell.layout.field.rect.size
        quick = not self.busy and self._shown and self._shown.effort < HEAD_START_SECONDS
        question = (problem, size, self.duel, theme.now)
        self._channel.want(question, lambda: self._picture(problem, size, self.duel))
        # A quick map is ready in this very frame, unless drawing the old one holds it up.
        return bool(quick and self.busy and worker.news.wait(HEAD_START_SECONDS) and worker.poll())

    def _picture(self, problem: Problem, size: Size, duel: Pair | None) -> Work[Picture]:
        began = time.thread_time()
        fit = yield from self._learner.learn(problem, lambda: self._asked != problem)
        duel = duel if len(fit.machines) > 1 else None
        regions = self._painter.paint(fit, size, duel)
        fit.score  # noqa: B018 (worked out here, so that drawing only reads it)
        return Picture(fit, regions, duel, effort=time.thread_time() - began)

    def _take_picture(self, dt: float) -> None:
        picture = self._channel.value
        if picture and not self._shown:
            self._since_first_map = 0.0
            if self._fanfare:
                self._shell.speaker.play(sound.LEARNED)
        arrived = picture is not None and picture is not self._shown
        if self.fit or (arrived and picture and picture.fit.model.converged and not self.old):
            self._lag = 0.0
        elif self._asked:
            self._lag += dt
        self._shown = picture
        waiting = self.busy and self._asked == self.problem and self._lag <= OLD_AFTER_SECONDS
        self.old = picture is not None and self.fit is None and not waiting

    def _compose(self, dotted: Problem | None, size: Size, revealed: float) -> pygame.Surface:
        layer = pygame.Surface(size, depth=32)
        if not self._shown or revealed < 1:
            layer.fill(theme.now.empty_field)
        if self._shown:
            image = self._shown.regions.surface(self.old)
            if image.get_size() != size:
                image = pygame.transform.scale(image, size)
            edge = round(size[1] * revealed)
            layer.blit(image, (0, 0), (0, 0, size[0], edge))
            layer.fill(theme.now.chosen, (0, edge, size[0], 2))
        if dotted and len(board := dotted.board):
            field, labels = Field(layer.get_rect()), shown_labels(dotted)
            # Each of these many numpy calls would otherwise have to win the GIL back.
            with self._shell.worker.right_of_way:
                markers.draw_points(layer, field, board.points, labels, self._marks(board))
        return layer

    def _marks(self, board: Board) -> Ints | None:
        if self._shown is None or self.old:
            return None
        fit, duel = self._shown.fit, self._shown.duel
        learned, marks = fit.problem.board, markers.marks_of(fit.model)
        if duel in fit.machines:
            marks[:] = markers.Mark.ASIDE
            marks[fit.members(duel)] = markers.marks_of(fit.machines[duel])
        if learned is board:
            return marks
        same = twins(board.points, board.labels, learned.points, learned.labels)
        return np.pad(marks, (0, 1))[same]

    def _draw_pops(self, canvas: Canvas) -> None:
        field = canvas.layout.field
        with canvas.within_field():
            for spot, label, born in self._pops:
                age = (self._shell.clock - born) / POP_SECONDS
                radius = field.zoom * (4 + 8 * age)
                colour = theme.mix(theme.now.classes[label], theme.now.panel, age * 0.7)
                pygame.draw.circle(canvas.surface, colour, field.pixel(spot), radius, canvas.unit)
                size = field.zoom * 4.5 * (1 - age) + 1
                markers.draw_marker(
                    canvas.surface, field.pixel(spot), label, markers.Mark.PLAIN, size
                )
