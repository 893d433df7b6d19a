"""Drawing on the field: the tools, the brush and clearing."""

import pygame

from game.errors import InputError
from game.sandbox.board import Board, Spot
from game.sandbox.settings import step
from game.sandbox.tools import BRUSH_RADII, TOOLS, Stroke
from game.ui.field.gauges import COST, SHAPE_GAUGES
from game.ui.field.pointer import Pointer
from game.ui.kit import controls, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature

POPS_PER_EDIT = 2


class Editing(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.pointer = Pointer(bench.shell, self._press, self._drag, self._release)
        self.tool = TOOLS[0]
        self.radius = BRUSH_RADII[2]
        self.enabled = True  # false while a view covers the field
        self._stroke: Stroke | None = None
        self._stroked: Board | None = None

    @property
    def hint(self) -> str:
        """What the mouse and the arrows do just now."""
        gauge = SHAPE_GAUGES.get(self.bench.problem.settings.kernel_name)
        arrows = f"↑ and ↓ change {gauge.meaning}" if gauge else f"← and → change {COST.meaning}"
        if self.pointer.steering:
            arrows = "The arrows move the cursor, until Q"
        return f"{self._tool_advice}. {arrows}."

    @property
    def _tool_advice(self) -> str:
        return f"{self.tool.name.capitalize()}: {self.tool.hint}"

    def actions(self) -> Actions:
        actions: Actions = {controls.CLEAR: self._clear}
        if self.enabled:
            actions |= {controls.TOOL: self._next_tool, controls.BRUSH: self._next_radius}
            actions |= self.pointer.actions()
        return actions

    def handle(self, event: pygame.event.Event) -> bool:
        if not self.enabled:
            return False
        if event.type == pygame.MOUSEWHEEL and pygame.key.get_mods() & pygame.KMOD_SHIFT:
            # macOS turns a shifted wheel sideways.
            self._set_radius(step(BRUSH_RADII, self.radius, event.y or -event.x))
            return True
        return self.pointer.handle(event)

    def update(self, dt: float) -> bool:
        if not self.enabled:
            self.pointer.let_go()
        gliding = self.pointer.update(dt)
        return self._apply(self.pointer.spot, dt) or gliding

    def draw_on_field(self, canvas: Canvas) -> None:
        field = canvas.layout.field
        if self.pointer.visible and self.tool.uses_brush:
            centre, radius = field.pixel(self.pointer.spot), self.radius * field.zoom
            canvas.surface.set_clip(field.rect)
            pygame.draw.circle(canvas.surface, theme.WHITE, centre, radius, 1)
            canvas.surface.set_clip(None)
        self.pointer.draw(canvas)

    def leave(self) -> None:
        self.pointer.let_go()

    def _press(self, spot: Spot, label: float) -> None:
        self._stroke = self.tool(spot, label, self.radius)
        self._stroked = self.bench.problem.board
        self._apply(spot, 0.0)

    def _drag(self, spot: Spot) -> None:
        # A fast mouse reports many moves a frame. Only a trail of dots needs each of them.
        if self._stroke and self._stroke.follows_every_move:
            self._apply(spot, 0.0)

    def _release(self) -> None:
        self._apply(self.pointer.spot, 0.0)
        self._stroke = None

    def _apply(self, spot: Spot, dt: float) -> bool:
        """Carry the stroke on. True if that changed the board."""
        board, stroke = self.bench.problem.board, self._stroke
        if stroke is None or board is not self._stroked:  # a key changed it in mid-stroke
            self._stroke = None
            return False
        try:
            edited = self._stroked = stroke.at(board, spot, dt)
        except InputError as error:
            self._stroke = None
            self.shell.complain(str(error))
            return False
        self.bench.set_board(edited, gesture=stroke)
        for x, y in edited.points[len(board) :][:POPS_PER_EDIT].tolist():
            self.bench.stage.pop_in((x, y), stroke.label)
            self.shell.speaker.play(sound.BLUE_POINT if stroke.label > 0 else sound.RED_POINT)
        if len(edited) < len(board):
            self.shell.speaker.play(sound.RUB)
        return edited is not board

    def _clear(self) -> None:
        if len(self.bench.problem.board):
            self.bench.set_board(Board())
            self.shell.say("Cleared. Z brings it back.", sound.CLEARED)
        else:
            self.shell.say("The field is clear already")

    def _next_tool(self) -> None:
        self.tool = TOOLS[(TOOLS.index(self.tool) + 1) % len(TOOLS)]
        self.shell.say(self._tool_advice)

    def _next_radius(self) -> None:
        self._set_radius(BRUSH_RADII[(BRUSH_RADII.index(self.radius) + 1) % len(BRUSH_RADII)])

    def _set_radius(self, radius: float) -> None:
        self.radius = radius
        self.shell.say(f"Spray and eraser radius: {radius:g} dots")
