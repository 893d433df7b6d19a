"""Fits a file's own units onto the field."""

import numpy as np

from game.errors import InputError
from game.sandbox.board import HEIGHT, WIDTH, Axes
from game.svm.types import Floats, Ints

SCALES = ("fit", "equal")
FILLED = 0.92  # of the field's width and height, so that no point is cut by the edge
NARROWEST = 1e-100
FINEST_SHARE = 1e-12  # of a value; a finer spread is rounding, and could land off the field
STRAY_SHARE = 0.1  # at most, at each end of an axis
STRAY_GAP = 4  # times the width of all the rest
MISSING_CODES = [10**digits - 1 for digits in range(2, 9)]  # such as -999, for "not measured"


def fit_axes(
    values: Floats, names: tuple[str, str], scale: str | None, labels: Ints | None = None
) -> Axes:
    """Centres the bulk of the points, stretching each axis on its own ("fit") or both alike."""
    if scale not in (None, *SCALES):
        raise InputError(f"--scale is {' or '.join(SCALES)}, not {scale!r}")
    field = np.array([WIDTH, HEIGHT])
    low, high = np.transpose([_extent(axis, labels) for axis in values.T])
    middle = (low + high) / 2
    varies = high - low > NARROWEST
    spans = np.where(
        varies, np.maximum(high - low, FINEST_SHARE * abs(middle)), np.maximum(abs(middle), 1)
    )
    scales = FILLED * field / spans
    if scale == "equal":
        scales[:] = scales[varies].min() if varies.any() else scales.min()
    origin = middle - field / 2 / scales
    return Axes((float(origin[0]), float(origin[1])), (float(scales[0]), float(scales[1])), names)


def _extent(values: Floats, labels: Ints | None) -> tuple[float, float]:
    """The range without strays. A class that lies apart as a whole is no stray."""
    coded = np.isin(abs(values), MISSING_CODES)  # each counts once, however many rows have it
    low, high = _bulk(np.sort(np.append(values[~coded], np.unique(values[coded]))).tolist())
    kept = (low <= values) & (values <= high)
    for label in [] if labels is None else np.unique(labels[~kept]):
        members = labels == label
        if kept[members].mean() <= 0.5 and len(np.unique(values[members & ~kept])) > 1:
            low_own, high_own = _bulk(np.sort(values[members]).tolist())
            low, high = min(low, low_own), max(high, high_own)
    return low, high


def _bulk(rising: list[float]) -> tuple[float, float]:
    """Grows from the middle until a wide gap stops it, so a long tail is taken in step by step."""
    last = len(rising) - 1
    low = max(1, int(STRAY_SHARE * len(rising)))
    high = last - low
    if high - low < 2 or rising[low] == rising[high]:
        return rising[0], rising[last]
    gap = max(STRAY_GAP, 100 / len(rising))  # a few points leave wide gaps by chance
    while True:
        reach = gap * (rising[high] - rising[low])
        if low > 0 and rising[low] - rising[low - 1] <= reach:
            low -= 1
        elif high < last and rising[high + 1] - rising[high] <= reach:
            high += 1
        else:
            return rising[low], rising[high]


def sigma2_for(gamma: float, axes: Axes) -> float:
    """The σ², in dots², of LIBSVM's γ in the file's own units."""
    if axes.scale[0] != axes.scale[1]:
        raise InputError("--gamma needs both axes on one scale, and these differ; use --sigma2")
    return axes.scale[0] ** 2 / gamma


def gamma_for(sigma2: float, axes: Axes) -> float | None:
    return axes.scale[0] ** 2 / sigma2 if axes.scale[0] == axes.scale[1] else None
