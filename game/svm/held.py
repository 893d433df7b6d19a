"""The linear algebra behind Newton steps: how the points held on the margin move together.

With A the kernel matrix of the held points, R is a square matrix with R·A·Rᵀ = I, so that
A⁻¹ = Rᵀ·R (Goldfarb and Idnani, 1983). Holding a point adds a row to R, and releasing one takes
a reflection. A constant is added to the kernel: that changes nothing while Σw is fixed, and lets
the rank of A count the bias too.
"""

import math
from typing import NamedTuple

import numpy as np

from game.svm.compiler import compilable
from game.svm.gram import Gram, kernel_row
from game.svm.types import Floats, Ints
from game.svm.vectors import (
    copy_into,
    dot,
    gathered,
    subtract_multiple,
    subtract_outer,
    times,
    total,
)


class Held(NamedTuple):
    size: Ints  # one number: how many are held
    points: Ints
    factor: Floats  # R, with a column for each point
    transposed: Floats  # Rᵀ, kept so that every product runs along rows
    level: Floats  # A⁻¹·1: the moves that raise f alike at every held point


def none_held(size: int, space: Floats) -> Held:
    """Room, within `space`, for up to `size` points."""
    factor, transposed = space[: 2 * size * size].reshape(2, size, size)
    return Held(np.zeros(1, np.int64), np.empty(size, np.int64), factor, transposed, np.empty(size))


@compilable
def members_of(held: Held) -> Ints:
    return held.points[: held.size[0]]


@compilable
def solve(held: Held, side: Floats) -> tuple[Floats, float]:
    """A⁻¹·side, and its dot product with `side`."""
    inner = times(side, held.transposed)
    return times(inner, held.factor), dot(inner, inner)


@compilable
def balanced(held: Held, shares: Floats, factor: float, wanted: float) -> Floats:
    """factor·shares, with the change of bias that makes them add up to `wanted`."""
    level, moves = held.level[: len(shares)], shares * factor
    subtract_multiple(moves, (total(moves) - wanted) / total(level), level)
    moves[0] += wanted - total(moves)  # rounding must not unbalance Σw
    return moves


@compilable
def shares_of(held: Held, gram: Gram, point: int) -> tuple[Floats, float]:
    """The held points' weights that best stand in for a point, and the curvature left over."""
    row = kernel_row(gram, point)
    if not held.size[0]:
        return np.zeros(0), row[point] + gram.scale
    shares, explained = solve(held, gathered(row, members_of(held), gram.scale))
    return shares, row[point] + gram.scale - explained


@compilable
def hold(held: Held, point: int, shares: Floats, curvature: float) -> None:
    count = held.size[0]
    row = held.factor[count, : count + 1]
    copy_into(row, shares)
    row[count] = -1.0
    row *= 1 / math.sqrt(curvature)
    zeros = np.zeros(count)
    copy_into(held.factor[:, count], zeros)
    copy_into(held.transposed[count], zeros)
    copy_into(held.transposed[:, count], row)
    held.points[count], held.level[count] = point, 0.0
    subtract_multiple(held.level[: count + 1], -total(row), row)
    held.size[0] = count + 1


@compilable
def release(held: Held, place: int) -> None:
    """Reflect R so that only its last row involves this point, then drop both."""
    count = held.size[0]
    last = count - 1
    mirror = held.transposed[place, :count].copy()
    mirror[last] += math.copysign(math.sqrt(dot(mirror, mirror)), mirror[last])
    image = times(mirror, held.factor)
    image *= 2 / dot(mirror, mirror)
    subtract_outer(held.factor, mirror, image)
    subtract_outer(held.transposed, image, mirror)
    dropped = held.factor[last, :count]
    subtract_multiple(held.level[:count], total(dropped), dropped)

    copy_into(held.factor[:, place], held.transposed[last, :last])
    copy_into(held.transposed[place], held.transposed[last, :last])
    held.points[place], held.level[place] = held.points[last], held.level[last]
    held.size[0] = last
