"""Cold fits and the decision field, beside the fastest peer on each board.

A ratio is the peer's time over ours, so above 1 we are faster. Times are wall-clock medians.
"""

from dataclasses import replace
from functools import partial
from statistics import geometric_mean, median

import numpy as np

from game.sandbox.board import CENTRE, HEIGHT, UNIT, WIDTH, Sample, field_axes, grid_points
from game.sandbox.presets import make_board
from game.svm import Gaussian, Linear, Polynomial, train, train_one_class, train_regression
from tests.bench import peers
from tests.bench.boards import board_of
from tests.bench.timing import met, ms, print_header, print_line, require, timed

COUNTS = (350, 2000, 10_000)
FIELD_UNITS = {"centre": CENTRE, "unit": UNIT}
PROBLEMS = (  # task, board, noise, kernel, C or ν
    ("classify", "checkerboard", 0, Gaussian(1500), 10),
    ("classify", "checkerboard", 0, Gaussian(30), 10),
    ("classify", "checkerboard", 0, Gaussian(10_000), 10_000),
    ("classify", "moons", 0.03, Gaussian(1500), 1000),
    ("classify", "moons", 0.1, Gaussian(100), 10),
    ("classify", "spirals", 0, Gaussian(300), 100),
    ("classify", "rings", 0.1, Gaussian(1500), 1),
    ("classify", "overlap", 0, Gaussian(20_000), 10),
    ("classify", "blobs", 0, Gaussian(5000), 10),
    ("classify", "stripes", 0, Gaussian(700), 30),
    ("classify", "thin border", 0, Gaussian(1500), 100),
    ("classify", "lattice", 0, Gaussian(3000), 3),
    ("classify", "overlap", 0, Linear(**FIELD_UNITS), 10),
    ("classify", "moons", 0.03, Polynomial(3, **FIELD_UNITS), 10),
    ("classify", "three", 0, Gaussian(1500), 10),
    ("classify", "ten cells", 0, Gaussian(1500), 10),
    ("novelty", "strays", 0, Gaussian(5000), 0.1),
    ("regress", "sine", 0, Gaussian(1500), 10),
)
EPSILON = 0.05
EDITS = 20
FIELD = field_axes(816, 612)
LEAST_AGREEMENT = 0.98  # the share of points at which LIBSVM must give our answer
LONG_FIT = 4.0  # seconds: where one precision of oneDAL needs more, the other is left out


def in_scikit_learn(kernel):
    """Its settings for the kernel, on points in the field's u."""
    if isinstance(kernel, Gaussian):
        return {"gamma": UNIT**2 / kernel.sigma2}
    if isinstance(kernel, Linear):
        return {"kernel": "linear"}
    return {"kernel": "poly", "degree": kernel.degree, "gamma": 1, "coef0": 1}


def contest(task, board, kernel, cost):
    """Our fit, its answers at the points, and the peers' estimator with what it is given."""
    points, scaled = board.points, (board.points - CENTRE) / UNIT
    if task == "classify":
        ours = partial(train, points, board.labels, kernel, cost)
        return ours, points, "SVC", {"C": cost}, (scaled, board.labels)
    if task == "novelty":
        ours = partial(train_one_class, points, kernel, cost)
        return ours, points, "OneClassSVM", {"nu": cost}, (scaled,)
    ours = partial(train_regression, points[:, 0], scaled[:, 1], kernel, cost, EPSILON)
    return ours, points[:, 0], "SVR", {"C": cost, "epsilon": EPSILON}, (scaled[:, :1], scaled[:, 1])


