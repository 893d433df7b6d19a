"""The TUNE screen: choose σ² and C with a few learns, then send for the rain."""

from functools import partial

import pygame
from pygame import Rect

from game.arcade.levels import TuneLevel
from game.arcade.tune import Attempt, Tune
from game.numerals import short_number
from game.sandbox.settings import Settings
from game.ui.arcade.controls import EARLIER, LATER, RAIN
from game.ui.arcade.field import RulesStage, draw_board
from game.ui.arcade.rain import RainScene
from game.ui.arcade.route import Route, swap
from game.ui.field.gauges import GAUGES_HEIGHT, Gauges
from game.ui.kit import chrome, controls, font, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell


class TuneScene(Scene):
    def __init__(self, shell: Shell, level: TuneLevel, route: Route) -> None:
        super().__init__(shell)
        self.level, self._route = level, route
        self.game = Tune.begin(level)
        self._ready: set[Attempt] = set()  # those that can be read without waiting for the solver
        self._stage = RulesStage(shell)
        self._gauges = Gauges(shell, lambda: self.game.settings, self._set)
        self._work_out(self.game.chosen)

    def actions(self) -> Actions:
        own: Actions = {
            controls.LEARN: self._learn,
            RAIN: self._test,
            EARLIER: lambda: self._browse(-1),
            LATER: lambda: self._browse(1),
            controls.BACK: self.shell.pop,
        }
        return own | self._gauges.actions()

    def handle(self, event: pygame.event.Event) -> bool:
        on_field = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if on_field and self.shell.layout.field.rect.collidepoint(event.pos):
            self.shell.say("These points are fixed. Set σ² and C, then learn.")
        return self._gauges.handle(event)

    def update(self, dt: float) -> bool:
        return self._stage.update(dt, self.level.board, self.game.chosen.settings)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        chrome.draw_header(canvas, self._route.title, self.level.mode)
        self._stage.draw(canvas)
        model = game.chosen.model if game.chosen in self._ready else None
        draw_board(canvas, self.level.board, model)
        if not game.learned:
            tag = "OLD MAP: L learns" if game.learns_left else "OLD MAP: no learns left"
            chrome.draw_tag(canvas, tag, canvas.layout.arena.topright, theme.now.wrong)

        button = panel.BUTTON_HEIGHT
        gauges, table, learn, test = panel.stack(
            canvas.layout.panel, GAUGES_HEIGHT, None, button, button
        )
        self._gauges.draw(canvas, gauges)
        self._draw_attempts(canvas, canvas.box(table))
        can_learn = game.learns_left > 0 and not game.learned
        label = f"LEARN  (L)  {game.learns_left} left"
        panel.draw_button(canvas, learn, label, self._learn, lit=can_learn)
        worth_testing = len(game.attempts) > 1 and not can_learn
        panel.draw_button(canvas, test, "TEST IN THE RAIN  (T)", self._test, lit=worth_testing)
        chrome.draw_caption(canvas, self._caption())
        chrome.draw_key_bar(canvas, [controls.BACK, controls.LEARN, RAIN, EARLIER, LATER])

    def _caption(self) -> str:
        if self.game.learns_left:
            return self.level.hint
        return "No learns left. Click the line you trust most (or use Z and Y), then test it."

    def _draw_attempts(self, canvas: Canvas, inside: Rect) -> None:
        def row(y: int, cells: tuple[str, str, str], colour: theme.Colour) -> None:
            for share, cell in zip((0.3, 0.58, 1.0), cells, strict=True):
                x = inside.x + round(inside.width * share)
                canvas.text(cell, (x, y), colour, align="right")

        row(inside.y, ("σ²", "C", "right here"), theme.now.quiet)
        for index, attempt in enumerate(self.game.attempts, 1):
            y, settings = inside.y + index * font.LINE + 1, attempt.settings
            line = Rect(inside.x - 3, y - 2, inside.width + 6, font.LINE)
            hovered = canvas.button(line, partial(self._pick, attempt))
            if hovered or attempt is self.game.chosen:
                canvas.fill(line, theme.now.edge)
            score = f"{attempt.model.train_accuracy:.0%}" if attempt in self._ready else "…"
            cells = short_number(settings.sigma2), short_number(settings.c), score
            row(y, cells, theme.now.chosen if attempt is self.game.chosen else theme.now.text)

        noise = self.level.noise
        clue = (
            f"{noise:.0%} of the labels are wrong. Aim for {1 - noise:.0%} right here or just "
            "under: more is memorising."
            if noise
            else "No label is wrong. Aim for nearly 100% right here, with a smooth boundary."
        )
        top = inside.bottom + 2 - len(canvas.wrap(clue, inside.width)) * font.LINE
        canvas.paragraph(clue, Rect(inside.x, top, inside.width, 0), theme.now.truth)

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
            self.shell.say(f"There is no {'later' if direction > 0 else 'earlier'} learn")

    def _learn(self) -> None:
        if self.game.learned:
            self.shell.say("These settings are learned. Change σ² or C, or press T to test.")
        elif not self.game.learns_left:
            self.shell.say("No learns left. T tests the marked line.", sound.REFUSED)
        else:
            self.game = self.game.learning()
            self.shell.speaker.play(sound.LEARNED)
            self._work_out(self.game.chosen)

    def _work_out(self, attempt: Attempt) -> None:
        """Off the loop, because a noisy board at a huge C takes longer than a frame."""
        self.shell.errand(lambda: attempt.verdict, lambda _: self._ready.add(attempt))

    def _test(self) -> None:
        game, shell = self.game, self.shell
        if not game.learned and game.learns_left:
            shell.say("Learn these settings first (L), or go back to the last ones (Z).")
        elif game.chosen not in self._ready:
            shell.say("Still learning. Test it in a moment.")
        else:
            again = partial(TuneScene, shell, self.level, self._route)
            swap(shell, RainScene(shell, self._route, game.chosen, self._stage, again))
