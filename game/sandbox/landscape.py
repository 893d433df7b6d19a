"""One machine's f as a landscape over the field, whole or built up a bump at a time."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.sandbox.board import HEIGHT, WIDTH
from game.sandbox.grids import quick_field
from game.svm import Machine
from game.svm.types import Floats, Ints

MOST_PICKED = 60  # bumps chosen one by one; the rest follow by size


@dataclass(frozen=True)
class Survey:
    """f at the nodes of a grid that spans the field, indexed [y, x] with y rising."""

    values: Floats

    @staticmethod
    def of(machine: Machine, columns: int) -> "Survey":
        return Survey(quick_field(machine, *nodes(columns)))

    @property
    def pitch(self) -> float:
        """Dots between two nodes."""
        return WIDTH / (int(self.values.shape[1]) - 1)

    def cut(self) -> Floats:
        """The spots where the line f = 0 crosses the grid's own lines."""
        values, columns, found = self.values.ravel(), self.values.shape[1], []
        above = values > 0
        for along, direction in ((1, (1, 0)), (columns, (0, 1))):
            before = np.flatnonzero(above[:-along] != above[along:])
            # An exact zero is where every bump has faded to nothing, not a boundary.
            real = (values[before] != 0) & (values[before + along] != 0)
            before = before[real & ((along > 1) | (before % columns < columns - 1))]
            share = values[before] / (values[before] - values[before + along])
            found.append(
                np.column_stack(np.divmod(before, columns)[::-1]) + np.outer(share, direction)
            )
        return np.asarray(np.concatenate(found) * self.pitch)


def nodes(columns: int) -> tuple[Floats, Floats]:
    """The xs and ys of a square grid with about this many columns, edges included."""
    quarter = max(1, columns // 4)
    return np.linspace(0, WIDTH, 4 * quarter + 1), np.linspace(0, HEIGHT, 3 * quarter + 1)


@lru_cache(maxsize=2)
def bump_order(machine: Machine) -> Ints:
    """The support vectors, each next being the one that brings the sum nearest to the whole.

    Large bumps mostly cancel, so in order of size alone the sum would swing wildly.
    """
    support, weights = machine.support, machine.weights
    points, missing = machine.points[support], machine.fitted[support] - machine.bias
    ranks = np.argsort(np.argsort(-np.abs(weights), kind="stable"))
    for rank in range(-min(len(support), MOST_PICKED), 0):
        best = np.where(ranks < 0, -np.inf, weights * (2 * missing - weights)).argmax()
        ranks[best] = rank
        missing = missing - weights[best] * machine.kernel.matrix(points[[best]], points)[0]
    return support[np.argsort(ranks)]


def built_up(machine: Machine, bumps: float) -> Machine:
    """The bias and the first bumps alone. A fraction is a bump that is still growing."""
    order = bump_order(machine)[: math.ceil(bumps)]
    signed = np.zeros_like(machine.signed)
    signed[order] = machine.signed[order] * np.minimum(bumps - np.arange(len(order)), 1)
    fitted = machine.kernel.sums_at(machine.points)(machine.points[order], signed[order])
    return Machine(machine.setup, signed, machine.bias, fitted + machine.bias, converged=False)