def race(count, task, name, noise, kernel, cost):
    """Our time, the fastest peer's name, and the ratio."""
    ours, asked, estimator, settings, data = contest(
        task, board_of(name, count, noise), kernel, cost
    )
    seconds, model = timed(ours, 0.1)
    require(model.converged, f"our fit of {name} did not converge")
    times = {}
    for peer in peers.offering(estimator):
        fit = partial(peer.fit, estimator, settings | in_scikit_learn(kernel), *data)
        times[peer.name], fitted = timed(fit, 0.05)
        if peer is peers.LIBSVM:
            misses = np.abs(fitted.predict(data[0][:2000]) - model.predict(asked[:2000]))
            require(np.mean(misses < 0.01) >= LEAST_AGREEMENT, f"LIBSVM disagrees on {name}")
        elif times[peer.name] > LONG_FIT:
            break
    fastest = min(times, key=times.get)
    return seconds, fastest, times[fastest] / seconds


def cold_rows():
    print_header("board", "kernel", "C or ν", *(f"{count:,} points" for count in COUNTS))
    ratios = []
    for task, name, noise, kernel, cost in PROBLEMS:
        results = [race(count, task, name, noise, kernel, cost) for count in COUNTS]
        ratios += [ratio for _, _, ratio in results]
        title = name + f", {noise:.0%} noise" * bool(noise) + f" ({task})" * (task != "classify")
        shape = (
            f"σ² {kernel.sigma2:,}"
            if isinstance(kernel, Gaussian)
            else type(kernel).__name__.lower()
        )
        cells = (f"{ms(seconds)} ms, {ratio:.1f}× {peer}" for seconds, peer, ratio in results)
        print_line(title, shape, f"{cost:,}", *cells)
    short = sum(ratio < 2 for ratio in ratios)
    yield (
        "cold fit, each board",
        f"least {min(ratios):.1f}×; {short} of {len(ratios)} under",
        2,
        min(ratios),
    )
    yield "cold fit, geometric mean", f"{geometric_mean(ratios):.1f}×", 4, geometric_mean(ratios)


def edits(board):
    """One-point edits in equal shares: add either colour, erase, move and relabel."""
    random, places = np.random.default_rng(0), np.arange(len(board))
    for _ in range(EDITS // 4):
        erased, moved, flipped = (int(index) for index in random.integers(len(board), size=3))
        yield board.adding(random.random((1, 2)) * (WIDTH, HEIGHT), int(random.integers(2)))
        yield board.keeping(places != erased)
        yield board.moving(moved, tuple(board.points[moved] + random.normal(0, 10, 2)))
        yield replace(board, labels=board.labels ^ (places == flipped))


def field_rows():
    """The peers cannot start warm, so a warm edit is set against their fit from nothing."""
    board, kernel, pixels = make_board(Sample()), Gaussian(), grid_points(*FIELD)

    def our_field(board, start=None):
        return train(board.points, board.labels, kernel, 10, start).decision_grid(*FIELD)

    def their_field(peer):
        fitted = peer.fit("SVC", {"C": 10, "gamma": 1 / 1500}, board.points, board.labels)
        return np.ravel(fitted.decision_function(pixels.astype(peer.dtype, copy=False)))

    cold, field = timed(partial(our_field, board))
    model = train(board.points, board.labels, kernel, 10)
    warm = median(timed(partial(our_field, edited, model), 0.01)[0] for edited in edits(board))
    times = {}
    for peer in peers.offering("SVC"):
        times[peer.name], theirs = timed(partial(their_field, peer), 0.7)
        agreement = np.mean((field.ravel() > 0) == (theirs > 0))
        require(agreement >= LEAST_AGREEMENT, f"{peer.name}'s field disagrees")
    fastest = min(times, key=times.get)
    for what, ours, target in (("cold learn", cold, 20), ("warm edit", warm, 30)):
        ratio = times[fastest] / ours
        yield (
            f"{what} and an 816 × 612 field",
            f"{ms(ours)} ms, {ratio:.0f}× {fastest}",
            target,
            ratio,
        )


def main():
    rows = [*field_rows(), *cold_rows()]
    print_header("against the fastest peer", "measured", "target", "met")
    for what, result, target, ratio in rows:
        print_line(what, result, f"{target}×", met(ratio >= target))
