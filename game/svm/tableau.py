"""The linear algebra behind Newton steps: the kernel matrix, swept on the held points.

A held point is kept on the margin, so its weight follows from the others'. With H the held
points, bordered by the constraint Σw = 0, and N the rest, the tableau is

    [ −A_HH⁻¹        A_HH⁻¹·A_HN             ]
    [ A_NH·A_HH⁻¹    A_NN − A_NH·A_HH⁻¹·A_HN ]

Lower the weight of a point in N by one, or raise the error of a point in H by one, and its
column says how the held weights and the other points' errors respond. Holding or releasing a
point changes the tableau by rank one (Goodnight's sweep operator). Most columns are never
read, so the changes are kept as a list, and a column is worked out when it is asked for.
"""

import numpy as np

from game.svm.types import Floats, Ints

BATCH = 64  # this many swaps are put off, then applied as one matrix product
INDEPENDENT = 1e-7  # the least curvature, as a share of the kernel's scale, to start out held
RIDGE = 1e-12  # likewise a share: it keeps a singular matrix positive through rounding
STRIP = 24  # rows of a triangular system solved at once


class Tableau:
    """The tableau is `_table − _scaled.T @ _columns`, over the first `_pending` rows of those."""

    def __init__(self, kernel: Floats, free: Ints) -> None:
        size = len(kernel)
        scale = float(kernel.diagonal().max()) or 1.0
        self.least_curvature = 1e-13 * scale
        # Adding a constant changes nothing while Σw = 0, and lets the rank count the bias too.
        self._table = kernel + scale
        held, factor = _independent(self._table, free, scale)
        self.count = count = len(held)
        self.held = np.zeros(size)
        self.held[held] = 1.0

        # Sweep all the held points at once through their Cholesky factor, then the constraint.
        sides = np.ones((count, size + 1))
        sides[:, :-1] = self._table[held]
        sides[:, held] = 0.0
        sides[np.arange(count), held] = -1.0
        _solve_lower(factor, sides)
        swept, ones = sides[:, :-1], sides[:, -1].copy()
        constraint = 1 - self.held - ones @ swept
        self._table[held] = self._table[:, held] = 0.0

        self._columns, self._scaled = np.empty((2, count + 1 + BATCH, size))
        self._columns[:count] = self._scaled[:count] = swept
        self._columns[count], self._scaled[count] = constraint, constraint / -(ones @ ones)
        self._pending = count + 1
        self._most_pending = len(self._columns)

    def column(self, point: int) -> Floats:
        pending = self._pending
        changes = self._scaled[:pending, point].dot(self._columns[:pending])
        column: Floats = self._table[point] - changes
        return column

    def response(self, inputs: Floats) -> Floats:
        pending = self._pending
        return self._table @ inputs - (self._scaled[:pending] @ inputs) @ self._columns[:pending]

    def swap(self, point: int, column: Floats) -> None:
        """Hold a point that was not held, or release one that was. `column` is its column."""
        if self._pending == self._most_pending:
            self._table -= self._scaled[: self._pending].T @ self._columns[: self._pending]
            self._pending, self._most_pending = 0, BATCH
        pivot, releasing = column.item(point), bool(self.held[point])
        scaled = column / pivot
        self._columns[self._pending], self._scaled[self._pending] = column, scaled
        self._pending += 1
        self._columns[: self._pending, point] = self._scaled[: self._pending, point] = 0.0
        self._table[point] = self._table[:, point] = -scaled if releasing else scaled
        self._table[point, point] = -1 / pivot
        self.held[point] = not releasing
        self.count += -1 if releasing else 1


def _independent(matrix: Floats, free: Ints, scale: float) -> tuple[Ints, Floats]:
    """The free points, less those that the ones before them pin down, and their Cholesky factor."""
    while True:
        block = matrix.take(free, axis=0).take(free, axis=1)
        block.flat[:: len(free) + 1] += RIDGE * scale
        factor = np.linalg.cholesky(block)
        independent = factor.diagonal() ** 2 > INDEPENDENT * scale
        if independent.all():
            return free, factor
        free = free[independent]


def _solve_lower(factor: Floats, sides: Floats) -> None:
    """Forward substitution, in place. numpy has only a general solver, several times slower."""
    for first in range(0, len(factor), STRIP):
        strip = slice(first, first + STRIP)
        remainder = sides[strip] - factor[strip, :first] @ sides[:first]
        sides[strip] = np.linalg.inv(factor[strip, strip]) @ remainder
