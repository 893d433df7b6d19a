"""The state of a fit: every point's weight, bounds and residual."""

import math
from typing import NamedTuple

import numpy as np

from game.svm.compiler import compilable
from game.svm.types import Floats, Ints
from game.svm.vectors import extremes, places_below, total


class Dual(NamedTuple):
    weights: Floats
    low: Floats
    high: Floats
    residuals: Floats
    # Added to the residuals, these hide the points that are at a bound: 0, or else −∞ and +∞.
    cannot_rise: Floats
    cannot_fall: Floats


def dual_of(weights: Floats, low: Floats, high: Floats, residuals: Floats) -> Dual:
    cannot_rise = np.where(weights < high, 0.0, -np.inf)
    return Dual(weights, low, high, residuals, cannot_rise, np.where(weights > low, 0.0, np.inf))


@compilable
def worst_pair(dual: Dual) -> tuple[int, int, float]:
    """The points that most want to rise and to fall, and the KKT gap between them."""
    residuals = dual.residuals
    i, j = extremes(residuals, dual.cannot_rise, dual.cannot_fall)
    return i, j, (residuals[i] + dual.cannot_rise[i]) - (residuals[j] + dual.cannot_fall[j])


@compilable
def is_free(dual: Dual, point: int) -> bool:
    return bool(dual.cannot_rise[point] == dual.cannot_fall[point])


@compilable
def free_points(dual: Dual) -> Ints:
    """Those strictly between their bounds."""
    return places_below(dual.cannot_fall - dual.cannot_rise, np.inf)


@compilable
def bias_of(dual: Dual, free: Ints, i: int, j: int) -> float:
    """Free points lie on the margin, so their residual is the bias. With none, go midway."""
    if len(free):
        return total(dual.residuals[free]) / len(free)
    top, bottom = float(dual.residuals[i]), float(dual.residuals[j])
    return bottom if dual.cannot_rise[i] else top if dual.cannot_fall[j] else (top + bottom) / 2


def standing(dual: Dual) -> tuple[float, float]:
    """The KKT gap and the bias."""
    i, j, gap = worst_pair(dual)
    return gap, bias_of(dual, free_points(dual), i, j)


@compilable
def leeway(dual: Dual, bias: float) -> Floats:
    """How much each point has to spare; negative if it breaks the KKT conditions."""
    residuals, cannot_rise, cannot_fall = dual.residuals, dual.cannot_rise, dual.cannot_fall
    room: Floats = np.minimum(bias - (residuals + cannot_rise), residuals + cannot_fall - bias)
    return room


@compilable
def set_weight(dual: Dual, point: int, weight: float, curvature: float) -> None:
    """A weight that misses a bound only through rounding, too little to show in f, is put on it."""
    low, high, weight = float(dual.low[point]), float(dual.high[point]), float(weight)
    at_low = at_high = False
    if weight - low < 1e-10 * (high - low) or high - weight < 1e-10 * (high - low):
        residue = min(1e-8, 1e-6 / (1 + curvature)) + 1e-15 * abs(weight)
        at_low, at_high = weight - low <= residue, high - weight <= residue
    dual.weights[point] = low if at_low else high if at_high else weight
    dual.cannot_rise[point] = -math.inf if at_high else 0.0
    dual.cannot_fall[point] = math.inf if at_low else 0.0
