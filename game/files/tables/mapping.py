"""Fits a file's own units onto the field."""

import numpy as np

from game.errors import InputError
from game.sandbox.board import HEIGHT, WIDTH, Axes
from game.svm.types import Floats

SCALES = ("fit", "equal")
FILLED = 0.92  # of the field's width and height, so that no point is cut by the edge
NARROWEST = 1e-100
FINEST_SHARE = 1e-12  # of a value; a finer spread is rounding, and could land off the field


def fit_axes(values: Floats, names: tuple[str, str], scale: str | None) -> Axes:
    """Centres the points, stretching each axis on its own ("fit") or both alike ("equal")."""
    if scale not in (None, *SCALES):
        raise InputError(f"--scale is {' or '.join(SCALES)}, not {scale!r}")
    field = np.array([WIDTH, HEIGHT])
    low, high = values.min(axis=0), values.max(axis=0)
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


def sigma2_for(gamma: float, axes: Axes) -> float:
    """The σ², in dots², of LIBSVM's γ in the file's own units."""
    if axes.scale[0] != axes.scale[1]:
        raise InputError("--gamma needs both axes on one scale, and these differ; use --sigma2")
    return axes.scale[0] ** 2 / gamma


def gamma_for(sigma2: float, axes: Axes) -> float | None:
    return axes.scale[0] ** 2 / sigma2 if axes.scale[0] == axes.scale[1] else None
