"""Folds for cross-validation, which scores a model on points that it was not shown."""

import numpy as np

from game.svm.types import Ints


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
