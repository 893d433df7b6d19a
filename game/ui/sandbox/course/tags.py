"""Names on the field, each beside the thing that it names and clear of the points."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect

from game.language import N_, _
from game.sandbox.board import BLUE, CENTRE, HEIGHT, RED, Board, Spot, field_axes, grid_points
from game.sandbox.problem import Fit
from game.sandbox.street import account_of
from game.svm.types import Floats
from game.ui.kit import chrome, theme
from game.ui.kit.canvas import Canvas

GRID = (160, 120)
CLEARANCE = 6  # units kept free round each point
DISTANCES = (12, 24, 40)
DIRECTIONS = ((1, -1), (-1, -1), (1, 1), (-1, 1), (1, 0), (-1, 0), (0, -1), (0, 1))


class Label(NamedTuple):
    text: str
    spot: Spot
    rule: Floats | None = None  # the two ends of a line through the spot, that measures the thing


class Tag(NamedTuple):
    text: str
    find: Callable[[Fit], Spot]
    spans_margin: bool = False

    def on(self, fit: Fit) -> Label:
        spot = self.find(fit)
        street = account_of(fit.machines[RED, BLUE]).street if self.spans_margin else None
        if street is None or street.width > HEIGHT:
            return Label(self.text, spot)
        return Label(self.text, spot, street.onto(np.array([spot, spot]), np.array([-1.0, 1.0])))


def _nearest(points: Floats, anchor: Spot) -> Spot:
    x, y = points[np.hypot(*(points - anchor).T).argmin()].tolist()
    return x, y


def _level(fit: Fit, level: float, anchor: Spot) -> Spot:
    """A place near `anchor` where f is `level`."""
    xs, ys = field_axes(*GRID)
    misses = np.abs(next(iter(fit.machines.values())).decision_grid(xs, ys).ravel() - level)
    return _nearest(grid_points(xs, ys)[np.argsort(misses)[: GRID[0]]], anchor)


BOUNDARY = Tag(N_("boundary"), lambda fit: _level(fit, 0, (200, 220)))
MARGIN = Tag(N_("margin"), lambda fit: _level(fit, 0.5, (250, 105)), spans_margin=True)
SUPPORT_VECTOR = Tag(
    N_("support vector"), lambda fit: _nearest(fit.problem.board.points[fit.model.support], CENTRE)
)
OFFENDER = Tag(
    N_("offender"), lambda fit: _nearest(fit.problem.board.points[fit.model.at_bound], (200, 300))
)


def draw_labels(canvas: Canvas, labels: Sequence[Label], board: Board) -> None:
    field, unit = canvas.layout.field, canvas.unit
    spots = np.array([label.spot for label in labels]).reshape(-1, 2)
    rules = [np.linspace(rule[0], rule[1], 12) for text, spot, rule in labels if rule is not None]
    points = field.pixels(np.concatenate([spots, board.points, *rules])) // unit
    taken = [Rect(x, y, 0, 0).inflate(2 * CLEARANCE, 2 * CLEARANCE) for x, y in points.tolist()]
    for (text, spot, rule), (x, y) in zip(labels, points.tolist(), strict=False):
        if rule is not None:
            _draw_rule(canvas, rule)
        box = Rect(0, 0, canvas.measure(_(text)) + 8, 14)
        places = [
            box.move(
                x - box.centerx + right * (far + box.w // 2),
                y - box.centery + down * (far + box.h // 2),
            ).clamp(canvas.layout.arena)
            for far in DISTANCES
            for right, down in DIRECTIONS
        ]
        place = min(places, key=lambda place: len(place.collidelistall(taken)))
        edge = pygame.Vector2(Rect(x, y, 0, 0).clamp(place).topleft) * unit
        tip = pygame.Vector2(field.pixel(spot))
        if board.near(spot, 1).any():  # stop short of the marker
            tip.move_towards_ip(edge, CLEARANCE * field.zoom)
        else:
            pygame.draw.circle(canvas.surface, theme.now.chosen, tip, 2 * unit)
        pygame.draw.line(canvas.surface, theme.now.chosen, tip, edge, unit)
        chrome.draw_tag(canvas, _(text), place.topleft, theme.now.chosen)
        taken += [place] * len(taken)  # hiding a name is worse than hiding any number of points


def _draw_rule(canvas: Canvas, ends: Floats) -> None:
    """A line with an arrowhead at each end."""
    field, ink = canvas.layout.field, theme.now.chosen
    pixels = (ends - CENTRE) * (field.zoom, -field.zoom) + field.rect.center
    first, second = map(pygame.Vector2, pixels.tolist())
    with canvas.within_field():
        pygame.draw.line(canvas.surface, ink, first, second, canvas.unit)
        for tip, other in ((first, second), (second, first)):
            back = tip.move_towards(other, 6 * canvas.unit) - tip
            pygame.draw.polygon(
                canvas.surface, ink, [tip, tip + back.rotate(25), tip + back.rotate(-25)]
            )
