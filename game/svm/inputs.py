"""Checks on what callers pass in. Each gives back a private copy."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.svm.types import Floats

Labels = NDArray[Any]


def as_points(points: ArrayLike) -> Floats:
    """Finite coordinates, with shape (n, 2)."""
    array = np.array(points, dtype=np.float64, order="C")
    if array.size == 0:
        return array.reshape(0, 2)
    if array.ndim != 2 or array.shape[1] != 2:
        raise ValueError(f"points must have shape (n, 2), not {array.shape}")
    return _finite(array, "points")


def as_values(values: ArrayLike, name: str) -> Floats:
    """Finite numbers, with shape (n,)."""
    array = _flat(np.array(values, dtype=np.float64, ndmin=1))
    if array.ndim != 1:
        raise ValueError(f"{name} must have shape (n,), not {array.shape}")
    return _finite(array, name)


def as_labels(labels: ArrayLike, count: int) -> Labels:
    """One label of any kind for each of `count` points."""
    array = _flat(np.array(labels))
    if array.shape != (count,):
        raise ValueError(f"{count} points need {count} labels, not an array of shape {array.shape}")
    if array.dtype == object:
        if any(label is None or label != label for label in array):
            raise ValueError("labels must be given for every point: found None or NaN")
        return np.array(array.tolist())
    return _finite(array, "labels") if array.dtype.kind == "f" else array


def as_cost(c: float, name: str = "c") -> float:
    if not 1e-100 <= c <= 1e100:
        raise ValueError(f"{name} must be a positive, finite number, not {c}")
    return float(c)


def require_points(count: int) -> None:
    if count == 0:
        raise ValueError("there are no points to learn from")


def _flat(array: NDArray[Any]) -> NDArray[Any]:
    """A table's single column, shaped (n, 1), as (n,)."""
    return array[:, 0] if array.shape[1:] == (1,) else array


def _finite(array: Floats, name: str) -> Floats:
    if not np.isfinite(array).all():
        raise ValueError(f"{name} must be finite: found NaN or infinity")
    return array
