"""The few operations on whole arrays that the solver is built from, in numpy.

Each has a twin in `loops.py` for Numba. Both do the same arithmetic in the same order, so a fit
comes out the same to the last bit, even if the compiled code takes over half way through.
"""

import numpy as np

from game.svm.compiler import INSTALLED, compilable
from game.svm.types import Floats, Ints

FLAT = 1e-12  # stands in for zero curvature, as between two points on one spot
TINY = 1e-100
NIL = 50.0  # a bump under 2⁻⁵⁰ is lost in rounding beside its peak, and counts as zero
ROUNDER = 1.5 * 2**52 + 1023  # adding it rounds a number, and leaves 2's power in the low bits
# 2ˣ for |x| ≤ ½, good to 1e-15, from the highest power down
POWER_OF_TWO = (
    7.070977866508139e-09,
    1.0205905413765595e-07,
    1.3215451633221434e-06,
    1.5252672924850737e-05,
    0.00015403530424776529,
    0.0013333558200794592,
    0.009618129107618665,
    0.05550410866465167,
    0.24022650695910075,
    0.6931471805599462,
    1.0,
)


def total(values: Floats) -> float:
    return float(values.cumsum()[-1])


def dot(a: Floats, b: Floats) -> float:
    return total(a * b)


def count_below(values: Floats, limit: float) -> int:
    return int(np.count_nonzero(values < limit))


def places_below(values: Floats, limit: float) -> Ints:
    return np.flatnonzero(values < limit)


def spread_of(values: Floats) -> float:
    return float(values.max() - values.min())


def gathered(values: Floats, places: Ints, offset: float) -> Floats:
    return values[places] + offset


def gather_into(into: Floats, values: Floats, places: Ints) -> None:
    into[: len(places)] = values[places]


def scatter_into(into: Floats, places: Ints, values: Floats) -> None:
    into[places] = values[: len(places)]


def copy_into(into: Floats, values: Floats) -> None:
    into[: len(values)] = values


def fill_at(values: Floats, places: Ints, value: float) -> None:
    values[places] = value


def scatter_add(values: Floats, places: Ints, factor: float, changes: Floats) -> None:
    values[places] += factor * changes


def squared_reach(xs: Floats, ys: Floats, i: int, j: int) -> Floats:
    """Each point's squared distance from the nearer of two."""
    to_i, to_j = (np.square(xs - xs[k]) + np.square(ys - ys[k]) for k in (i, j))
    return np.asarray(np.minimum(to_i, to_j))


def first_bound(
    weights: Floats, low: Floats, high: Floats, places: Ints, moves: Floats
) -> tuple[int, float]:
    """Which of the places reaches a bound first, and after what multiple of its move."""
    rooms = np.where(moves > 0, (high - weights)[places], (weights - low)[places])
    urgency = np.abs(moves) / np.maximum(rooms, TINY)
    first = int(urgency.argmax())
    return first, 1 / max(float(urgency[first]), TINY)


def extremes(values: Floats, not_highest: Floats, not_lowest: Floats) -> tuple[int, int]:
    """Where the values are highest and lowest, once some are hidden by adding infinities."""
    return int((values + not_highest).argmax()), int((values + not_lowest).argmin())


def best_partner(
    i: int, residuals: Floats, cannot_fall: Floats, diagonal: Floats, row: Floats
) -> int:
    """The j with the largest slope² / curvature, among those whose slope is positive."""
    slopes = np.maximum(residuals[i] - (residuals + cannot_fall), 0.0)
    curvatures = np.maximum(diagonal[i] + diagonal - (row + row), FLAT)
    return int((slopes * slopes / curvatures).argmax())


def subtract_difference(values: Floats, factor: float, a: Floats, b: Floats) -> None:
    values -= factor * (a - b)


def subtract_multiple(values: Floats, factor: float, a: Floats) -> None:
    values -= factor * a


def subtract_outer(matrix: Floats, a: Floats, b: Floats) -> None:
    matrix[: len(a), : len(b)] -= a[:, None] * b


def combine(factors: Floats, matrix: Floats, rows: Ints) -> Floats:
    """Σₖ factors[k] · matrix[rows[k]]"""
    return _product(factors, matrix[rows])


def times(vector: Floats, matrix: Floats) -> Floats:
    """The product with the matrix's top left corner."""
    return _product(vector, matrix[: len(vector), : len(vector)])


def _product(vector: Floats, matrix: Floats) -> Floats:
    if not INSTALLED:  # BLAS is quicker, but adds in an order of its own
        return np.asarray(vector @ matrix)
    return np.asarray((vector[:, None] * matrix).sum(axis=0))


def fill_dots(matrix: Floats, known: Ints, row: int, places: Floats) -> None:
    """Fill in this row of the matrix of dot products between places."""
    matrix[row], known[row] = _product(places[:, row], places), 1


def bumps(xs: Floats, ys: Floats, sources: Floats, rate: float) -> Floats:
    """2^(−rate·d²), with a row for each source. `sources` has a row for each axis."""
    across, up = xs - sources[0, :, None], ys - sources[1, :, None]
    across *= across
    up *= up
    across += up
    across *= -rate
    felt = across > -NIL
    exponents = np.maximum(across, -NIL, out=across)
    values = power_of_two(exponents) if INSTALLED else np.exp2(exponents, out=exponents)
    values *= felt
    return np.asarray(values)


def add_bumps(
    sums: Floats, xs: Floats, ys: Floats, box: Floats, sources: Floats, weights: Floats, rate: float
) -> None:
    """Add each source's bump, times its weight, to the sum at each (x, y) within the box."""
    left, right, bottom, top = box
    across = sources[0] - sources[0].clip(left, right)
    up = sources[1] - sources[1].clip(bottom, top)
    near = np.flatnonzero((across * across + up * up) * rate < NIL)
    for first in range(0, len(near), 128):
        some = near[first : first + 128]
        terms = bumps(xs, ys, sources[:, some], rate)
        terms *= weights[some, None]
        terms[0] += sums
        sums[:] = terms.sum(axis=0) if len(xs) > 1 else terms.cumsum()[-1]


def fill_bumps(matrix: Floats, known: Ints, row: int, places: Floats, rate: float) -> None:
    """Fill in at least this row of the matrix of bumps between places. Here, all of it."""
    for first in range(0, len(matrix), 48):
        strip = slice(first, first + 48)
        part = bumps(places[0, first:], places[1, first:], places[:, strip], rate)
        matrix[strip, first:], matrix[first:, strip] = part, part.T
    known[:] = 1


@compilable
def power_of_two(exponent: Floats) -> Floats:
    """By arithmetic alone: no two maths libraries agree to the last bit."""
    rounded = exponent + ROUNDER
    fraction = exponent - (rounded - ROUNDER)
    power = fraction * POWER_OF_TWO[0]
    for place in range(1, 10):
        power += POWER_OF_TWO[place]
        power *= fraction
    power += 1.0
    power *= from_bits(to_bits(rounded) << 52)
    return power


def to_bits(values: Floats) -> Ints:
    return values.view(np.int64)


def from_bits(bits: Ints) -> Floats:
    return bits.view(np.float64)
