"""The TEACH screen: place, drag and remove points until the map matches the shape."""

import math
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.arcade.levels import TeachLevel
from game.arcade.teach import Teach
from game.files.messages import counted
from game.sandbox.board import Board, Spot
from game.sandbox.history import History
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.arcade import jingles, widgets
from game.ui.arcade.controls import ALWAYS_LEARNING, FINISH
from game.ui.arcade.effects import Effects
from game.ui.arcade.field import RulesStage, TargetOverlay, draw_board, draw_ring
from game.ui.arcade.result import Outcome, ResultScene
from game.ui.arcade.route import Route, swap
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, font, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.memo import Memo
from game.ui.scene import Scene, Shell

GRAB_RADIUS = 8.0
SLIP = 3.0  # a press that moves less than this many dots is a click
GUIDE_RADIUS = 12.0
SMALLEST_POP = 0.01


@dataclass(eq=False)
class Grip:
    """A point held under the cursor."""

    index: int
    began: Spot
    match_before: float
    new: bool
    moved: bool = False


class TeachScene(Scene):
    def __init__(self, shell: Shell, level: TeachLevel, route: Route) -> None:
        super().__init__(shell)
        self.level, self._route = level, route
        self._history = History(Problem(Board(), level.start))
        self._game: Memo[Teach] = Memo()
        self._stage, self._overlay = RulesStage(shell), TargetOverlay(level.target)
        self._effects = Effects(shell)
        self.pointer = Pointer(shell, self._press, self._drag, self._release)
        self._gauge = widgets.SigmaGauge(shell, lambda: self._history.present.settings, self._tune)
        self._grip: Grip | None = None
        self._won = False

    @property
    def game(self) -> Teach:
        now = self._history.present
        return self._game.get(now, lambda: Teach(self.level, now.settings, now.board))

    def actions(self) -> Actions:
        own: Actions = {
            FINISH: self._finish,
            controls.UNDO: lambda: self._travel(back=True),
            controls.REDO: lambda: self._travel(back=False),
            controls.CTRL_UNDO: lambda: self._travel(back=True),
            controls.CTRL_REDO: lambda: self._travel(back=False),
            controls.CLEAR: self._clear,
            controls.BACK: self._back,
            ALWAYS_LEARNING: lambda: self.shell.say("Here it learns by itself, after every move."),
        }
        return own | self.pointer.actions() | self._gauge.actions()

    def handle(self, event: pygame.event.Event) -> bool:
        return self.pointer.handle(event) or self._gauge.handle(event)

    def update(self, dt: float) -> bool:
        moving = self.pointer.update(dt) | self._effects.update()
        game = self.game
        if game.stars and not self._won:
            self.shell.speaker.play(jingles.GOAL)
            for x, y in game.board.points:
                self._effects.burst((x, y), theme.now.truth)
        self._won = game.stars > 0
        return self._stage.update(dt, game.board, game.settings) or moving

    def leave(self) -> None:
        self._grip = None
        self.pointer.let_go()

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, self._route.title, self.level.mode)
        self._draw_field(canvas)
        if self.level.guided and not self._won:
            self._draw_guides(canvas)
        if self.pointer.visible:
            self.pointer.draw_reach(canvas, self.game.settings.sigma2, theme.now.faint)
        self._effects.draw(canvas)
        self.pointer.draw(canvas)
        self._draw_panel(canvas)
        chrome.draw_caption(canvas, *self._caption())
        keys = [controls.BACK, controls.UNDO, controls.CLEAR, controls.PRIMARY, controls.SECONDARY]
        labels = self.pointer.key_labels
        chrome.draw_key_bar(canvas, [*keys, controls.STEER, controls.SWAP], labels)

    def _caption(self) -> tuple[str, theme.Colour]:
        if not self._won:
            return self.level.hint, theme.now.text
        if len(self.game.board) <= self.level.par:
            return (
                "Goal met, and within par! Press Enter to take your three stars.",
                theme.now.truth,
            )
        advice = f"Press Enter to finish, or get down to {self.level.par} points for three stars."
        return f"Goal met! {advice}", theme.now.truth

    def _draw_field(self, canvas: Canvas) -> None:
        self._stage.draw(canvas)
        self._overlay.draw(canvas, self.game.model)
        draw_board(canvas, self.game.board, self.game.model)

    def _draw_guides(self, canvas: Canvas) -> None:
        board = self.game.board
        for spot, label in self.level.solution_points:
            if not (board.near(spot, GUIDE_RADIUS) & (board.labels == label)).any():
                colour = theme.now.classes[label]
                draw_ring(canvas, spot, label, GUIDE_RADIUS, colour, width=2)
                text = "right click" if label == self.pointer.label(True) else "left click"
                x, y = canvas.layout.field.pixel((spot[0], spot[1] - 1.6 * GUIDE_RADIUS))
                at = (x // canvas.unit - canvas.measure(text) // 2 - 4, y // canvas.unit)
                chrome.draw_tag(canvas, text, at, colour)

    def _draw_panel(self, canvas: Canvas) -> None:
        game, level = self.game, self.level
        heights = (widgets.SIGMA_GAUGE_HEIGHT, 49, 62, None, panel.BUTTON_HEIGHT)
        gauge, meter, points, advice, button = panel.stack(canvas.layout.panel, *heights)
        self._gauge.draw(canvas, gauge)

        inside, colour = canvas.box(meter), theme.now.truth if self._won else theme.now.chosen
        panel.draw_figure(canvas, inside, "Match", _whole_percent(game.match), colour)
        bar = Rect(inside.x, inside.y + 21, inside.width, 6)
        widgets.draw_meter(canvas, bar, game.match, colour, [level.goal])
        canvas.text(f"goal {100 * level.goal:g}%", (inside.right, bar.bottom + 4), align="right")

        inside, used = canvas.box(points), len(game.board)
        colour = theme.now.chosen if used <= level.par else theme.now.wrong
        panel.draw_figure(canvas, inside, "Points", str(used), colour)
        limits = (f"par {level.par}", f"up to {level.two_star_points}", "any number")
        for row, limit in enumerate(limits):
            stars, y = len(limits) - row, inside.y + 21 + row * font.LINE
            colour = theme.now.truth if stars == game.stars else theme.now.quiet
            canvas.text("★" * stars, (inside.x, y), colour)
            canvas.text(limit, (inside.right, y), colour, align="right")

        lines = (
            "Stripes show the colour that a place still needs.",
            self.pointer.advice,
            "Drag a point to move it; click it to remove it.",
        )
        widgets.draw_advice(canvas, advice, lines)
        panel.draw_button(canvas, button, "FINISH  (Enter)", self._finish, lit=self._won)

    def _do(self, game: Teach, gesture: object = None) -> None:
        self._history.do(Problem(game.board, game.settings), gesture)

    def _tune(self, settings: Settings, drag: object) -> None:
        self._do(self.game.with_sigma2(settings.sigma2), drag)

    def _press(self, spot: Spot, label: int) -> None:
        game = self.game
        if game.board.near(spot, GRAB_RADIUS).any():
            self._grip = Grip(int(game.board.distances(spot).argmin()), spot, game.match, new=False)
        elif game.full:
            self.shell.complain("No more points fit. Click one to remove it, or drag it.")
        else:
            self._grip = Grip(len(game.board), spot, game.match, new=True)
            self._do(game.placing(spot, label), self._grip)
            self._stage.pop_in(spot, label)
            self.shell.speaker.play(jingles.point(label))

    def _drag(self, spot: Spot) -> None:
        if (grip := self._grip) and (grip.moved or math.dist(spot, grip.began) > SLIP):
            grip.moved = True
            self._do(self.game.with_board(self.game.board.moving(grip.index, spot)), grip)

    def _release(self) -> None:
        grip, self._grip = self._grip, None
        if grip is None:
            return
        if not (grip.new or grip.moved):
            self._effects.burst(grip.began, theme.now.classes[self.game.board.labels[grip.index]])
            self._do(self.game.removing(grip.index))
            self.shell.speaker.play(sound.RUB)
        gain = self.game.match - grip.match_before
        if abs(gain) >= SMALLEST_POP:
            colour = theme.now.truth if gain > 0 else theme.now.wrong
            self._effects.pop(self.pointer.spot, f"{gain:+.0%}", colour)

    def _travel(self, back: bool) -> None:
        self._grip = None
        if self._history.undo() if back else self._history.redo():
            self.shell.speaker.play(sound.TICK)
        else:
            self.shell.say(f"Nothing to {'undo' if back else 'redo'}")

    def _clear(self) -> None:
        self._grip = None
        if len(self.game.board):
            self._do(self.game.with_board(Board()))
            self.shell.say("Cleared. Z brings the points back.", sound.CLEARED)
        else:
            self.shell.say("The field is empty already")

    def _back(self) -> None:
        """Stars in hand are kept, even by someone who forgets to finish."""
        self._route.record_stars(self.game.stars)
        self.shell.pop()

    def _finish(self) -> None:
        game, level = self.game, self.level
        if not game.stars or game.model is None:
            goal, match = f"{100 * level.goal:g}%", _whole_percent(game.match)
            self.shell.say(f"The match is {match}. Reach {goal} to finish.", sound.REFUSED)
            return
        used, spare = len(game.board), len(game.board) - len(game.model.support)
        rows = [
            ("Match", _whole_percent(game.match), theme.now.truth),
            ("Points / par", f"{used} / {level.par}", theme.now.chosen),
            ("Support vectors", str(used - spare), theme.now.text),
        ]
        again = ("KEEP IMPROVING", lambda: swap(self.shell, self))
        outcome = Outcome(
            level, game.stars, rows, _verdict(used - level.par, spare), self._draw_field, again
        )
        swap(self.shell, ResultScene(self.shell, self._route, outcome))


def _verdict(over_par: int, spare: int) -> str:
    if over_par > 0:
        score = f"{counted(over_par, 'point')} over par."
    else:
        score = f"{counted(-over_par, 'point')} under par!" if over_par else "Right on par."
    if spare:
        return f"{score} Small points are not support vectors: remove them and nothing changes."
    return f"{score} Every point is a support vector, so each one shapes the boundary."


def _whole_percent(share: float) -> str:
    """Rounded down, so that the meter never shows a goal that is not met."""
    return f"{int(share * 100 + 1e-9)}%"
