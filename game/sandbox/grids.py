"""Decision values over a grid of pixels, and the votes that they cast."""

from collections.abc import Iterable, Mapping
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from game.sandbox.learner import Pair
from game.svm import Machine
from game.svm.kernels import FAINTEST_EXPONENT
from game.svm.types import Floats, Mask

FAINTEST = np.exp(FAINTEST_EXPONENT + 20)  # clear of it, whatever the weights


def quick_field(machine: Machine, xs: Floats, ys: Floats) -> Floats:
    """f at each (x, y), indexed [y, x]."""
    across, down = machine.grid_factors(xs, ys)
    # float32 is twice as quick, but not where large weights cancel or only faint tails decide.
    magnitude = np.abs(across).max(axis=0, initial=0) @ np.abs(down).max(axis=0, initial=0)
    if 1e-7 * magnitude < 1e-3 and abs(machine.bias) > 1e-6:
        across, down = (
            np.where(np.abs(factor) < 1e-18, 0, factor).astype(np.float32)
            for factor in (across, down)
        )
    field = down @ across.T
    field += field.dtype.type(machine.bias)
    if machine.bias == 0:
        # Each axis fades out on its own, which would leave square corners of the wrong colour.
        field[np.abs(field) < FAINTEST] = 0
    return field


def winners(ballots: Mapping[Pair, Mask]) -> NDArray[np.uint8]:
    """The label with most votes in each cell, a tie going to the lowest.

    Each pair's ballot is true where it votes for its second class.
    """
    shape = next(iter(ballots.values())).shape
    # The low four bits rank the labels, so that one maximum settles votes and ties alike.
    tallies = {label: np.full(shape, 15 - label, np.uint8) for label in set().union(*ballots)}
    for (first, second), ballot in ballots.items():
        vote = ballot.view(np.uint8) * np.uint8(16)
        tallies[second] += vote
        tallies[first] += 16 - vote
    best: NDArray[np.uint8] = reduce(np.maximum, tallies.values())
    return 15 - (best & 15)


def winners_of(fields: Iterable[tuple[Pair, Floats]]) -> NDArray[np.uint8]:
    """From any predictor's `field`."""
    return winners({pair: field > 0 for pair, field in fields})
