"""A fit as a picture, whatever its task."""

import numpy as np
import pygame

from game.sandbox.board import HEIGHT, Board, grid_points
from game.sandbox.learner import Pair
from game.sandbox.problem import Fit, Problem
from game.svm import Machine, Novelty, Regression
from game.svm.types import Floats, Ints
from game.ui.field import markers
from game.ui.field.contours import Ink, contour
from game.ui.field.region_map import (
    ONE_COLOUR,
    Ballot,
    RegionMap,
    ballots_of,
    count_votes,
    decision_field,
    line_width,
    paint,
    paint_votes,
    pixel_axes,
)
from game.ui.kit import theme
from game.ui.kit.layout import Field, Size

THINNEST_TUBE = 0.01  # dots


class Painter:
    """Remembers each machine's ballot, since an edit leaves most pairs of classes untouched."""

    def __init__(self) -> None:
        self._ballots: dict[tuple[Machine, Size, theme.Theme], Ballot] = {}

    def paint(self, fit: Fit, size: Size, duel: Pair | None = None) -> RegionMap:
        """`duel` picks one machine out of several."""
        if isinstance(fit.model, Regression):
            return _paint_tube(fit, size)
        if isinstance(fit.model, Novelty):
            # f has no set scale here, so the middle of the points gets the full tint.
            depth = max(float(np.median(np.abs(fit.model.fitted))), 1e-3 * abs(fit.model.bias))
            field = decision_field(fit.model, size)
            field *= 1 / max(depth, 1e-9)
            return paint(field, (None, ONE_COLOUR), margins=False)
        if pair := fit.sole_pair(duel):
            return paint(decision_field(fit.machines[pair], size), pair)
        keys = {pair: (machine, size, theme.now) for pair, machine in fit.machines.items()}
        self._ballots = {
            key: self._ballots.get(key) or Ballot.of(decision_field(key[0], size))
            for key in keys.values()
        }
        return paint_votes({pair: self._ballots[key] for pair, key in keys.items()})


def boundary(fit: Fit, size: Size, weight: float = 1.0) -> list[Ink]:
    """The borders between the classes, the edge of the normal region, or the curve."""
    if isinstance(fit.model, Regression):
        return list(contour(_above_curve(fit, size), 0.0, weight * line_width(size)))
    return list(count_votes(ballots_of(fit.field(*pixel_axes(size)), weight))[1])


def shown_labels(problem: Problem) -> Ints:
    """The colour of each point, which matters only when classifying."""
    labels = problem.board.labels
    return labels if problem.task.has_classes else np.full(len(labels), ONE_COLOUR)


def picture(fit: Fit, size: Size) -> pygame.Surface:
    """The map with the points on it."""
    regions, marks = Painter().paint(fit, size), markers.marks_of(fit.model)
    return with_points(regions, fit.problem.board, marks, shown_labels(fit.problem))


def with_points(
    regions: RegionMap, board: Board, marks: Ints | None = None, labels: Ints | None = None
) -> pygame.Surface:
    image = pygame.Surface(regions.indices.shape[::-1], depth=32)
    image.blit(regions.surface(), (0, 0))
    labels = board.labels if labels is None else labels
    markers.draw_points(image, Field(image.get_rect()), board.points, labels, marks)
    return image


def _above_curve(fit: Fit, size: Size) -> Floats:
    """How many dots each pixel is above the curve."""
    xs, ys = pixel_axes(size)
    heights = fit.predict(grid_points(xs, np.zeros(1))).clip(-10 * HEIGHT, 10 * HEIGHT)
    above: Floats = np.subtract.outer(ys.astype(np.float32), heights.astype(np.float32))
    return above


def _paint_tube(fit: Fit, size: Size) -> RegionMap:
    """The tube is to the curve what the margin is to a boundary."""
    field = _above_curve(fit, size)
    field += 1e-4  # an exact zero would mean that nothing reaches the pixel
    field *= 1 / max(fit.problem.settings.epsilon, THINNEST_TUBE)
    return paint(field, "tube")
