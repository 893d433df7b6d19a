"""The kernel matrix of a working set, filled in row by row, since most rows are never needed."""

from typing import NamedTuple

import numpy as np

from game.svm.compiler import compilable
from game.svm.types import Floats, Ints
from game.svm.vectors import fill_bumps, product

LANES = 32  # working sets are padded to a multiple of this, which suits the processor


class Gram(NamedTuple):
    places: Floats  # as the kernel sees the points: see `Embedding`
    rate: float
    diagonal: Floats
    scale: float  # the largest entry
    matrix: Floats
    known: Ints  # 1 for each row that is filled in
    spare: Floats  # three rows for the steps to work in


@compilable
def padded(count: int) -> int:
    return -(-count // LANES) * LANES


def gram_of(places: Floats, rate: float, chosen: Ints, space: Floats) -> Gram:
    """The matrix, kept in `space`, of the chosen places."""
    size = padded(len(chosen))
    seen = np.zeros((len(places), size))
    places.take(chosen, axis=1, out=seen[:, : len(chosen)])
    diagonal = np.ones(size) if rate else np.square(seen).sum(axis=0)
    matrix = space[: size * size].reshape(size, size)
    scale = 1.0 if rate else float(diagonal.max()) or 1.0
    return Gram(seen, rate, diagonal, scale, matrix, np.zeros(size, np.int64), np.empty((3, size)))


def filled_gram(values: Floats, space: Floats) -> Gram:
    """From a matrix that is worked out already."""
    count, diagonal = len(values), values.diagonal()
    gram = gram_of(np.zeros((1, count)), 0.0, np.arange(count), space)
    gram.matrix[:], gram.known[:] = 0.0, 1
    gram.matrix[:count, :count], gram.diagonal[:count] = values, diagonal
    return gram._replace(scale=float(diagonal.max()) or 1.0)


@compilable
def fill_row(gram: Gram, point: int) -> None:
    if not gram.known[point]:
        if gram.rate:
            fill_bumps(gram.matrix, gram.known, point, gram.places, gram.rate)
        else:
            product(gram.matrix[point], gram.places[:, point], gram.places, None)
            gram.known[point] = 1
