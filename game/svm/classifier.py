"""Classification, one against one: a machine for each pair of classes, and a vote."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from game.jobs.cores import spread
from game.jobs.work import Work, finish
from game.svm.inputs import Labels, as_cost, as_labels, as_points, require_points
from game.svm.kernels import Kernel
from game.svm.machine import TOLERANCE, Machine, Setup
from game.svm.solver import DualSolver
from game.svm.tempering import tempered
from game.svm.types import Floats, Ints, Mask
from game.svm.warm import Start

MOST_CLASSES = 10

Pair = tuple[int, int]  # two positions in `classes`, the lower first
ClassWeight = str | Mapping[Any, float] | None


@dataclass(frozen=True, eq=False)
class Model:
    points: Floats
    labels: Labels
    classes: Labels  # sorted
    kernel: Kernel
    c: float
    machines: dict[Pair, Machine]  # a positive f is a vote for the pair's second class
    members: dict[Pair, Ints]  # which of `points` each machine holds

    @cached_property
    def support(self) -> Ints:
        """Indices of the points that are support vectors of any machine."""
        return np.flatnonzero(self._in_any_pair("support"))

    @cached_property
    def at_bound(self) -> Mask:
        return self._in_any_pair("at_bound")

    @property
    def converged(self) -> bool:
        return all(machine.converged for machine in self.machines.values())

    @cached_property
    def predicted(self) -> Labels:
        """The class given to each of `points`."""
        if len(self.classes) == 2:
            return self.classes[(self.fitted > 0).astype(np.intp)]
        return self.predict(self.points)

    @cached_property
    def train_accuracy(self) -> float:
        return float(np.mean(self.predicted == self.labels))

    def votes(self, points: ArrayLike) -> Ints:
        """How many machines vote for each class, with shape (points, classes)."""
        places = as_points(points)
        votes = np.zeros((len(self.classes), len(places)), dtype=np.intp)
        for (first, second), machine in self.machines.items():
            positive = machine.decision(places) > 0
            votes[first] += ~positive
            votes[second] += positive
        return votes.T

    def predict(self, points: ArrayLike) -> Labels:
        """The class with most votes. As in LIBSVM, a tie goes to the one that comes first."""
        winners: Labels = self.classes[self.votes(points).argmax(axis=1)]
        return winners

    def accuracy(self, points: ArrayLike, labels: ArrayLike) -> float:
        predicted = self.predict(points)
        truth = as_labels(labels, len(predicted))
        if (truth.dtype.kind in "US") != (predicted.dtype.kind in "US"):
            raise ValueError(f"labels must be of the same kind as the classes, {self.classes}")
        return float(np.mean(predicted == truth))

    def _in_any_pair(self, name: str) -> Mask:
        marked = np.zeros(len(self.points), dtype=bool)
        for pair, machine in self.machines.items():
            marked[self.members[pair][getattr(machine, name)]] = True
        return marked

    # Two classes have one machine, and the model answers for it.

    @property
    def machine(self) -> Machine:
        if len(self.classes) > 2:
            raise ValueError(
                f"this needs two classes, and the model has {len(self.classes)}: "
                "use predict, votes or one of its machines"
            )
        return self.machines[0, 1]

    @property
    def alpha(self) -> Floats:
        return self.machine.alpha

    @property
    def weights(self) -> Floats:
        return self.machine.weights

    @property
    def bias(self) -> float:
        return self.machine.bias

    @property
    def fitted(self) -> Floats:
        return self.machine.fitted

    @property
    def objective(self) -> float:
        return self.machine.objective

    def decision(self, points: ArrayLike) -> Floats:
        """f at each point; positive is `classes[1]`."""
        return self.machine.decision(points)

    def grid_factors(self, xs: ArrayLike, ys: ArrayLike) -> tuple[Floats, Floats]:
        return self.machine.grid_factors(xs, ys)

    def decision_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        return self.machine.decision_grid(xs, ys)

    def pulls(self, point: tuple[float, float]) -> Floats:
        return self.machine.pulls(point)


class Solver:
    """`train`, in a form that can be paused."""

    def __init__(
        self,
        points: ArrayLike,
        labels: ArrayLike,
        kernel: Kernel,
        c: float,
        start: object = None,
        *,
        class_weight: ClassWeight = None,
        step_limit: int | None = None,
        tolerance: float = TOLERANCE,
    ) -> None:
        self.points, self.kernel, self.c = as_points(points), kernel, as_cost(c)
        self.labels = as_labels(labels, len(self.points))
        self.classes, numbers = _classes_of(self.labels)
        costs = self.c * _class_weights(class_weight, self.classes, numbers)
        names, earlier = self.classes.tolist(), _machines_by_name(start)
        self.members: dict[Pair, Ints] = {}
        self.duals: dict[Pair, DualSolver] = {}
        for pair in combinations(range(len(names)), 2):
            members = np.flatnonzero((numbers == pair[0]) | (numbers == pair[1]))
            signs = np.where(numbers[members] == pair[1], 1.0, -1.0)
            limits = signs * costs[numbers[members]]
            low, high = np.minimum(limits, 0.0), np.maximum(limits, 0.0)
            points = self.points[members]
            basis = tempered(kernel, points, max(costs[pair[0]], costs[pair[1]]))
            setup = Setup(points, kernel, basis, signs, low, high, tolerance=tolerance)
            old = earlier.get((names[pair[0]], names[pair[1]]))
            self.members[pair] = members
            self.duals[pair] = DualSolver(setup, Start(old) if old else None, step_limit)

    @property
    def steps(self) -> int:
        return sum(dual.steps for dual in self.duals.values())

    def run(self) -> Work[Model]:
        """Learn, yielding the progress wherever the fit may be paused."""
        works = [dual.run() for dual in self.duals.values()]
        yield from spread(works) if len(works) > 1 else works[0]
        return self.model()

    def raise_cost(self, c: float) -> None:
        """Make the next `run` go on to a higher C, with the kernel values found so far."""
        for dual in self.duals.values():
            dual.widen(c / self.c, keep_matrix=len(self.duals) <= 3)  # 45 would fill the memory
        self.c = c

    def pairs(self) -> Iterator[tuple[int, int, float, float]]:
        """Learn the first two classes by pair steps alone: see `DualSolver.pairs`."""
        return self.duals[0, 1].pairs()

    def model(self) -> Model:
        """The fit so far."""
        machines = {pair: dual.machine() for pair, dual in self.duals.items()}
        return Model(
            self.points, self.labels, self.classes, self.kernel, self.c, machines, self.members
        )


def _classes_of(labels: Labels) -> tuple[Labels, Ints]:
    """The classes, sorted, and each label's position among them."""
    require_points(len(labels))
    classes = np.unique(labels)
    if len(classes) == 1:
        raise ValueError("learning needs points of both classes, and there is only one")
    if len(classes) > MOST_CLASSES:
        raise ValueError(f"labels must be of at most {MOST_CLASSES} classes, not {len(classes)}")
    return classes, np.searchsorted(classes, labels)


