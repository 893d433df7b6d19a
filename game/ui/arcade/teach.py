"""The TEACH screen: place, drag and remove points until the map matches the shape."""

import math
from functools import partial

import numpy as np
from pygame import Rect

from game.arcade.levels import TeachLevel
from game.arcade.teach import whole_percent
from game.language import _
from game.sandbox.board import COLOUR_NAMES, Spot
from game.sandbox.dials import SIGMA2
from game.sandbox.tools import GRAB_RADIUS, Move
from game.ui.arcade import jingles
from game.ui.arcade.field import draw_ring
from game.ui.arcade.matching import Matching
from game.ui.arcade.route import Route
from game.ui.arcade.workbench import SLIP
from game.ui.field import markers
from game.ui.kit import chrome, controls, font, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.scene import Shell

GUIDE_RADIUS, PIN_RADIUS, LOCK_RADIUS = 12.0, 7.0, 8.0


class TeachScene(Matching):
    def __init__(self, shell: Shell, level: TeachLevel, route: Route) -> None:
        super().__init__(shell, level, route)
        self.pointer.classes = level.colours
        self._pressed_at: Spot | None = None  # until the press has become a drag
        self._removable = False
        self._percent_before: int | None = None

    @property
    def _key_labels(self) -> dict[controls.Control, str]:
        swap = {controls.SWAP: _("next colour")} if self.level.colours > 2 else {}
        return swap | self.pointer.key_labels

    def _instructions(self) -> str:
        left, right = self.pointer.key_labels.values()
        text = _(
            "Left click adds {left}, right click {right}. Drag a point to move it; click it to "
            "remove it. Stripes show the colour that a place still needs."
        )
        return text.format(left=left, right=right)

    def _draw_meters(self, canvas: Canvas, rect: Rect) -> Rect:
        rest = super()._draw_meters(canvas, rect)
        if (count := self.level.colours) == 2:
            return rest
        row, rest = panel.stack(rest, panel.BUTTON_HEIGHT, None)
        for label in range(count):
            cell = Rect(row.x + label * (row.w + 2) // count, row.y, row.w // count - 1, row.h)
            pick, lit = (
                partial(self.pointer.palette.pick, label),
                label == self.pointer.label(False),
            )
            canvas.button(cell, pick)
            canvas.box(cell, theme.now.chosen if lit else None)
            middle = canvas.layout.pixels(Rect(cell.x + 9, cell.centery, 0, 0)).topleft
            markers.draw_marker(canvas.surface, middle, label, markers.Mark.PLAIN, 3 * canvas.unit)
            name, at = _(COLOUR_NAMES[label]), (cell.x + 16, cell.y + 6)
            canvas.text(name, at, theme.now.text if lit else None, width=cell.w - 18)
        return rest

    def _draw_pieces(self, canvas: Canvas) -> None:
        level, field = self.level, canvas.layout.field
        self._draw_pins(canvas)
        for pixel in field.pixels(level.given.points).tolist():
            cage = Rect(0, 0, *[round(2 * LOCK_RADIUS * field.zoom / canvas.unit)] * 2)
            cage.center = pixel[0] // canvas.unit, pixel[1] // canvas.unit
            canvas.frame(cage.clip(canvas.layout.arena), theme.now.faint)
        self._map.draw_points(canvas, self.game.problem.board)
        if level.guided and level.solution and not self.shown.met:
            guides = level.solution.board
            for (x, y), label in zip(guides.points, guides.labels.tolist(), strict=True):
                self._draw_guide(canvas, (x, y), label)
        if self.pointer.visible and SIGMA2 in level.dials:
            self.pointer.draw_reach(canvas, self.layout_now.settings.sigma2, theme.now.faint)

    def _draw_pins(self, canvas: Canvas) -> None:
        pins = self.level.pins
        labels = self.level.target.labels_at(np.array(pins).reshape(-1, 2)).tolist()
        for spot, label, held in zip(pins, labels, self.shown.pins_held, strict=True):
            draw_ring(canvas, spot, label, PIN_RADIUS, theme.now.classes[label])
            sign, colour = ("✓", theme.now.truth) if held else ("!", theme.now.wrong)
            image = font.render(sign, colour, canvas.unit)
            place = image.get_rect(center=canvas.layout.field.pixel(spot))
            canvas.surface.blit(image, place.move(0, canvas.unit))

    def _draw_guide(self, canvas: Canvas, spot: Spot, label: int) -> None:
        if (self.board.near(spot, GUIDE_RADIUS) & (self.board.labels == label)).any():
            return
        colour = theme.now.classes[label]
        draw_ring(canvas, spot, label, GUIDE_RADIUS, colour, width=2)
        clicks = {
            self.pointer.label(False): _("left click"),
            self.pointer.label(True): _("right click"),
        }
        if text := clicks.get(label):
            x, y = canvas.layout.field.pixel((spot[0], spot[1] - 1.6 * GUIDE_RADIUS))
            at = (x // canvas.unit - canvas.measure(text) // 2 - 4, y // canvas.unit)
            chrome.draw_tag(canvas, text, at, colour)

    def _press(self, spot: Spot, label: int) -> None:
        board, most = self.board, self.level.limits[0]
        self._removable = bool(board.near(spot, GRAB_RADIUS).any())
        if not self._removable and self.level.given.near(spot, LOCK_RADIUS).any():
            self.shell.say(_("Boxed points are locked."), sound.REFUSED)
            return
        if not self._removable and len(board) >= most:
            full = _("This level takes {count} points at most. Click one to remove it.")
            self.shell.complain(full.format(count=most))
            return
        if not self._removable:
            board = board.adding(np.array([spot]), label)
            self._effects.burst(spot, theme.now.classes[label], count=8, reach=12)
            self.shell.speaker.play(jingles.point(label))
        self._gesture = move = Move(spot, label, GRAB_RADIUS)
        self._pressed_at, self._percent_before = spot, whole_percent(self.shown.match)
        self._edit(move.at(board, spot, 0))

    def _drag(self, spot: Spot) -> None:
        slipped = self._pressed_at is None or math.dist(spot, self._pressed_at) > SLIP
        if isinstance(move := self._gesture, Move) and slipped:
            self._pressed_at = None
            self._edit(move.at(self.board, spot, 0))

    def _release(self) -> None:
        move, board = self._gesture, self.board
        if (
            isinstance(move, Move)
            and move.held is not None
            and self._pressed_at
            and self._removable
        ):
            self._effects.burst(self._pressed_at, theme.now.classes[board.labels[move.held]])
            self._edit(board.keeping(np.arange(len(board)) != move.held))
            self.shell.speaker.play(sound.RUB)
        super()._release()

    def _settled(self) -> None:
        """The pop is the change in the meter's own figure."""
        before, self._percent_before = self._percent_before, None
        if before is not None and (gain := whole_percent(self.game.match) - before):
            colour = theme.now.truth if gain > 0 else theme.now.wrong
            self._effects.pop(self.pointer.spot, f"{gain:+}%", colour)
