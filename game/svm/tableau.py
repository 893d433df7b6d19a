"""The linear algebra behind Newton steps: the kernel matrix, swept on the held points.

A held point is kept on the margin, so its weight follows from the others'. With H the held
points, bordered by the constraint Σw = 0, and N the rest, the tableau is

    [ −A_HH⁻¹        A_HH⁻¹·A_HN             ]
    [ A_NH·A_HH⁻¹    A_NN − A_NH·A_HH⁻¹·A_HN ]

Lower the weight of a point in N by one, or raise the error of a point in H by one, and its
column says how the held weights and the other points' errors respond. Holding or releasing a
point changes the tableau by rank one (Goodnight's sweep operator).
"""

import numpy as np

from game.svm.types import Floats, Ints

BATCH = 48  # rank-one changes are put off, then applied as one matrix product
INDEPENDENT = 1e-7  # the least curvature, as a share of the kernel's scale, to start out held


class Tableau:
    def __init__(self, kernel: Floats, free: Ints) -> None:
        size = len(kernel)
        scale = float(kernel.diagonal().max()) or 1.0
        self.least_curvature = 1e-13 * scale
        held = _independent(kernel, free, scale)
        self.count = len(held)
        self.held = np.zeros(size)
        self.held[held] = 1.0

        others = np.flatnonzero(self.held == 0)
        rows = np.ones((self.count + 1, size))
        rows[:-1] = kernel[held]
        system = np.ones((self.count + 1, self.count + 1))
        system[:, :-1] = rows[:, held]
        system[-1, -1] = 0.0
        coupling = rows[:, others]
        # Solving for the coupling is far more accurate than multiplying by the inverse.
        sides = np.zeros((self.count + 1, size))
        sides[:, others] = coupling
        sides[np.arange(self.count), held] = -1.0
        solved = np.linalg.solve(system, sides)
        self._table = np.empty((size, size))
        self._table[held] = solved[:-1]
        remainder = kernel[others] - coupling.T @ solved
        remainder[:, held] = solved[:-1, others].T
        self._table[others] = remainder

        self._columns, self._scaled = np.empty((2, BATCH, size))
        self._pending = 0

    def column(self, point: int) -> Floats:
        waiting = self._pending
        return np.asarray(
            self._table[point] - self._scaled[:waiting, point] @ self._columns[:waiting]
        )

    def response(self, inputs: Floats) -> Floats:
        self._catch_up()
        return self._table @ inputs

    def swap(self, point: int, column: Floats) -> None:
        """Hold a point that was not held, or release one that was. `column` is its column."""
        if self._pending == BATCH:
            self._catch_up()
        pivot, releasing = column[point], bool(self.held[point])
        scaled = column / pivot
        self._columns[self._pending], self._scaled[self._pending] = column, scaled
        self._pending += 1
        self._columns[: self._pending, point] = self._scaled[: self._pending, point] = 0.0
        self._table[point] = self._table[:, point] = -scaled if releasing else scaled
        self._table[point, point] = -1 / pivot
        self.held[point] = not releasing
        self.count += -1 if releasing else 1

    def _catch_up(self) -> None:
        if self._pending:
            self._table -= self._scaled[: self._pending].T @ self._columns[: self._pending]
            self._pending = 0


def _independent(kernel: Floats, free: Ints, scale: float) -> Ints:
    """The free points, less those that the ones before them already pin down."""
    # Adding a constant is harmless under Σw = 0, and makes a linear kernel's rank count the bias.
    block = kernel[free][:, free] + scale
    block.flat[:: len(free) + 1] += 1e-12 * scale
    return free[np.linalg.cholesky(block).diagonal() ** 2 > INDEPENDENT * scale]
