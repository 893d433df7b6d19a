"""A small neural network: two layers of tanh units, trained by Adam from a random start."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from game.jobs.work import Work
from game.rivals.common import Scaling, log_softmax
from game.svm.types import Floats, Ints

HIDDEN = (16, 16)
STEPS = 1000
BATCH = 256
FARTHEST = 50
RATE = 0.04  # at first; it falls to nothing by the last step
# On the squared weights, against the loss summed over all the points. With less it learns label
# noise by heart, and with more it cannot follow a checkerboard of 100 points.
PENALTY = 0.3
# The steps after which it is kept, closer together at first, when it changes fastest.
KEPT = frozenset(round(STEPS * (moment / 60) ** 2.5) for moment in range(61))


@dataclass(frozen=True, eq=False)
class Network:
    scaling: Scaling
    layers: list[Floats]  # each has a row for each of its inputs, then a row of offsets
    steps: int = 0  # of training so far

    @property
    def stored(self) -> int:
        return sum(layer.size for layer in self.layers)

    def scores(self, points: Floats) -> Floats:
        return _signals(self.layers, _inputs(self.scaling, points))[-1]


def train_network(
    points: Floats, labels: Ints, class_weights: Floats, seed: int
) -> Work[list[Network]]:
    """The network at moments of its training, from its random start to its end."""
    random, scaling = np.random.default_rng(seed), Scaling.of(points)
    inputs, worth = _inputs(scaling, points), class_weights[labels].astype(np.float32)
    wanted = np.eye(len(class_weights), dtype=np.float32)[labels]
    layers: list[Floats] = [
        random.normal(0, (before + 1) ** -0.5, (before + 1, after)).astype(np.float32)
        for before, after in pairwise((2, *HIDDEN, len(class_weights)))
    ]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    history = [Network(scaling, layers.copy())]
    for step in range(1, STEPS + 1):
        batch = random.integers(len(points), size=BATCH) if len(points) > BATCH else slice(None)
        slopes = gradient(layers, inputs[batch], wanted[batch], worth[batch], PENALTY / len(points))
        rate = RATE * (1 - step / STEPS) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for index, slope in enumerate(slopes):
            means[index] += 0.1 * (slope - means[index])
            squares[index] += 0.01 * (slope**2 - squares[index])
            layers[index] = layers[index] - rate * means[index] / (np.sqrt(squares[index]) + 1e-8)
        if step in KEPT:
            history.append(Network(scaling, layers.copy(), step))
        if step % 10 == 0:
            yield step / STEPS
    return history


def gradient(
    layers: list[Floats], inputs: Floats, wanted: Floats, worth: Floats, penalty: float
) -> list[Floats]:
    """Backpropagation: how the mean cross-entropy and the penalty change with each weight."""
    *signals, scores = _signals(layers, inputs)
    blame = (np.exp(log_softmax(scores)) - wanted) * (worth / len(inputs))[:, None]
    slopes = []
    for layer, signal in zip(layers[::-1], signals[::-1], strict=True):
        slope = np.empty_like(layer)
        slope[:-1], slope[-1] = signal.T @ blame + penalty * layer[:-1], blame.sum(axis=0)
        slopes.append(slope)
        blame = blame @ layer[:-1].T * (1 - signal**2)
    return slopes[::-1]


def _inputs(scaling: Scaling, points: Floats) -> Floats:
    """Far strays are drawn in, or their slopes would swamp all the others."""
    return scaling(points).clip(-FARTHEST, FARTHEST).astype(np.float32)


def _signals(layers: list[Floats], inputs: Floats) -> list[Floats]:
    """What goes into each layer, and last the scores that come out."""
    signals = [inputs]
    for layer in layers:
        sums = signals[-1] @ layer[:-1] + layer[-1]
        signals.append(sums if layer is layers[-1] else np.tanh(sums))
    return signals
