"""Stratified cross-validation: accuracy on points that the model was not shown."""

from collections.abc import Sequence

import numpy as np

from game.jobs.work import Work, part
from game.svm.classifier import Model, Solver
from game.svm.kernels import Kernel
from game.svm.types import Floats, Ints


def stratified_folds(labels: Ints, folds: int = 5, seed: int = 0) -> Ints:
    """A fold number for each point, with each class shared out as evenly as it can be."""
    if folds < 2:
        raise ValueError(f"Cross-validation needs at least 2 folds, not {folds}.")
    counts = np.unique(labels, return_counts=True)[1]
    fewest = int(counts.min()) if len(counts) else 0
    if fewest < folds:
        raise ValueError(
            f"Cross-validation needs at least {folds} points of each class, "
            f"and one class has {fewest}."
        )
    shuffled = np.random.default_rng(seed).permutation(len(labels))
    dealt = shuffled[np.argsort(labels[shuffled], kind="stable")]
    numbers = np.empty(len(labels), dtype=np.intp)
    numbers[dealt] = np.arange(len(labels)) % folds
    return numbers


def cross_validate(
    points: Floats,
    labels: Ints,
    kernel: Kernel,
    c: float,
    folds: Ints,
    starts: Sequence[Model] | None = None,
) -> Work[tuple[float, list[Model]]]:
    """The mean of the folds' accuracies, and their models, which can start the next call."""
    fold_count = int(folds.max()) + 1
    models: list[Model] = []
    accuracies = []
    for fold in range(fold_count):
        unseen = folds == fold
        start = starts[fold] if starts else None
        solver = Solver(points[~unseen], labels[~unseen], kernel, c, start)
        models.append((yield from part(solver.run(), fold, fold_count)))
        accuracies.append(models[-1].accuracy(points[unseen], labels[unseen]))
        yield (fold + 1) / fold_count
    return float(np.mean(accuracies)), models
