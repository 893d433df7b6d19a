"""The sandbox: wires the features together and lays them out."""

import pygame

from game.sandbox.board import RED, Board
from game.sandbox.learner import Problem
from game.sandbox.settings import Settings
from game.ui.arcade.title import TitleScene
from game.ui.field.axes import draw_axes
from game.ui.field.gauges import GAUGES_HEIGHT, Gauges
from game.ui.field.legend import LEGEND_HEIGHT, draw_legend
from game.ui.kit import chrome, controls, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.sandbox import readout
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature
from game.ui.sandbox.features.autosave import Keeping
from game.ui.sandbox.features.curve import Curve
from game.ui.sandbox.features.drawing import Editing
from game.ui.sandbox.features.only_support import OnlySupport
from game.ui.sandbox.features.open_file import Opening
from game.ui.sandbox.features.pin import Pin
from game.ui.sandbox.features.presets import Choosing
from game.ui.sandbox.features.reach import Reach
from game.ui.sandbox.features.save_and_export import Saving
from game.ui.sandbox.features.tabs import Viewing
from game.ui.sandbox.features.tour import Tour
from game.ui.sandbox.features.welcome import Welcome
from game.ui.sandbox.views.base import Covers
from game.ui.scene import Scene, Shell

KEY_BAR = [
    controls.LEARN,
    controls.CLEAR,
    *controls.SIGMA_JUMPS,
    controls.UNDO,
    controls.DATA,
    controls.VIEW,
    controls.ARCADE,
    controls.TOOL,
    controls.OPEN,
    controls.TOUR,
]


class SandboxScene(Scene):
    def __init__(self, shell: Shell, board: Board, settings: Settings) -> None:
        super().__init__(shell)
        self.bench = bench = Bench(shell, Problem(board, settings))
        self.gauges = Gauges(shell, lambda: bench.problem.settings, bench.set_settings)
        self.editing = Editing(bench)
        pointer = self.editing.pointer
        self.viewing = Viewing(bench, pointer)
        self.curve = Curve(bench)
        saving, keeping = Saving(bench), Keeping(bench)
        self.opening = Opening(bench, saving.adopt, keeping.browse)
        thinning, reach = OnlySupport(bench), Reach(bench, pointer)
        tour = Tour(bench, self.viewing, thinning, reach)
        # Earlier features have first call on keys and the caption, and draw on top.
        self._features: list[Feature] = [
            tour,
            Welcome(bench, pointer, lambda: tour.running),
            self.editing,
            self.viewing,
            thinning,
            Pin(bench),
            reach,
            Choosing(bench),
            self.opening,
            saving,
            keeping,
            self.curve,
        ]

    def actions(self) -> Actions:
        actions: Actions = {}
        first = [self._features[0].actions(), self.viewing.view.actions()]
        core = [self.bench.actions(), self.gauges.actions()]
        covered = self.viewing.view.covers != Covers.NOTHING
        usable = [feature for feature in self._features if not (covered and feature.needs_field)]
        for offered in [*first, *core, *(feature.actions() for feature in usable)]:
            actions = actions | offered | actions
        return actions | {controls.ARCADE: lambda: self.shell.push(TitleScene(self.shell))}

    def handle(self, event: pygame.event.Event) -> bool:
        return any(part.handle(event) for part in self._features) or self.gauges.handle(event)

    def update(self, dt: float) -> bool:
        # Editing goes first, so that this frame's stroke is what gets learned.
        self.editing.enabled = self.viewing.view.covers == Covers.NOTHING
        moving = [self.editing.update(dt), self.bench.update(dt)]
        moving += [part.update(dt) for part in reversed(self._features) if part is not self.editing]
        return any(moving)

    def leave(self) -> None:
        for feature in self._features:
            feature.leave()

    def draw(self, canvas: Canvas) -> None:
        view = self.viewing.view
        gauges, side = panel.stack(canvas.layout.panel, GAUGES_HEIGHT, None)
        if view.covers != Covers.EVERYTHING:
            self.gauges.draw(canvas, gauges)
        if view.covers == Covers.NOTHING:
            self._draw_field(canvas)
            self._draw_side(canvas, side)
        view.draw(canvas, side)
        self._draw_chrome(canvas)

    def _draw_field(self, canvas: Canvas) -> None:
        self.bench.stage.draw(canvas)
        draw_axes(canvas, canvas.layout.arena, self.bench.problem.board.axes)
        for feature in reversed(self._features):
            feature.draw_on_field(canvas)

    def _draw_side(self, canvas: Canvas, side: pygame.Rect) -> None:
        heights = (panel.rows_height(readout.FIGURES), None, LEGEND_HEIGHT)
        figures, curve, legend = panel.stack(side, *heights)
        panel.draw_rows(canvas, figures, readout.figures(self.bench))
        self.curve.draw(canvas, curve)
        names = self.bench.problem.board.classes
        if names == Board().classes:
            left_is_red = self.editing.pointer.label(secondary=False) == RED
            names = ("left click", "right click") if left_is_red else ("right click", "left click")
        draw_legend(canvas, legend, *names)

    def _draw_chrome(self, canvas: Canvas) -> None:
        problem, view = self.bench.problem, self.viewing.view
        subtitle = readout.subtitle(problem.board)
        if view.covers == Covers.EVERYTHING:
            subtitle = f"{problem.board.title} · {problem.settings.summary}"
        status, colour = readout.status(self.bench)
        if view.title and colour != theme.ORANGE:
            status = view.title
        chrome.draw_header(canvas, subtitle, status, colour)
        captions = filter(None, (feature.caption() for feature in self._features))
        hint = Caption(self.editing.hint, theme.GREY)
        caption = max(captions, key=lambda caption: caption.colour == theme.ORANGE, default=hint)
        chrome.draw_caption(canvas, caption.text, caption.colour)

        urgent = [entry for feature in self._features for entry in feature.keys().items()]
        keys = dict.fromkeys([*dict(urgent), *(key for key in KEY_BAR if key in canvas.actions)])
        labels = {controls.TOOL: self.editing.tool.name} | dict(reversed(urgent))
        chrome.draw_key_bar(canvas, list(keys), labels)
