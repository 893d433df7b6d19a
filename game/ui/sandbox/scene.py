"""The sandbox: wires the features together and lays them out."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.sandbox.board import Board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.arcade.title import TitleScene
from game.ui.field.axes import draw_axes
from game.ui.field.subtitle import subtitle
from game.ui.kit import chrome, controls, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.layout import Layout, laid_out
from game.ui.sandbox import readout
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.course.contents import ContentsScene
from game.ui.sandbox.feature import Caption, Feature
from game.ui.sandbox.features.advice import Advice
from game.ui.sandbox.features.autosave import Autosave
from game.ui.sandbox.features.colours import Colours
from game.ui.sandbox.features.curve import Curve
from game.ui.sandbox.features.drawing import Drawing
from game.ui.sandbox.features.model_box import ModelBox
from game.ui.sandbox.features.only_support import OnlySupport
from game.ui.sandbox.features.open_file import OpenFile
from game.ui.sandbox.features.pin import Pin
from game.ui.sandbox.features.presets import Presets
from game.ui.sandbox.features.reach import Reach
from game.ui.sandbox.features.save_and_export import SaveAndExport
from game.ui.sandbox.features.tabs import Tabs
from game.ui.sandbox.features.welcome import Welcome
from game.ui.sandbox.studio import photograph
from game.ui.sandbox.views.base import Covers
from game.ui.scene import Responder, Scene, Shell

# The same in every view, so that nothing moves from under the mouse.
KEY_BAR = [
    controls.LEARN,
    controls.CLEAR,
    *controls.SIGMA_JUMPS,
    controls.DATA,
    controls.VIEW,
    controls.TOUR,
    controls.ARCADE,
    controls.UNDO,
    controls.OPEN,
    controls.TOOL,
]
LOWEST_CURVE = 46


class SandboxScene(Scene):
    def __init__(self, shell: Shell, board: Board, settings: Settings) -> None:
        super().__init__(shell)
        self.bench = bench = Bench(shell, Problem(board, settings))
        self.drawing = Drawing(bench)
        pointer = self.drawing.pointer
        self.tabs, self.curve = Tabs(bench, pointer), Curve(bench)
        self._model_box, self._colours = ModelBox(bench), Colours(bench, pointer)
        self._welcome, self._advice = Welcome(bench, pointer), Advice(bench)
        self._pin = Pin(bench)
        saving, keeping = SaveAndExport(bench, self._photograph), Autosave(bench)
        self.opening = OpenFile(bench, saving.adopt, keeping.browse)
        # Earlier features have first call on input and the caption, and draw on top.
        self._features: list[Feature] = [
            self._welcome,
            self._advice,
            self.drawing,
            self._model_box,
            self.tabs,
            self._colours,
            OnlySupport(bench),
            self._pin,
            Reach(bench, pointer),
            Presets(bench),
            self.opening,
            saving,
            keeping,
            self.curve,
        ]

    def layout(self) -> Layout:
        return laid_out(self.shell.size, tabbed=True)

    def actions(self) -> Actions:
        actions: Actions = {}
        for offered in [part.actions() for part in self._listeners()] + [self.bench.actions()]:
            for control, action in offered.items():
                actions.setdefault(control, action)
        return actions | {
            controls.TOUR: lambda: self.shell.push(ContentsScene(self.shell)),
            controls.ARCADE: lambda: self.shell.push(TitleScene(self.shell)),
        }

    def handle(self, event: pygame.event.Event) -> bool:
        if self._model_box.close_list(event):
            return True
        return any(part.handle(event) for part in self._listeners())

    def update(self, dt: float) -> bool:
        self.curve.wanted = not self.tabs.view.has_side
        # Drawing goes first, so that this frame's stroke is what gets learned.
        moving = [self.drawing.update(dt), self.bench.update(dt)]
        moving += [part.update(dt) for part in reversed(self._features) if part is not self.drawing]
        self.drawing.enabled = self.tabs.view.covers == Covers.NOTHING
        return any(moving)

    def leave(self) -> None:
        for feature in self._features:
            feature.leave()

    def draw(self, canvas: Canvas) -> None:
        view = self.tabs.view
        top, side = panel.stack(canvas.layout.panel, self._model_box.height, None)
        self._colours.hide()
        if view.covers != Covers.EVERYTHING:
            self._model_box.draw(canvas, top)
            side = chrome.draw_keys_at_foot(canvas, side, view.keys())
        if view.covers == Covers.NOTHING:
            self._draw_field(canvas)
        if not view.has_side:
            self._draw_side(canvas, side)
        view.draw(canvas, side)
        self._draw_chrome(canvas)
        for feature in reversed(self._features):
            feature.draw_on_top(canvas)

    def _photograph(self, then: Callable[[bytes], None]) -> None:
        photograph(self.bench, self.tabs.view, [self._pin], then)

    def _listeners(self) -> list[Responder]:
        """The view comes before the rest."""
        covered = self.tabs.view.covers != Covers.NOTHING
        usable = [part for part in self._features if not (covered and part.needs_field)]
        return [self.tabs.view, *usable]

    def _draw_field(self, canvas: Canvas) -> None:
        self.bench.stage.draw(canvas)
        self.tabs.view.draw_on_field(canvas)
        draw_axes(canvas, canvas.layout.arena, self.bench.problem.board.axes)
        for feature in reversed(self._features):
            feature.draw_on_field(canvas)

    def _draw_side(self, canvas: Canvas, side: Rect) -> None:
        upper, legend = panel.stack(side, None, self._colours.height(canvas))
        self._colours.draw(canvas, legend)
        if self._welcome.waiting:
            self._welcome.draw_doors(canvas, upper)
            return
        rows = readout.figures(self.bench)
        figures, curve = panel.stack(upper, panel.rows_height(len(rows)), None)
        if curve.h >= LOWEST_CURVE:
            self.curve.draw(canvas, curve)
        panel.draw_rows(canvas, figures if curve.h >= LOWEST_CURVE else upper, rows)

    def _draw_chrome(self, canvas: Canvas) -> None:
        problem = self.bench.problem
        about = subtitle(problem.board)
        if self.tabs.view.covers == Covers.EVERYTHING:
            about = f"{problem.board.shown_title} · {problem.settings.summary}"
        chrome.draw_header(canvas, about, *readout.status(self.bench))
        self.tabs.draw(canvas)
        captions = [*(feature.caption() for feature in self._features), self._advice.remark()]
        hint = Caption(self.drawing.hint, theme.now.quiet)
        caption = max(filter(None, captions), key=lambda caption: caption.urgent, default=hint)
        chrome.draw_caption(canvas, caption.text, caption.colour)
        if caption.control in canvas.actions:
            canvas.button(canvas.layout.caption, canvas.actions[caption.control])
        chrome.draw_key_bar(canvas, KEY_BAR)
