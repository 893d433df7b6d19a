"""The linear algebra behind Newton steps: how the points held on the margin move together.

With A the kernel matrix of the held points, R is a square matrix with R·A·Rᵀ = I, so that
A⁻¹ = Rᵀ·R (Goldfarb and Idnani, 1983). Holding a point adds a row to R, and releasing one takes
a reflection. A constant is added to the kernel: that changes nothing while Σw is fixed, and lets
the rank of A count the bias too.
"""

import math
from typing import NamedTuple

import numpy as np

from game.svm.compiler import INSTALLED, compilable
from game.svm.gram import Gram, fill_row
from game.svm.types import Floats, Ints
from game.svm.vectors import (
    dot,
    gather,
    multiply,
    product,
    subtract_multiple,
    subtract_outer,
    total,
)


class Held(NamedTuple):
    size: Ints  # one number: how many are held
    points: Ints
    factor: Floats  # R, with a column for each point
    transposed: Floats  # Rᵀ: a copy where compiled, so that every product runs along rows
    level: Floats  # A⁻¹·1: the moves that raise f alike at every held point
    shares: Floats  # what `solve` found last
    spare: Floats  # two rows to work in


def none_held(size: int, space: Floats) -> Held:
    """Room, within `space`, for up to `size` points."""
    squares = space[: 2 * size * size].reshape(2, size, size)
    rows, numbers = np.empty((4, size)), np.zeros(size + 1, np.int64)
    transposed = squares[1] if INSTALLED else squares[0].T
    return Held(numbers[:1], numbers[1:], squares[0], transposed, rows[0], rows[1], rows[2:])


@compilable
def solve(held: Held, side: Floats) -> float:
    """Set the shares to A⁻¹·side. Returns their dot product with `side`."""
    inner = held.spare[0, : len(side)]
    product(inner, side, held.transposed, None)
    product(held.shares[: len(side)], inner, held.factor, None)
    return dot(inner, inner)


@compilable
def stand_in(held: Held, gram: Gram, point: int) -> float:
    """Set the shares to the weights that best imitate a point. Returns the curvature left over."""
    fill_row(gram, point)
    count, curvature = held.size[0], float(gram.matrix[point, point]) + gram.scale
    if count:
        side = held.spare[1, :count]
        gather(side, gram.matrix[point], held.points[:count], gram.scale)
        curvature -= solve(held, side)
    return curvature


@compilable
def balance(moves: Floats, held: Held, factor: float, wanted: float) -> None:
    """Set `moves` to factor · shares, with the change of bias that makes their sum `wanted`."""
    level = held.level[: len(moves)]
    multiply(moves, held.shares[: len(moves)], factor)
    subtract_multiple(moves, (total(moves) - wanted) / total(level), level)
    moves[0] += wanted - total(moves)  # rounding must not unbalance Σw


@compilable
def hold(held: Held, point: int, curvature: float) -> None:
    """Hold the point that `stand_in` was last asked about."""
    count = held.size[0]
    row, shares = held.factor[count, : count + 1], held.shares[: count + 1]
    shares[count] = -1.0
    multiply(held.factor[:, count], shares, 0.0)
    multiply(held.transposed[count], shares, 0.0)
    multiply(row, shares, 1 / math.sqrt(curvature))
    multiply(held.transposed[:, count], row, 1.0)
    held.points[count], held.level[count] = point, 0.0
    subtract_multiple(held.level[: count + 1], -total(row), row)
    held.size[0] = count + 1


@compilable
def release(held: Held, place: int) -> None:
    """Reflect R so that only its last row involves this point, then drop both."""
    count, last = held.size[0], held.size[0] - 1
    mirror, image = held.spare[0, :count], held.spare[1, :count]
    multiply(mirror, held.transposed[place, :count], 1.0)
    mirror[last] += math.copysign(math.sqrt(dot(mirror, mirror)), mirror[last])
    product(image, mirror, held.factor, None)
    multiply(image, image, 2 / dot(mirror, mirror))
    subtract_outer(held.factor, mirror, image)
    if INSTALLED:
        subtract_outer(held.transposed, image, mirror)
    dropped = held.factor[last, :count]
    subtract_multiple(held.level[:count], total(dropped), dropped)

    multiply(held.factor[:, place], held.transposed[last, :last], 1.0)
    multiply(held.transposed[place], held.transposed[last, :last], 1.0)
    held.points[place], held.level[place] = held.points[last], held.level[last]
    held.size[0] = last
