"""TUNE's test: unseen points fall on the map and burst as hits or misses."""

from collections.abc import Callable

import numpy as np
import pygame
from pygame import Rect

from game.arcade.tune import Attempt
from game.numerals import percent, short_number
from game.sandbox.board import HEIGHT
from game.ui.arcade import jingles, widgets
from game.ui.arcade.controls import SKIP
from game.ui.arcade.effects import Effects
from game.ui.arcade.field import RulesStage, TargetOverlay
from game.ui.arcade.result import Outcome, ResultScene
from game.ui.arcade.route import Route, swap
from game.ui.field import markers
from game.ui.kit import chrome, controls, font, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

RAIN_SECONDS, FALL_SECONDS, HUSH_SECONDS = 4.5, 0.45, 0.7
SHOWER_CURVE = 0.45  # under 1, so that the first drops come slowly enough to follow
METER_FLOOR = 0.5  # a coin gets this much right


class RainScene(Scene):
    def __init__(
        self,
        shell: Shell,
        route: Route,
        attempt: Attempt,
        stage: RulesStage,
        again: Callable[[], Scene],
    ) -> None:
        super().__init__(shell)
        self._route, self._attempt, self._stage, self._again = route, attempt, stage, again
        self._level, self._rain = attempt.level, attempt.level.rain
        self._truth = TargetOverlay(attempt.level.target)
        self._effects = Effects(shell)
        order = np.linspace(0, 1, len(self._rain))
        self._landing_times = FALL_SECONDS + RAIN_SECONDS * order**SHOWER_CURVE
        self._seconds, self._landed = 0.0, 0

    def actions(self) -> Actions:
        return {SKIP: self._finish, controls.BACK: self._finish}

    def update(self, dt: float) -> bool:
        self._stage.update(dt, self._level.board, self._attempt.settings)
        self._effects.update()
        self._seconds += dt
        landed = int(np.searchsorted(self._landing_times, self._seconds))
        for index in range(self._landed, landed):
            x, y = self._rain.points[index]
            if self._attempt.hits[index]:
                self._effects.burst((x, y), theme.now.truth, count=3, reach=7)
            else:
                self._effects.burst((x, y), theme.now.wrong, count=9, reach=16)
            self.shell.speaker.play(jingles.DRIZZLE)
        self._landed = landed
        if self._seconds > self._landing_times[-1] + HUSH_SECONDS:
            self._finish()
        return True

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, self._route.title, self._level.mode)
        self._stage.draw(canvas)
        self._draw_landed(canvas)
        if not self.shell.calm:
            self._draw_falling(canvas)
        self._effects.draw(canvas)
        self._draw_panel(canvas)
        caption = "These points are new to the model. A cross is one that fell on the wrong colour."
        chrome.draw_caption(canvas, caption)
        chrome.draw_key_bar(canvas, [SKIP])

    def _draw_landed(self, canvas: Canvas) -> None:
        field, hits = canvas.layout.field, self._attempt.hits[: self._landed]
        points, labels = self._rain.points[: self._landed], self._rain.labels[: self._landed]
        pixels, arm = field.pixels(points), round(2.6 * field.zoom)
        for blue in (False, True):
            dot = markers.sprite(blue, markers.Mark.PLAIN, max(1.0, field.zoom))
            markers.stamp(canvas.surface, field, dot, pixels[hits & ((labels > 0) == blue)], False)
        canvas.surface.set_clip(field.rect)
        for x, y in pixels[~hits].tolist():
            for lean in (arm, -arm):
                ends = (x - arm, y - lean), (x + arm, y + lean)
                pygame.draw.line(canvas.surface, theme.now.wrong, *ends, canvas.unit + 1)
        canvas.surface.set_clip(None)

    def _draw_falling(self, canvas: Canvas) -> None:
        field = canvas.layout.field
        to_go = (self._landing_times - self._seconds) / FALL_SECONDS
        falling = (to_go > 0) & (to_go < 1)
        spots = self._rain.points[falling] + np.outer(to_go[falling], (0, HEIGHT / 2))
        canvas.surface.set_clip(field.rect)
        pixels = field.pixels(spots).tolist()
        for (x, y), label in zip(pixels, self._rain.labels[falling], strict=True):
            tail = (x, y - round(7 * field.zoom))
            pygame.draw.line(canvas.surface, theme.now.classes[label], (x, y), tail, canvas.unit)
        canvas.surface.set_clip(None)

    def _draw_panel(self, canvas: Canvas) -> None:
        hits = int(self._attempt.hits[: self._landed].sum())
        share, marks = hits / max(self._landed, 1), self._level.star_marks
        meter, rows, advice = panel.stack(canvas.layout.panel, 76, panel.rows_height(3), None)
        inside = canvas.box(meter)
        colour = theme.now.truth if share >= marks[0] else theme.now.wrong
        panel.draw_figure(canvas, inside, "Right", percent(share), colour)
        filled, *ticks = ((value - METER_FLOOR) / (1 - METER_FLOOR) for value in (share, *marks))
        bar = Rect(inside.x, inside.y + 21, inside.width, 6)
        widgets.draw_meter(canvas, bar, filled, colour, ticks)
        for index, mark in enumerate(marks):
            y = bar.bottom + 7 + index * font.LINE
            colour = theme.now.chosen if share >= mark else theme.now.faint
            canvas.text("★" * (index + 1), (inside.x, y), colour)
            canvas.text(percent(mark), (inside.right, y), colour, align="right")
        counts = [
            ("Hits", str(hits), theme.now.truth),
            ("Misses", str(self._landed - hits), theme.now.wrong),
            ("Still to fall", str(len(self._rain) - self._landed), theme.now.text),
        ]
        panel.draw_rows(canvas, rows, counts)
        widgets.draw_advice(canvas, advice, ["Every label in the rain is true."])

    def _draw_truth(self, canvas: Canvas) -> None:
        self._stage.draw(canvas)
        self._truth.draw(canvas, self._attempt.model)
        self._draw_landed(canvas)
        chrome.draw_tag(
            canvas, "Gold line: the truth", canvas.layout.arena.bottomleft, theme.now.chosen
        )

    def _finish(self) -> None:
        attempt, shell, settings = self._attempt, self.shell, self._attempt.settings
        self._landed = len(self._rain)
        chosen = f"{short_number(settings.sigma2)}, {short_number(settings.c)}"
        rows = [
            ("Your σ², C", chosen, theme.now.text),
            ("Right in the rain", percent(attempt.accuracy), theme.now.truth),
            ("Three stars need", percent(self._level.star_marks[-1]), theme.now.chosen),
        ]
        again = ("TRY AGAIN", lambda: swap(shell, self._again()))
        outcome = Outcome(
            self._level, attempt.stars, rows, attempt.verdict, self._draw_truth, again
        )
        swap(shell, ResultScene(shell, self._route, outcome))
