"""Drawing on the field: the tools, the brush and clearing."""

import pygame

from game.errors import InputError
from game.language import _
from game.sandbox.board import Board, Spot
from game.sandbox.dials import step
from game.sandbox.tools import BRUSH_RADII, TOOLS, Stroke
from game.ui.field.pointer import Pointer
from game.ui.field.region_map import ONE_COLOUR
from game.ui.kit import controls, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature

POPS_PER_EDIT = 2


class Drawing(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.pointer = Pointer(bench.shell, self._press, self._drag, self._release)
        self.pointer.palette = bench.palette
        self.tool = TOOLS[0]
        self.radius = BRUSH_RADII[2]
        self.enabled = True  # false while a view covers the field
        self._stroke: Stroke | None = None
        self._stroked: Board | None = None

    @property
    def hint(self) -> str:
        """What the mouse and the arrows do just now."""
        arrows = _(self.bench.problem.settings.dials[0].hint)
        if self.pointer.steering:
            arrows = _("The arrows move the cursor, until Q.")
        several = len(self.bench.problem.board.classes) > 2
        return f"{self.pointer.advice if several else _(self.tool.hint)} {arrows}"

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
            with canvas.within_field():
                pygame.draw.circle(canvas.surface, theme.now.text, centre, radius, 1)
        self.pointer.draw(canvas)

    def leave(self) -> None:
        self.pointer.let_go()

    def _press(self, spot: Spot, label: int) -> None:
        self._stroke = self.tool(
            spot, min(label, len(self.bench.problem.board.classes) - 1), self.radius
        )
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
        classifying = self.bench.problem.task.has_classes
        for x, y in edited.points[len(board) :][:POPS_PER_EDIT].tolist():
            self.bench.stage.pop_in((x, y), stroke.label if classifying else ONE_COLOUR)
            self.shell.speaker.play(sound.BLUE_POINT if stroke.label > 0 else sound.RED_POINT)
        if len(edited) < len(board):
            self.shell.speaker.play(sound.RUB)
        return edited is not board

    def _clear(self) -> None:
        if len(self.bench.problem.board):
            self.bench.set_board(self.bench.problem.board.cleared())
            self.shell.say(_("Cleared. Z brings it back."), sound.CLEARED)
        else:
            self.shell.say(_("The field is clear already"))

    def _next_tool(self) -> None:
        self.tool = TOOLS[(TOOLS.index(self.tool) + 1) % len(TOOLS)]
        self.shell.say(_(self.tool.hint))

    def _next_radius(self) -> None:
        self._set_radius(BRUSH_RADII[(BRUSH_RADII.index(self.radius) + 1) % len(BRUSH_RADII)])

    def _set_radius(self, radius: float) -> None:
        self.radius = radius
        self.shell.say(_("Spray and eraser radius: {radius:g}").format(radius=radius))
