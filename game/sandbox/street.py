"""The primal problem's sums: slack, the objective's two parts, and the street along a line."""

import math
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from game.sandbox.board import CENTRE, UNIT, Spot
from game.svm import TOLERANCE, Linear, Machine
from game.svm.types import Floats, Ints

WIDEST = 2000.0  # dots
STUB = (3.5, 14.0)  # dots: to clear the point's marker, and for each 1 of slack


class Role(Enum):
    CLEAR = auto()
    ON_EDGE = auto()
    INSIDE = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Street:
    """The line w·u + b = 0 and its margin, where u = (dots − CENTRE) / UNIT."""

    w: Floats
    b: float

    @property
    def width(self) -> float:
        """From edge to edge, in dots."""
        length = math.hypot(*self.w)
        return 2 * UNIT / length if length > 1e-9 else math.inf

    def decision(self, dots: Floats) -> Floats:
        return np.asarray((dots - CENTRE) / UNIT @ self.w + self.b)

    def onto(self, dots: Floats, level: Floats | float) -> Floats:
        """The nearest spots at which f is `level`."""
        steps = (level - self.decision(dots)) * UNIT / (self.w @ self.w)
        return np.asarray(dots + np.outer(steps, self.w))


@dataclass(frozen=True, eq=False)
class Account:
    """What a boundary costs on one machine's points: ½|w|² + Σ Cᵢ·slackᵢ."""

    machine: Machine
    margins: Floats  # y·f for each point
    slack: Floats
    narrowness: float  # ½|w|²
    penalty: float  # Σ Cᵢ·slackᵢ
    street: Street | None  # None if the boundary is not a line

    @property
    def objective(self) -> float:
        return self.narrowness + self.penalty

    @property
    def offenders(self) -> Ints:
        return np.flatnonzero(self.slack)

    def role(self, index: int) -> Role:
        if self.slack[index] > 0:
            return Role.WRONG if self.slack[index] > 1 else Role.INSIDE
        return Role.ON_EDGE if self.machine.alpha[index] > 0 else Role.CLEAR

    @property
    def has_edges(self) -> bool:
        """Whether the margin is a street whose edges are within reach of the field."""
        return self.street is not None and self.street.width < WIDEST

    def slack_lines(self, which: Ints) -> Floats:
        """A line for each of these points, indexed [point, end, xy].

        On a street it runs to the point's own edge. A curved margin may have no edge near by, so
        there it only heads the right way, and is as long as the slack.
        """
        points, sides = self.machine.points[which], self.machine.setup.targets[which]
        if self.street and self.has_edges:
            return np.stack([points, self.street.onto(points, sides)], axis=1)
        f = self.machine.decision
        slopes = [sides * (f(points + step) - f(points - step)) for step in np.eye(2) / 100]
        angles = np.where(np.hypot(*slopes) > 1e-9, np.arctan2(slopes[1], slopes[0]), np.pi / 2)
        lengths = STUB[0] + STUB[1] * np.outer(self.slack[which], (0, 1))
        ahead = np.column_stack([np.cos(angles), np.sin(angles)])
        return np.asarray(points[:, None] + lengths[..., None] * ahead[:, None])


def account_of(machine: Machine) -> Account:
    """The SVM's own."""
    margins = machine.setup.targets * machine.fitted
    slack = np.maximum(1 - margins, 0)
    if machine.converged:
        # Only a point at its bound has slack. The rest is the solver's tolerance, which a
        # large C would blow up.
        slack[~machine.at_bound | (slack < TOLERANCE)] = 0
    narrowness = max(float(machine.signed @ (machine.fitted - machine.bias)) / 2, 0.0)
    penalty = float(_costs(machine) @ slack)
    if machine.converged:
        # The dual objective is the same total, and no line's is lower. The larger part takes
        # up the tolerance between them.
        if penalty > narrowness:
            penalty = machine.objective - narrowness
        else:
            narrowness = machine.objective - penalty
    street = None
    if isinstance(machine.kernel, Linear):
        street = Street(machine.signed @ ((machine.points - CENTRE) / UNIT), machine.bias)
    return Account(machine, margins, slack, narrowness, penalty, street)


def account_of_line(machine: Machine, start: Spot, end: Spot) -> Account:
    """A line through two different spots, with the sides and the width that suit it best."""
    normal = np.array([start[1] - end[1], end[0] - start[0]]) / math.dist(start, end)
    offset = -float(normal @ np.subtract(start, CENTRE)) / UNIT
    distances = machine.setup.targets * Street(normal, offset).decision(machine.points)
    costs = _costs(machine)
    side = 1.0 if costs @ distances >= 0 else -1.0
    scale = side * _best_length(side * distances, costs)
    slack = np.maximum(1 - scale * distances, 0)
    slack[slack < 1e-12] = 0
    street = Street(scale * normal, scale * offset)
    return Account(machine, scale * distances, slack, scale**2 / 2, float(costs @ slack), street)


def _best_length(distances: Floats, costs: Floats) -> float:
    """The s ≥ 0 with the least ½s² + Σ Cᵢ·max(0, 1 − s·distanceᵢ).

    Its slope is s less the offenders' Σ Cᵢ·distanceᵢ, and they drop out farthest first.
    """
    order = np.argsort(-distances)[: np.count_nonzero(distances > 0)]
    pushes = costs @ distances - np.append(0, np.cumsum(costs[order] * distances[order]))
    return float(np.minimum(pushes, np.append(1 / distances[order], np.inf)).max(initial=0))


def _costs(machine: Machine) -> Floats:
    """Each point's C, with its class's weight."""
    return machine.setup.high - machine.setup.low
