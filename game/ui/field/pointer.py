"""One cursor on the field, moved by the mouse or by the keyboard."""

from collections.abc import Callable

import numpy as np
import pygame

from game.language import _
from game.sandbox.board import COLOUR_NAMES, HEIGHT, WIDTH, Spot, grid_points, on_field
from game.ui.field.palette import Palette
from game.ui.kit import controls, font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.scene import Shell

DIRECTIONS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, 1),
    pygame.K_DOWN: (0, -1),
}
NUDGE = 4.0  # dots for a tap of an arrow
GLIDE_AFTER, GLIDE_SPEED, GLIDE_GAIN, TOP_SPEED = 0.12, 70.0, 520.0, 300.0


def is_click(event: pygame.event.Event) -> bool:
    """The wheel also arrives as buttons 4 and 5."""
    buttons = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
    return event.type == pygame.MOUSEBUTTONDOWN and event.button in buttons


def is_secondary(click: pygame.event.Event) -> bool:
    return bool(click.button == pygame.BUTTON_RIGHT or pygame.key.get_mods() & pygame.KMOD_CTRL)


class Pointer:
    """Calls `press(spot, label)`, then `drag(spot)` as it moves, then `release()`."""

    def __init__(
        self,
        shell: Shell,
        press: Callable[[Spot, int], None] = lambda spot, label: None,
        drag: Callable[[Spot], None] = lambda spot: None,
        release: Callable[[], None] = lambda: None,
    ) -> None:
        self.spot: Spot = (WIDTH / 2, HEIGHT / 2)
        self.visible = False
        self.palette = Palette()
        self.classes = 2  # how many there are to paint with
        self.steering = False  # the arrows move the cursor without Shift
        self._shell = shell
        self._press, self._drag, self._release = press, drag, release
        self._button: int | None = None  # the mouse button or key that is down
        self._arrows: set[int] = set()
        self._gliding = 0.0

    def label(self, secondary: bool) -> int:
        return self.palette.right if secondary else self.palette.left

    @property
    def key_labels(self) -> dict[Control, str]:
        """The colour that each of the two clicks adds just now."""
        left, right = (_(COLOUR_NAMES[self.label(secondary)]) for secondary in (False, True))
        return {controls.PRIMARY: left, controls.SECONDARY: right}

    @property
    def advice(self) -> str:
        left, right = self.key_labels.values()
        return _("Left click {left}, right click {right}.").format(left=left, right=right)

    def actions(self) -> Actions:
        return {
            controls.PRIMARY: lambda: self._tap(False),
            controls.SECONDARY: lambda: self._tap(True),
            controls.STEER: self._toggle_steering,
            controls.SWAP: self._swap,
        }

    def handle(self, event: pygame.event.Event) -> bool:
        field = self._shell.layout.field
        if event.type == pygame.MOUSEMOTION:
            self.visible = field.rect.collidepoint(event.pos)
            self._move(field.spot(event.pos))
        elif is_click(event):
            if field.rect.collidepoint(event.pos):
                self.lift()
                self.spot = field.spot(event.pos)
                self._put_down(event.button, is_secondary(event))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._button:
            self.lift()
        elif event.type == pygame.KEYDOWN:
            return self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._arrows.discard(event.key)
            if event.key == self._button:
                self.lift()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.let_go()
        elif event.type == pygame.WINDOWLEAVE:
            self.visible = False
        return False

    def update(self, dt: float) -> bool:
        """Glide while arrows are held. True if the cursor may have moved."""
        self._gliding = self._gliding + dt if self._arrows else 0.0
        if self._gliding > GLIDE_AFTER:
            speed = min(GLIDE_SPEED + GLIDE_GAIN * (self._gliding - GLIDE_AFTER), TOP_SPEED)
            self._shift(list(self._arrows), speed * dt)
        return bool(self._arrows)

    def lift(self) -> None:
        """End the press, if there is one."""
        if self._button is not None:
            self._button = None
            self._release()

    def let_go(self) -> None:
        """Forget everything held, for when the releases will go elsewhere."""
        self.lift()
        self._arrows.clear()

    def draw(self, canvas: Canvas) -> None:
        if not self.visible:
            return
        (x, y), unit = canvas.layout.field.pixel(self.spot), canvas.unit
        with canvas.within_field():
            for across, down in DIRECTIONS.values():
                inner = (x + across * 2 * unit, y + down * 2 * unit)
                outer = (x + across * 6 * unit, y + down * 6 * unit)
                pygame.draw.line(canvas.surface, theme.now.chosen, inner, outer, unit)

    def draw_reach(
        self,
        canvas: Canvas,
        sigma2: float,
        colour: theme.Colour | None = None,
        only_x: bool = False,
    ) -> None:
        """A dashed ring of radius σ or, where height does not count, a line on each side."""
        colour = colour or theme.now.chosen
        field, unit = canvas.layout.field, canvas.unit
        x, y = field.pixel(self.spot)
        radius = min(sigma2**0.5, WIDTH + HEIGHT) * field.zoom
        angles = np.linspace(0, 2 * np.pi, 2 * max(8, int(radius / unit * 0.8)), endpoint=False)
        ends = np.column_stack([x + radius * np.cos(angles), y + radius * np.sin(angles)])
        if only_x:
            ys = np.arange(field.rect.top, field.rect.bottom, 8 * unit)[:, None] + (0, 4.0 * unit)
            ends = grid_points(np.array([x - radius, x + radius]), ys.ravel())
        with canvas.within_field():
            for start, end in ends.reshape(-1, 2, 2).tolist():
                pygame.draw.line(canvas.surface, colour, start, end, max(1, unit - 1))
            label = font.render("σ", colour, unit)
            canvas.surface.blit(label, (x + max(radius, 6 * unit) + 3 * unit, y - 5 * unit))

    def _key_down(self, event: pygame.event.Event) -> bool:
        shifted = bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
        if event.key in self._arrows or event.key == self._button:
            return True  # a repeat
        if event.key in DIRECTIONS and shifted != self.steering:
            self._arrows.add(event.key)
            self._shift([event.key], NUDGE)
            return True
        if controls.PRIMARY.matches(event) or controls.SECONDARY.matches(event):
            self.lift()
            self._put_down(event.key, controls.SECONDARY.matches(event))
            return True
        return False

    def _put_down(self, button: int, secondary: bool) -> None:
        self._button, self.visible = button, True
        self._press(self.spot, self.label(secondary))

    def _tap(self, secondary: bool) -> None:
        self._put_down(0, secondary)
        self.lift()

    def _shift(self, arrows: list[int], distance: float) -> None:
        direction = np.sum([DIRECTIONS[key] for key in arrows], axis=0)
        x, y = on_field(self.spot + distance * direction).tolist()
        self.visible = True
        self._move((x, y))

    def _move(self, spot: Spot) -> None:
        self.spot = spot
        if self._button is not None:
            self._drag(spot)

    def _toggle_steering(self) -> None:
        self.steering = self.visible = not self.steering
        self._shell.say(
            _("Arrows move the cursor; Space and B click. Shift+arrows change σ² and C.")
            if self.steering
            else _("Arrows change σ² and C. Shift+arrows move the cursor.")
        )

    def _swap(self) -> None:
        self.palette.step(self.classes)
        colour = self.key_labels[controls.PRIMARY]
        self._shell.say(_("Left click now adds {colour}").format(colour=colour))
