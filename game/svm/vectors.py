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
    return float(np.add.accumulate(values)[-1])  # one by one, as a loop adds


def dot(a: Floats, b: Floats) -> float:
    return total(a * b) if INSTALLED else float(a.dot(b))


def count_below(values: Floats, limit: float) -> int:
    return int(np.count_nonzero(values < limit))


def count_equal(a: Floats, b: Floats) -> int:
    return int(np.count_nonzero(a == b))


def places_below(values: Floats, limit: float) -> Ints:
    return np.flatnonzero(values < limit)


def spread_of(values: Floats) -> float:
    return float(values.max() - values.min())


def gather(into: Floats, values: Floats, places: Ints, offset: float) -> None:
    np.add(values[places], offset, out=into[: len(places)])


def scatter_into(into: Floats, places: Ints, values: Floats) -> None:
    into[places] = values[: len(places)]


def multiply(into: Floats, values: Floats, factor: float) -> None:
    np.multiply(values, factor, out=into[: len(values)])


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
    i: int, residuals: Floats, cannot_fall: Floats, diagonal: Floats, row: Floats, gains: Floats
) -> int:
    """The j with the largest slope / √curvature. `gains` is worked in."""
    np.subtract(residuals.item(i), residuals + cannot_fall, out=gains)
    gains *= np.abs(gains)
    curvatures = diagonal - row
    curvatures += diagonal.item(i) - row
    gains /= np.maximum(curvatures, FLAT, out=curvatures)
    return int(gains.argmax())


def subtract_difference(values: Floats, factor: float, a: Floats, b: Floats) -> None:
    values -= factor * (a - b)


def subtract_multiple(values: Floats, factor: float, a: Floats) -> None:
    values -= factor * a


def subtract_outer(matrix: Floats, a: Floats, b: Floats) -> None:
    matrix[: len(a), : len(b)] -= a[:, None] * b


def product(into: Floats, factors: Floats, matrix: Floats, rows: Ints | None) -> None:
    """Σₖ factors[k] · matrix[rows[k]], or over its first rows, as far across as `into` goes."""
    terms = matrix[: len(factors), : len(into)] if rows is None else matrix.take(rows, axis=0)
    if INSTALLED:
        np.add.reduce(factors[:, None] * terms, out=into)
    else:  # BLAS is quicker, but adds in an order of its own
        np.matmul(factors, terms, out=into)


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
