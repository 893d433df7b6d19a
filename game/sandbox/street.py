"""The primal problem's sums: slack, the objective's two parts, and the street along a line."""

import math
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from game.sandbox.board import CENTRE, UNIT, Spot
from game.sandbox.landscape import Survey
from game.svm import Linear, Machine
from game.svm.types import Floats, Ints

EDGE_COLUMNS = 240  # of the grid on which a curved margin's edge is found
MOST_EDGE_SPOTS = 2000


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

    def slack_ends(self, which: Ints) -> Floats:
        """Where each of these points would have no slack: the nearest spot on its margin's edge.

        NaN where the field has no such edge.
        """
        points, sides = self.machine.points[which], self.machine.setup.targets[which]
        ends = np.full(points.shape, np.nan)
        if self.street:
            return self.street.onto(points, sides) if self.street.width < math.inf else ends
        survey = Survey.of(self.machine, EDGE_COLUMNS)
        for side in (-1, 1):
            edge, own = survey.crossings(side), sides == side
            if len(edge := edge[:: 1 + len(edge) // MOST_EDGE_SPOTS]):
                ends[own] = edge[((edge**2).sum(axis=1) - 2 * points[own] @ edge.T).argmin(axis=1)]
        return ends


def account_of(machine: Machine) -> Account:
    """The SVM's own."""
    margins = machine.setup.targets * machine.fitted
    slack = np.maximum(1 - margins, 0)
    if machine.converged:
        # Only a point at its bound has slack. The rest is the solver's tolerance, which a
        # large C would blow up.
        slack[~machine.at_bound] = 0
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