def _class_weights(class_weight: ClassWeight, classes: Labels, numbers: Ints) -> Floats:
    """What C is multiplied by, for each class."""
    if class_weight is None or class_weight == "equal":
        return np.ones(len(classes))
    if class_weight == "balanced":
        return len(numbers) / (len(classes) * np.bincount(numbers))
    if not isinstance(class_weight, Mapping):
        raise ValueError(
            f'class_weight must be None, "balanced" or {{label: weight}}, not {class_weight!r}'
        )
    names = classes.tolist()
    if strangers := [label for label in class_weight if label not in names]:
        raise ValueError(f"class_weight names {strangers[0]!r}, which no point has as its label")
    return np.array([as_cost(class_weight.get(name, 1), "a class's weight") for name in names])


def _machines_by_name(start: object) -> dict[tuple[Any, Any], Machine]:
    if not isinstance(start, Model):
        return {}
    names = start.classes.tolist()
    return {(names[i], names[j]): machine for (i, j), machine in start.machines.items()}


def train(
    points: ArrayLike,
    labels: ArrayLike,
    kernel: Kernel,
    c: float = 10.0,
    start: object = None,
    *,
    class_weight: ClassWeight = None,
    step_limit: int | None = None,
) -> Model:
    """Fit an SVM to points (n, 2) of 2 to 10 classes. `start`, any earlier model, saves time.

    A fit that reaches its limit of steps comes back with `converged` false.
    """
    return finish(
        Solver(
            points, labels, kernel, c, start, class_weight=class_weight, step_limit=step_limit
        ).run()
    )
