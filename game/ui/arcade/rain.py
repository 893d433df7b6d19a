"""TUNE's test: unseen points fall on the map and burst as hits or misses."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pygame
from pygame import Rect

from game.arcade.homework import stars_for, stored_round
from game.arcade.samples import RAIN_DROPS
from game.arcade.score_map import ScoreMap
from game.arcade.tune import Attempt, Tune
from game.errors import explained
from game.jobs.worker import Channel
from game.language import N_, _
from game.numerals import percent
from game.sandbox.board import HEIGHT
from game.ui.arcade import jingles, widgets
from game.ui.arcade.controls import SKIP
from game.ui.arcade.effects import Effects
from game.ui.arcade.field import RulesMap, draw_crosses
from game.ui.arcade.result import Outcome, ResultScene
from game.ui.arcade.route import Route, swap
from game.ui.arcade.score_chart import draw_score_chart, verdict
from game.ui.field import markers
from game.ui.kit import chrome, controls, font, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

RAIN_SECONDS, FALL_SECONDS, HUSH_SECONDS = 4.5, 0.45, 0.7
SHOWER_CURVE = 0.45  # under 1, so that the first drops come slowly enough to follow
METER_FLOOR = 0.5  # a coin gets this much right
ALL_SECONDS = FALL_SECONDS + RAIN_SECONDS + HUSH_SECONDS


class RainScene(Scene):
    def __init__(
        self,
        shell: Shell,
        route: Route,
        game: Tune,
        field: RulesMap[Attempt],
        scores: Channel[ScoreMap],
        again: Callable[[], Scene],
    ) -> None:
        super().__init__(shell)
        self._route, self._game, self._again = route, game, again
        self._map, self._scores, self._attempt = field, scores, game.chosen
        self._level, self._rain = game.sample.level, game.sample.rain
        self._effects = Effects(shell)
        order = np.linspace(0, 1, RAIN_DROPS)
        self._landing_times = FALL_SECONDS + RAIN_SECONDS * order**SHOWER_CURVE
        self._seconds, self._landed = 0.0, 0

    def actions(self) -> Actions:
        return {SKIP: self._skip, controls.BACK: self._skip}

    def update(self, dt: float) -> bool:
        self._map.show(self._attempt)
        self._effects.update()
        self._seconds += dt
        landed = int(np.searchsorted(self._landing_times, self._seconds))
        for index in range(self._landed, landed):
            x, y = self._rain.points[index]
            if self._attempt.rain_hits[index]:
                self._effects.burst((x, y), theme.now.truth, count=3, reach=7)
            else:
                self._effects.burst((x, y), theme.now.wrong, count=9, reach=16)
            self.shell.speaker.play(jingles.DRIZZLE)
        self._landed = landed
        if self._seconds < ALL_SECONDS:
            return True
        if self._scores.error:
            self.shell.complain(explained(self._scores.error))
            self.shell.pop()
        elif self._scores.value:
            self._finish(self._scores.value)
        return self._scores.moved_on()

    def leave(self) -> None:
        """The stars are won as the rain begins, so a window closed in it keeps them."""
        if self in self.shell.scenes or self._scores.error:
            return
        attempt, scores = self._attempt, self._scores.value
        self._scores.clear()
        stars = scores.stars(attempt.hits) if scores else stars_for(attempt)
        self._route.ledger.note(self._level.key, lambda kept: kept.winning(stars, None, None))
        self._route.hand_in(self.shell, (stars, attempt.hits), stored_round(self._game))

    def draw(self, canvas: Canvas) -> None:
        self._route.draw_header(canvas, self._level)
        self._draw_field(canvas)
        if not self.shell.calm:
            self._draw_falling(canvas)
        self._effects.draw(canvas)
        self._draw_panel(canvas)
        if self._seconds >= ALL_SECONDS:
            chrome.draw_progress(canvas, self._scores.progress)
            chrome.draw_caption(canvas, _("Trying every other setting, to see how well you did."))
        else:
            chrome.draw_caption(canvas, _("A cross is a drop that the model got wrong."))
        chrome.draw_key_bar(canvas, [SKIP])

    def _draw_field(self, canvas: Canvas) -> None:
        self._map.draw(canvas)
        field, hits = canvas.layout.field, self._attempt.rain_hits[: self._landed]
        points, labels = self._rain.points[: self._landed], self._rain.labels[: self._landed]
        for label in self._rain.present:
            dot = markers.sprite(label, markers.Mark.PLAIN, max(1.0, field.zoom))
            caught = field.pixels(points[hits & (labels == label)])
            markers.stamp(canvas.surface, field, dot, caught, False)
        draw_crosses(canvas, points[~hits])

    def _draw_falling(self, canvas: Canvas) -> None:
        field = canvas.layout.field
        to_go = (self._landing_times - self._seconds) / FALL_SECONDS
        falling = (to_go > 0) & (to_go < 1)
        spots = self._rain.points[falling] + np.outer(to_go[falling], (0, HEIGHT / 2))
        with canvas.within_field():
            pixels = field.pixels(spots).tolist()
            for (x, y), label in zip(pixels, self._rain.labels[falling], strict=True):
                tail = (x, y - round(7 * field.zoom))
                pygame.draw.line(
                    canvas.surface, theme.now.classes[label], (x, y), tail, canvas.unit
                )

    def _draw_panel(self, canvas: Canvas) -> None:
        hits, scores = int(self._attempt.rain_hits[: self._landed].sum()), self._scores.value
        share = hits / max(self._landed, 1)
        marks = [mark / RAIN_DROPS for mark in scores.marks] if scores else []
        meter, rows, advice = panel.stack(canvas.layout.panel, 76, panel.rows_height(3), None)
        inside = canvas.box(meter)
        panel.draw_figure(canvas, inside, _("Right in the rain"), percent(share), theme.now.truth)
        filled, *ticks = (max(value / METER_FLOOR - 1, 0) for value in (share, *marks))
        bar = Rect(inside.x, inside.y + 21, inside.width, 6)
        widgets.draw_meter(canvas, bar, filled, theme.now.truth, ticks)
        for index, mark in enumerate(marks):
            y = bar.bottom + 7 + index * font.LINE
            colour = theme.now.chosen if share >= mark else theme.now.faint
            canvas.text("★" * (index + 1), (inside.x, y), colour)
            canvas.text(percent(mark), (inside.right, y), colour, align="right")
        counts = [
            (_("Hits"), str(hits), theme.now.truth),
            (_("Misses"), str(self._landed - hits), theme.now.wrong),
            (_("Still to fall"), str(RAIN_DROPS - self._landed), theme.now.text),
        ]
        panel.draw_rows(canvas, rows, counts)
        widgets.draw_advice(canvas, advice, _("The model has seen none of these points."))

    def _skip(self) -> None:
        self._seconds, self._landed = ALL_SECONDS, RAIN_DROPS

    def _finish(self, scores: ScoreMap) -> None:
        attempt, shell, level = self._attempt, self.shell, self._level
        yours, best = percent(attempt.hits / RAIN_DROPS), percent(scores.best / RAIN_DROPS)
        note = N_("{yours} right. The best setting gets {best}.")
        outcome = Outcome(
            stars=scores.stars(attempt.hits),
            note=lambda: _(note).format(yours=yours, best=best),
            verdict=partial(verdict, scores, attempt),
            show=partial(self._map.show, attempt, level.target),
            draw_field=self._draw_field,
            draw_chart=partial(draw_score_chart, scores, self._game),
            again=(
                N_("TRY AGAIN") if level.fixed_marks else N_("TRY A NEW SAMPLE"),
                lambda: swap(shell, self._again()),
            ),
        )
        swap(shell, ResultScene(shell, level, self._route, outcome))
        self._route.announce_result(shell)
