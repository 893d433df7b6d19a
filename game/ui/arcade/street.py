"""The STREET screen: drag two handles to lay the widest street."""

import pygame
from pygame import Rect

from game.arcade.levels import STREET_MARKS, StreetLevel
from game.arcade.street import Street
from game.arcade.teach import whole_percent
from game.language import N_, _
from game.sandbox.board import Spot
from game.ui.arcade import widgets
from game.ui.arcade.field import draw_unmarked
from game.ui.arcade.result import Outcome
from game.ui.arcade.route import swap
from game.ui.arcade.workbench import Workbench
from game.ui.kit import controls, panel, sound, theme
from game.ui.kit.canvas import Canvas

HANDLE_RADIUS, RING_RADIUS = 7.0, 8.0


class StreetScene(Workbench[Street]):
    level: StreetLevel
    _handle = 0

    @property
    def _truth(self) -> None:
        return None

    @property
    def _key_labels(self) -> dict[controls.Control, str]:
        return {controls.PRIMARY: _("move a handle")}

    def _instructions(self) -> str:
        if not self.shown.width:
            return _("Drag the two handles. The ringed points are on the wrong side of the line.")
        return _("Drag the two handles. The street widens until it touches the ringed points.")

    def _shortfall(self) -> str:
        text = _("Widen the street to {share} of the widest to finish.")
        return text.format(share=f"{STREET_MARKS[0]:.0%}")

    def _draw_meters(self, canvas: Canvas, rect: Rect) -> Rect:
        meter, rest = panel.stack(rect, 48, None)
        line = self._draw_match(canvas, meter, _("Width"), list(STREET_MARKS))
        canvas.text(_("of the widest"), line.topleft)
        widgets.draw_stars(canvas, (line.right - 13, line.y), self.shown.stars)
        return rest

    def _draw_pieces(self, canvas: Canvas) -> None:
        field, surface, unit = canvas.layout.field, canvas.surface, canvas.unit
        draw_unmarked(canvas, self.level.given)
        with canvas.within_field():
            colour = theme.now.support if self.shown.width else theme.now.wrong
            for pixel in field.pixels(self.level.given.points[self.shown.in_the_way]).tolist():
                pygame.draw.circle(surface, colour, pixel, RING_RADIUS * field.zoom, unit)
            for pixel in field.pixels(self.board.points).tolist():
                pygame.draw.circle(surface, theme.now.chosen, pixel, HANDLE_RADIUS * field.zoom)
                pygame.draw.circle(surface, theme.now.panel, pixel, HANDLE_RADIUS * field.zoom / 3)

    def _press(self, spot: Spot, label: int) -> None:
        """The nearer handle comes to the cursor, so that none can be missed."""
        self._gesture, self._handle = object(), int(self.board.distances(spot).argmin())
        self.shell.speaker.play(sound.TICK)
        self._drag(spot)

    def _drag(self, spot: Spot) -> None:
        if self._gesture:
            self._edit(self.board.moving(self._handle, spot))

    def _outcome(self) -> Outcome:
        game = self.game

        def draw_field(canvas: Canvas) -> None:
            self._map.draw(canvas)
            self._draw_pieces(canvas)

        return Outcome(
            stars=game.stars,
            note=lambda: _("{share}% of the widest street.").format(
                share=whole_percent(game.match)
            ),
            verdict=lambda: _("The green line is the middle of the street that an SVM finds."),
            show=lambda: self._map.show(game, self.level.target),
            draw_field=draw_field,
            again=(N_("KEEP IMPROVING"), lambda: swap(self.shell, self)),
        )
