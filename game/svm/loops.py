"""The twins of `vectors.py`, as loops for Numba. Python itself never runs them.

Nothing is reordered or fused, yet the compiler can still work on many elements at once: a search
for the largest float is a search for the largest integer, and sums run down the columns.
"""

# mypy: ignore-errors

import numpy as np

from game.svm import vectors
from game.svm.compiler import compilable
from game.svm.vectors import FLAT, NIL, TINY, power_of_two

LARGEST = 2**63 - 1


@compilable
def rank(value):
    """An integer that sorts as the float does."""
    bits = vectors.to_bits(value + 0.0)
    return bits ^ ((bits >> 63) & LARGEST)


@compilable
def bump(across, up, rate):
    exponent = (across * across + up * up) * -rate
    return power_of_two(exponent) if exponent > -NIL else 0.0


def total(values):
    result = values[0]
    for k in range(1, len(values)):
        result += values[k]
    return result


def dot(a, b):
    result = a[0] * b[0]
    for k in range(1, len(a)):
        result += a[k] * b[k]
    return result


def count_below(values, limit):
    count = 0
    for k in range(len(values)):
        count += values[k] < limit
    return count


def count_equal(a, b):
    count = 0
    for k in range(len(a)):
        count += a[k] == b[k]
    return count


def places_below(values, limit):
    places, count = np.empty(len(values) + 1, np.int64), 0
    for k in range(len(values)):
        places[count] = k
        count += values[k] < limit
    return places[:count]


def spread_of(values):
    top = bottom = values[0]
    for value in values:
        top, bottom = max(top, value), min(bottom, value)
    return top - bottom


def gather(into, values, places, offset):
    for k in range(len(places)):
        into[k] = values[places[k]] + offset


def scatter_into(into, places, values):
    for k in range(len(places)):
        into[places[k]] = values[k]


def multiply(into, values, factor):
    for k in range(len(values)):
        into[k] = values[k] * factor


def fill_at(values, places, value):
    for place in places:
        values[place] = value


def scatter_add(values, places, factor, changes):
    for k in range(len(places)):
        values[places[k]] += factor * changes[k]


def squared_reach(xs, ys, i, j):
    squares, x, y, u, v = np.empty(len(xs)), xs[i], ys[i], xs[j], ys[j]
    for k in range(len(xs)):
        to_i, to_j = (xs[k] - x) ** 2 + (ys[k] - y) ** 2, (xs[k] - u) ** 2 + (ys[k] - v) ** 2
        squares[k] = to_i if to_i < to_j else to_j
    return squares


def first_bound(weights, low, high, places, moves):
    first, most = 0, 0.0
    for k in range(len(places)):
        point = places[k]
        above, below = high[point] - weights[point], weights[point] - low[point]
        urgency = abs(moves[k]) / max(above if moves[k] > 0 else below, TINY)
        if urgency > most:
            first, most = k, urgency
    return first, 1 / max(most, TINY)


def extremes(values, not_highest, not_lowest):
    top, bottom = -LARGEST, LARGEST
    for k in range(len(values)):
        top = max(top, rank(values[k] + not_highest[k]))
        bottom = min(bottom, rank(values[k] + not_lowest[k]))
    high, low = (
        vectors.from_bits(top ^ ((top >> 63) & LARGEST)),
        vectors.from_bits(bottom ^ ((bottom >> 63) & LARGEST)),
    )
    i = j = len(values) - 1
    for k in range(len(values)):
        i = min(i, k if values[k] + not_highest[k] == high else LARGEST)
        j = min(j, k if values[k] + not_lowest[k] == low else LARGEST)
    return i, j


def best_partner(i, residuals, cannot_fall, diagonal, row, gains):
    top, own, best, j = residuals[i], diagonal[i], 0, len(row) - 1
    for k in range(len(row)):
        slope = top - (residuals[k] + cannot_fall[k])
        curvature = (diagonal[k] - row[k]) + (own - row[k])
        gain = slope * abs(slope) / (curvature if curvature > FLAT else FLAT)
        gains[k], best = gain, max(best, vectors.to_bits(gain))
    for k in range(len(row)):
        j = min(j, k if vectors.to_bits(gains[k]) == best else LARGEST)
    return j


def subtract_difference(values, factor, a, b):
    for k in range(len(values)):
        values[k] -= factor * (a[k] - b[k])


def subtract_multiple(values, factor, a):
    for k in range(len(values)):
        values[k] -= factor * a[k]


def subtract_outer(matrix, a, b):
    for row in range(len(a)):
        factor = a[row]
        for k in range(len(b)):
            matrix[row, k] -= factor * b[k]


def product(into, factors, matrix, rows):
    for k in range(len(into)):
        into[k] = 0.0
    whole = len(factors) // 4 * 4
    for n in range(0, whole, 4):
        if rows is None:
            a, b, c, d = matrix[n], matrix[n + 1], matrix[n + 2], matrix[n + 3]
        else:
            a, b = matrix[rows[n]], matrix[rows[n + 1]]
            c, d = matrix[rows[n + 2]], matrix[rows[n + 3]]
        p, q, r, s = factors[n], factors[n + 1], factors[n + 2], factors[n + 3]
        for k in range(len(into)):
            into[k] = into[k] + p * a[k] + q * b[k] + r * c[k] + s * d[k]
    for n in range(whole, len(factors)):
        a, p = matrix[n] if rows is None else matrix[rows[n]], factors[n]
        for k in range(len(into)):
            into[k] += p * a[k]


def add_bumps(sums, xs, ys, box, sources, weights, rate):
    left, right, bottom, top = box[0], box[1], box[2], box[3]
    for source in range(len(weights)):
        x, y, weight = sources[0, source], sources[1, source], weights[source]
        across, up = x - min(max(x, left), right), y - min(max(y, bottom), top)
        if (across * across + up * up) * rate < NIL:
            for k in range(len(xs)):
                sums[k] += bump(xs[k] - x, ys[k] - y, rate) * weight


def fill_bumps(matrix, known, row, places, rate):
    x, y = places[0, row], places[1, row]
    for k in range(len(matrix)):
        matrix[row, k] = bump(places[0, k] - x, places[1, k] - y, rate)
    known[row] = 1


def to_bits(values):
    return np.float64(values).view(np.int64)


def from_bits(bits):
    return np.int64(bits).view(np.float64)
