"""Boards to time: the presets, and some other shapes."""

import numpy as np

from game.sandbox.board import HEIGHT, WIDTH, Board, Sample
from game.sandbox.presets import make_board

SEED = 8128


def _stripes(random, points):
    return points, (points @ (0.8, 0.6) // 55 % 2).astype(int)


def _thin_border(random, points):
    """All the points crowd along a wavy line, on either side of it."""
    sides = random.normal(0, 6, len(points))
    points[:, 1] = 150 + 90 * np.sin(points[:, 0] / 45) + sides
    return points, (sides > 0).astype(int)


def _lattice(random, points):
    """Many points on each spot, as in a table of rounded measurements."""
    points = np.round(points / 20) * 20
    return points, (np.hypot(*(points - (200, 150)).T) > random.normal(110, 20, len(points))) * 1


def _ten_cells(random, points):
    centres = np.random.default_rng(SEED).random((10, 2)) * (WIDTH, HEIGHT)
    blurred = points + random.normal(0, 8, points.shape)
    return points, np.square(blurred[:, None] - centres).sum(axis=2).argmin(axis=1)


SHAPES = {
    "stripes": _stripes,
    "thin border": _thin_border,
    "lattice": _lattice,
    "ten cells": _ten_cells,
}


def board_of(name, count, noise=0.0):
    if name not in SHAPES:
        return make_board(Sample(name, count, noise, SEED))
    random = np.random.default_rng(SEED + 1)
    points, labels = SHAPES[name](random, random.random((count, 2)) * (WIDTH, HEIGHT))
    return Board(points, labels, classes=tuple("abcdefghij"[: labels.max() + 1]))


def write_table(board, path):
    rows = np.column_stack([board.points, board.labels])
    np.savetxt(path, rows, ("%.6f", "%.6f", "%d"), ",", header="x,y,class", comments="")
    return path
