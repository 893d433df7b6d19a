"""The TUNE screen: choose the settings with a few learns, then send for the rain."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.arcade.levels import TuneLevel
from game.arcade.samples import DRIZZLE_DROPS, Sample
from game.arcade.score_map import ScoreMap, score_map
from game.arcade.teach import whole_percent
from game.arcade.tune import Attempt, Tune
from game.jobs.worker import Channel, Priority
from game.language import _, ngettext
from game.numerals import short_number
from game.sandbox.settings import Settings
from game.ui.arcade import jingles, widgets
from game.ui.arcade.controls import DRIZZLE, EARLIER, LATER, RAIN
from game.ui.arcade.field import RulesMap, draw_crosses, draw_ring
from game.ui.arcade.gauges import LevelGauges
from game.ui.arcade.rain import RainScene
from game.ui.arcade.route import Route, swap
from game.ui.kit import chrome, controls, font, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

COLUMNS = (0.21, 0.41, 0.68, 1.0)  # where each ends
ROW_PITCH = 10


class TuneScene(Scene):
    def __init__(self, shell: Shell, level: TuneLevel, route: Route) -> None:
        super().__init__(shell)
        self.level, self._route = level, route
        number = route.ledger.records.of(level.key).tries
        self.game = Tune.begin(Sample(level, number))
        self._map: RulesMap[Attempt] = RulesMap(shell)
        self._gauges = LevelGauges(shell, level.dials, lambda: self.game.settings, self._set)
        self._scores: Channel[ScoreMap] = Channel(shell.worker, Priority.VIEW)
        self._raining = False

    def actions(self) -> Actions:
        own: Actions = {
            controls.LEARN: self._learn,
            DRIZZLE: self._drizzle,
            RAIN: self._test,
            EARLIER: lambda: self._browse(-1),
            LATER: lambda: self._browse(1),
            controls.BACK: self.shell.pop,
        }
        return own | self._gauges.actions()

    def handle(self, event: pygame.event.Event) -> bool:
        on_field = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if on_field and self.shell.layout.field.rect.collidepoint(event.pos):
            self.shell.say(_("These points are fixed. Turn the gauges, then learn."))
        return self._gauges.handle(event)

    def update(self, dt: float) -> bool:
        waiting = (attempt for attempt in self.game.attempts if not attempt.judged)
        self._map.show(next(waiting, self.game.chosen))
        self._scores.want(self.game.sample, lambda: score_map(self.game.sample))
        return False

    def leave(self) -> None:
        """A sample is used up by a learn, a drizzle or the rain, and not by a look."""
        if self in self.shell.scenes:
            return
        if not self._raining:
            self._scores.clear()
        if self._raining or self.game.learns_left < self.level.learns:
            tries = self.game.sample.number + 1
            self._route.ledger.note(
                self.level.key, lambda kept: replace(kept, tries=max(kept.tries, tries))
            )

    def draw(self, canvas: Canvas) -> None:
        game, level = self.game, self.level
        self._route.draw_header(canvas, level)
        self._map.draw(canvas)
        if shown := self._map.shown:
            self._map.draw_points(canvas, shown.problem.board)
            self._draw_drizzle(canvas, shown)
        if not game.learned:  # at the foot, where no notice covers it
            tag = _("OLD MAP: L learns") if game.learns_left else _("OLD MAP: no learns left")
            chrome.draw_tag(canvas, tag, canvas.layout.arena.bottomright, theme.now.wrong)

        lines, button = (len(game.attempts) + 1) * ROW_PITCH + 8, panel.BUTTON_HEIGHT
        heights = (self._gauges.height, lines, None, button, button)
        gauges, table, hint, spend, test = panel.stack(canvas.layout.panel, *heights)
        self._gauges.draw(canvas, gauges)
        self._draw_attempts(canvas, canvas.box(table))
        text = level.worded(level.hint) or _(level.task)
        fits = len(canvas.wrap(text, hint.width - 12)) * font.LINE + 6 <= hint.height
        widgets.draw_advice(canvas, hint, text if fits else "")
        can_learn = game.learns_left > 0 and not game.learned
        half = Rect(spend.topleft, (spend.w // 2 - 1, spend.h))
        panel.draw_button(canvas, half, _("LEARN (L)"), self._learn, lit=can_learn)
        half.right = spend.right
        panel.draw_button(canvas, half, _("DRIZZLE (D)"), self._drizzle)
        worth_testing = len(game.attempts) > 1 and not can_learn
        panel.draw_button(canvas, test, _("TEST IN THE RAIN (T)"), self._test, lit=worth_testing)
        left = ngettext("{count} learn left", "{count} learns left", game.learns_left)
        tag = left.format(count=game.learns_left)
        chrome.draw_tag(canvas, tag, canvas.layout.arena.bottomleft, theme.now.chosen)
        chrome.draw_caption(canvas, self._instructions() if fits else text, theme.now.quiet)
        chrome.draw_key_bar(canvas, [controls.BACK, controls.LEARN, DRIZZLE, RAIN, EARLIER, LATER])

    def _instructions(self) -> str:
        if not self.game.learns_left:
            return _(
                "No learns left. Click the line you trust most (or use Z and Y), then test it."
            )
        if self.game.drizzles:
            return _("Hollow points are the drizzle, and crosses its misses. No model learns it.")
        text = _(
            "Turn the gauges and learn. Or spend a learn on a drizzle: {count} new points that "
            "score every model you try. The rain decides your stars."
        )
        return text.format(count=DRIZZLE_DROPS)

    def _draw_drizzle(self, canvas: Canvas, attempt: Attempt) -> None:
        if self.game.drizzles:
            drops = self.game.drizzle
            with canvas.within_field():
                for (x, y), label in zip(drops.points, drops.labels.tolist(), strict=True):
                    draw_ring(canvas, (x, y), label, 4, theme.now.truth)
            draw_crosses(canvas, drops.points[~attempt.drizzle_hits[: len(drops)]])

    def _draw_attempts(self, canvas: Canvas, inside: Rect) -> None:
        def row(y: int, cells: list[str], colour: theme.Colour) -> None:
            inks = (colour, colour, colour, theme.now.truth)
            for share, cell, ink in zip(COLUMNS, cells, inks, strict=True):
                at = (inside.x + round(inside.width * share), y)
                canvas.text(cell, at, ink, align="right", width=inside.width * 3 // 10)

        game, dials = self.game, self.level.dials
        heads = [*(dial.symbol for dial in dials), _("given"), _("drizzle")]
        row(inside.y - 1, heads, theme.now.quiet)
        for index, attempt in enumerate(game.attempts, 1):
            y = inside.y + index * ROW_PITCH
            line = Rect(inside.x - 3, y - 2, inside.width + 6, ROW_PITCH + 1)
            if canvas.button(line, partial(self._pick, attempt)) or attempt is game.chosen:
                canvas.fill(line, theme.now.edge)
            scores = ["–", "–"]
            if attempt.judged:
                scores[0] = f"{whole_percent(attempt.own_hits.mean())}%"
                if drops := game.drizzles * DRIZZLE_DROPS:
                    scores[1] = f"{whole_percent(attempt.drizzle_hits[:drops].mean())}%"
            cells = [*(short_number(attempt.settings.value(dial)) for dial in dials), *scores]
            row(y, cells, theme.now.chosen if attempt is game.chosen else theme.now.text)

    def _set(self, settings: Settings, drag: object) -> None:
        self.game = self.game.setting(settings)

    def _pick(self, attempt: Attempt) -> None:
        self.game = self.game.setting(attempt.settings)
        self.shell.speaker.play(sound.TICK)

    def _browse(self, direction: int) -> None:
        game = self.game
        index = game.attempts.index(game.chosen) + (direction if game.learned else 0)
        if 0 <= index < len(game.attempts):
            self._pick(game.attempts[index])
        else:
            self.shell.say(
                _("There is no later learn") if direction > 0 else _("There is no earlier learn")
            )

    def _learn(self) -> None:
        if self.game.learned:
            self.shell.say(_("These settings are learned. Turn a gauge, or press T to test."))
        elif self._can_spend():
            self.game = self.game.learning()
            self.shell.speaker.play(sound.LEARNED)

    def _drizzle(self) -> None:
        if self.game.learns_left == 1 and len(self.game.attempts) == 1:
            self.shell.say(_("Keep your last learn for a model of your own."), sound.REFUSED)
        elif self._can_spend():
            self.game = self.game.drizzling()
            self.shell.speaker.play(jingles.DRIZZLE)

    def _can_spend(self) -> bool:
        if not self.game.learns_left:
            self.shell.say(_("No learns left. T tests the marked line."), sound.REFUSED)
        return self.game.learns_left > 0

    def _test(self) -> None:
        game, shell = self.game, self.shell
        if not game.learned and game.learns_left:
            shell.say(_("Learn these settings first (L), or go back to the last ones (Z)."))
        elif not game.chosen.judged:
            shell.say(_("Still learning. Test it in a moment."))
        else:
            self._raining = True
            again = partial(TuneScene, shell, self.level, self._route)
            swap(shell, RainScene(shell, self._route, game, self._map, self._scores, again))
