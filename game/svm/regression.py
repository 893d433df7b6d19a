"""ε-regression: the flattest curve y(x) whose tube, ε each way, holds the points."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from game.jobs.work import Work, finish
from game.svm.inputs import as_cost, as_values, require_points
from game.svm.kernels import DotProductKernel, Kernel
from game.svm.machine import TOLERANCE, Machine, Setup
from game.svm.solver import DualSolver
from game.svm.tempering import tempered
from game.svm.types import Floats, Ints, Mask
from game.svm.warm import Start, twins


@dataclass(frozen=True, eq=False)
class Regression:
    xs: Floats
    ys: Floats
    kernel: Kernel
    c: float
    epsilon: float
    machine: Machine  # holds each point twice: first to pull the curve up, then to pull it down

    @cached_property
    def _signed(self) -> Floats:
        return np.asarray(self.machine.signed.reshape(2, -1).sum(axis=0))

    @cached_property
    def support(self) -> Ints:
        """Indices of the support vectors, which lie on the tube or outside it."""
        return np.flatnonzero(self._signed)

    @cached_property
    def weights(self) -> Floats:
        """The signed weight of each support vector."""
        owners = self.machine.support % len(self.xs)
        weights = np.bincount(owners, self.machine.weights, len(self.xs))
        return weights[self.support].astype(np.float64)

    @cached_property
    def at_bound(self) -> Mask:
        return np.asarray(np.abs(self._signed) >= self.machine.setup.high[0])

    @property
    def bias(self) -> float:
        return self.machine.bias

    @property
    def fitted(self) -> Floats:
        """The curve at each of `xs`."""
        return self.machine.fitted[: len(self.xs)]

    @property
    def converged(self) -> bool:
        return self.machine.converged

    def predict(self, xs: ArrayLike) -> Floats:
        return self.machine.decision(_on_a_line(as_values(xs, "xs"), self.kernel))


class RegressionSolver:
    """`train_regression`, in a form that can be paused."""

    def __init__(
        self,
        xs: ArrayLike,
        ys: ArrayLike,
        kernel: Kernel,
        c: float,
        epsilon: float,
        start: object = None,
        *,
        tolerance: float = TOLERANCE,
    ) -> None:
        self.xs, self.ys = as_values(xs, "xs"), as_values(ys, "ys")
        if len(self.xs) != len(self.ys):
            raise ValueError(f"{len(self.xs)} xs need {len(self.xs)} ys, not {len(self.ys)}")
        require_points(count := len(self.xs))
        if not 0 <= epsilon <= 1e100:
            raise ValueError(f"epsilon must be a finite number, 0 or more, not {epsilon}")
        self.kernel, self.c, self.epsilon = kernel, as_cost(c), float(epsilon)
        # The gap is in the units of y, so it follows them where they are small or very large.
        span = float(np.ptp(np.quantile(self.ys, [0.1, 0.9]))) or 1.0
        scale = max(min(1.0, span), span * 1e-6)
        points, high = _on_a_line(np.tile(self.xs, 2), kernel), np.repeat([self.c, 0.0], count)
        targets = np.concatenate([self.ys - self.epsilon, self.ys + self.epsilon])
        basis = tempered(kernel, points, self.c / scale)
        setup = Setup(points, kernel, basis, targets, high - self.c, high, 0.0, tolerance * scale)
        self.dual = DualSolver(setup, self._start(start))

    def run(self) -> Work[Regression]:
        yield from self.dual.run()
        return self.model()

    def raise_cost(self, c: float) -> None:
        """Make the next `run` go on to a higher C, with the kernel values found so far."""
        self.dual.widen(c / self.c)
        self.c = c

    def model(self) -> Regression:
        """The fit so far."""
        return Regression(self.xs, self.ys, self.kernel, self.c, self.epsilon, self.dual.machine())

    def _start(self, old: object) -> Start | None:
        if not isinstance(old, Regression):
            return None
        now, then = np.column_stack([self.xs, self.ys]), np.column_stack([old.xs, old.ys])
        upper = twins(now, np.zeros(len(now)), then, np.zeros(len(then)))
        return Start(old.machine, np.append(upper, np.where(upper < 0, -1, upper + len(then))))


def _on_a_line(xs: Floats, kernel: Kernel) -> Floats:
    """Points whose second coordinate means nothing to the kernel."""
    level = kernel.centre[1] if isinstance(kernel, DotProductKernel) else 0.0
    return np.column_stack([xs, np.full(len(xs), float(level))])


def train_regression(
    xs: ArrayLike,
    ys: ArrayLike,
    kernel: Kernel,
    c: float = 10.0,
    epsilon: float = 0.1,
    start: object = None,
) -> Regression:
    """Fit a curve to `xs` and `ys`, both (n,). Errors within `epsilon` cost nothing."""
    return finish(RegressionSolver(xs, ys, kernel, c, epsilon, start).run())
