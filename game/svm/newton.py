"""Newton steps: the short cut taken when pair steps crawl.

A pair step knocks every other free point off the margin, and later steps must put them back.
Here one point moves and all the points on the margin move with it, just so that they stay
there. It ends by joining them or reaching its bound; a margin point that reaches a bound on
the way drops out. This is an active-set method. It keeps only feasible improvements, and SMO
still judges convergence.
"""

from collections.abc import Iterator

import numpy as np

from game.svm.smo import Dual
from game.svm.tableau import Tableau
from game.svm.types import Floats

MOST_PIVOTS = 600  # rounding builds up in a tableau, so after these a fresh one is made
TINY = 1e-100


def newton_steps(dual: Dual, kernel: Floats, tolerance: float) -> Iterator[None]:
    """Improve `dual` towards a gap within tolerance. Yields wherever it may be paused."""
    free = np.flatnonzero(dual.free())
    if len(free) == 0:
        free = np.array([dual.rising().argmax()])
    walk = _Walk(dual, Tableau(kernel, free))
    yield from walk.settle()
    yield from walk.admit(tolerance / 2)

    weights = dual.snapped(walk.weights)
    # Rounding must not unbalance Σw: the point furthest from its bounds absorbs the drift.
    room = np.minimum(dual.high - weights, weights - dual.low)
    drift, roomiest = float((weights - dual.weights).sum()), room.argmax()
    if abs(drift) + dual.residue() < room[roomiest]:
        weights[roomiest] -= drift
    elif abs(drift) > 1e-12 * np.abs(weights).sum():
        return
    move = weights - dual.weights
    pull = kernel @ move
    if move @ (dual.residuals - pull / 2) > 0:
        dual.weights[:] = weights
        dual.residuals -= pull


class _Walk:
    """Trial weights, and each point's error: its residual less the bias."""

    def __init__(self, dual: Dual, tableau: Tableau) -> None:
        self.weights, self.low, self.high = dual.weights.copy(), dual.low, dual.high
        self.errors = dual.residuals - dual.residuals[tableau.held > 0].mean()
        self.tableau = tableau

    def settle(self) -> Iterator[None]:
        """Bring the held points onto the margin, dropping those that reach a bound first."""
        tableau = self.tableau
        response = tableau.response(-self.errors * tableau.held)
        while tableau.count > 1:
            moves = response * tableau.held
            blocker, share = self._first_bound(moves)
            share = min(share, 1.0)
            self.weights += share * moves
            self.errors += share * (response - moves - self.errors * tableau.held)
            if share == 1.0:
                return
            self._pin(blocker, moves[blocker])
            column = tableau.column(blocker)
            # What is left of the step, now that the blocker cannot move.
            response *= 1 - share
            correction = response[blocker] / column[blocker]
            response -= correction * column
            response[blocker] = -correction - self.errors[blocker]
            tableau.swap(blocker, column)
            yield
        self.errors -= self.errors @ tableau.held

    def admit(self, tolerance: float) -> Iterator[None]:
        """Move the worst offender, again and again, keeping the held points on the margin."""
        tableau, weights, errors = self.tableau, self.weights, self.errors
        low, high, held = self.low, self.high, self.tableau.held
        can_rise = (weights < high) * (1 - held)
        can_fall = (weights > low) * (held - 1)
        for _ in range(MOST_PIVOTS):
            offence = np.maximum(errors * can_rise, errors * can_fall)
            j = int(offence.argmax())
            if offence[j] <= tolerance:
                return
            column = tableau.column(j)
            rises = errors[j] > 0
            response = -column if rises else column
            moves = response * held
            blocker, blocked = self._first_bound(moves)
            room = high[j] - weights[j] if rises else weights[j] - low[j]
            ideal = offence[j] / max(column[j], TINY)
            step = min(ideal, room, blocked)
            moves *= step
            weights += moves
            errors += step * response - moves
            weights[j] += step if rises else -step
            if step == room:
                weights[j] = high[j] if rises else low[j]
            elif step == ideal or tableau.count == 1:
                if column[j] < tableau.least_curvature:
                    return
                tableau.swap(j, column)
            if step == blocked and step != room:
                self._pin(blocker, response[blocker])
                tableau.swap(blocker, tableau.column(blocker))
                if tableau.count == 1:
                    errors -= errors @ held
            for point in (j, blocker):
                can_rise[point] = not held[point] and weights[point] < high[point]
                can_fall[point] = -1.0 if not held[point] and weights[point] > low[point] else 0.0
            yield

    def _first_bound(self, moves: Floats) -> tuple[int, float]:
        """Which point reaches a bound first along `moves`, and after what multiple of them."""
        urgency = np.maximum(
            moves / np.maximum(self.high - self.weights, TINY),
            moves / np.minimum(self.low - self.weights, -TINY),
        )
        first = int(urgency.argmax())
        return first, 1 / max(float(urgency[first]), TINY)

    def _pin(self, point: int, direction: float) -> None:
        self.weights[point] = self.high[point] if direction > 0 else self.low[point]
