"""Novelty detection (Schölkopf and others, 2001): the region that holds most of the points."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from game.jobs.work import Work, finish
from game.svm.inputs import as_points, require_points
from game.svm.kernels import Kernel, embedding_of
from game.svm.machine import TOLERANCE, Machine, Setup
from game.svm.solver import DualSolver
from game.svm.tempering import tempered
from game.svm.types import Ints, Mask
from game.svm.warm import Start


@dataclass(frozen=True, eq=False)
class Novelty(Machine):
    """f is positive inside the normal region."""

    nu: float

    @cached_property
    def outside(self) -> Mask:
        """The training points beyond the boundary: at most a share ν. Those on it are inside."""
        return self.fitted <= 0

    def predict(self, points: ArrayLike) -> Ints:
        """+1 for a normal point and −1 for a novel one."""
        return np.where(self.decision(points) > 0, 1, -1)


class NoveltySolver:
    """`train_one_class`, in a form that can be paused."""

    def __init__(
        self,
        points: ArrayLike,
        kernel: Kernel,
        nu: float,
        start: object = None,
        *,
        tolerance: float = TOLERANCE,
    ) -> None:
        places = as_points(points)
        require_points(count := len(places))
        if not 1e-9 <= nu <= 1:
            raise ValueError(f"nu must be above 0 and at most 1, not {nu}")
        self.nu = float(nu)
        zeros = np.zeros(count)
        # f is of the order of ν, so a small ν needs a finer tolerance.
        tolerance *= min(1.0, 10 * self.nu)
        basis = tempered(kernel, places, None)
        if (seen := embedding_of(basis, places)) and not seen.rate:
            # In large units f is so large that only a relative gap can be closed.
            tolerance = max(tolerance, 1e-11 * nu * count * np.square(seen.places).max())
        setup = Setup(places, kernel, basis, zeros, zeros, zeros + 1, self.nu * count, tolerance)
        self.dual = DualSolver(setup, Start(start) if isinstance(start, Novelty) else None)

    def run(self) -> Work[Novelty]:
        yield from self.dual.run()
        return self.model()

    def model(self) -> Novelty:
        """The fit so far."""
        machine = self.dual.machine()
        if isinstance(machine, Novelty):
            return machine
        # Points on the boundary miss it by up to the tolerance. Take them all in.
        tolerance = machine.setup.tolerance
        lowest = machine.fitted.min(where=~machine.at_bound, initial=tolerance)
        lift = float(np.clip(-lowest, 0.0, tolerance)) + tolerance / 100
        bias, fitted = machine.bias + lift, machine.fitted + lift
        return Novelty(machine.setup, machine.signed, bias, fitted, machine.converged, self.nu)


def train_one_class(
    points: ArrayLike, kernel: Kernel, nu: float = 0.1, start: object = None
) -> Novelty:
    """Find a region that leaves out at most a share `nu` of the points (n, 2)."""
    return finish(NoveltySolver(points, kernel, nu, start).run())
