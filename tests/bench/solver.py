"""The solver, the decision field and the tuning map beside their peers.

A ratio is the peer's time over ours, so above 1 we are faster. Times are wall-clock medians.
Peers cannot start warm, so a warm edit is set against their fit of the unedited board.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from statistics import geometric_mean, median

import numpy as np

from game.jobs.work import T, finish
from game.sandbox.board import HEIGHT, WIDTH, Board, Sample, field_axes, grid_points
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.sandbox.tuning import tune
from game.svm import Gaussian, Model, train
from game.svm.types import Floats
from game.svm.validation import stratified_folds
from tests.bench import peers

WARM_TARGETS = {350: 2, 2000: 5, 10_000: 10}  # by the number of points
PROBLEMS = (  # preset, noise, σ², C
    ("checkerboard", 0.0, 1500, 10),
    ("checkerboard", 0.0, 30, 10),
    ("checkerboard", 0.1, 1500, 1000),
    ("checkerboard", 0.0, 10_000, 10_000),
    ("moons", 0.1, 100, 10),
    ("spirals", 0.0, 300, 100),
    ("rings", 0.1, 1500, 1),
    ("overlap", 0.0, 20_000, 10),
)
TUNING_BOARDS = (Sample(), Sample("moons", 1000, noise=0.03, seed=8128))
LONG_FIT = 2.0  # seconds: where LIBSVM needs more, the other peers are left out to save time
EDITS = 20
FIELD = field_axes(816, 612)
LEAST_AGREEMENT = 0.99  # the share of points to which LIBSVM must give our class

Row = tuple[str, str, bool]  # what was measured, the result, and whether it meets its target


@dataclass(frozen=True)
class Result:
    count: int
    hard: bool
    cold: dict[str, float]  # ratios, by peer
    warm: float
    warm_moving: float  # for the edits that move the boundary


def timed(job: Callable[[], T], budget: float = 0.15) -> tuple[float, T]:
    """The median time of as many runs as start within the budget, and the last one's result."""
    times: list[float] = []
    while sum(times) <= budget:
        began = time.perf_counter()
        result = job()
        times.append(time.perf_counter() - began)
    return median(times), result


def require(holds: bool, complaint: str) -> None:
    if not holds:
        raise SystemExit(f"The benchmark is void: {complaint}.")


def fit(board: Board, sigma2: float, c: float, start: Model | None = None) -> Model:
    model = train(board.points, board.labels, Gaussian(sigma2), c, start)
    require(model.converged, "a fit did not converge")
    return model


def agreement(ours: Floats, theirs: Floats) -> float:
    return float(np.mean((ours.ravel() > 0) == (theirs > 0)))


def edits(board: Board) -> Iterator[Board]:
    """One-point edits in equal shares: add either colour, erase, move and relabel."""
    random = np.random.default_rng(0)
    for _ in range(EDITS // 4):
        erased, moved, flipped = (int(index) for index in random.integers(len(board), size=3))
        yield board.adding(random.random((1, 2)) * (WIDTH, HEIGHT), random.choice([-1.0, 1.0]))
        yield board.keeping(np.arange(len(board)) != erased)
        yield board.moving(moved, tuple(board.points[moved] + random.normal(0, 10, 2)))
        yield replace(
            board, labels=np.where(np.arange(len(board)) == flipped, -1, 1) * board.labels
        )


def solver_result(count: int, preset: str, noise: float, sigma2: int, c: int) -> Result:
    """Time one board, and print its line of the table."""
    board = make_board(Sample(preset, count, noise))
    ours, model = timed(partial(fit, board, sigma2, c))
    times, agreements = {}, {}
    for peer in peers.installed():
        times[peer.name], fitted = timed(partial(peer.fit, board, sigma2, c))
        agreements[peer] = agreement(
            model.fitted[:2000], peer.decision(fitted, board.points[:2000])
        )
        if times[peers.LIBSVM.name] > LONG_FIT:
            break
    require(agreements[peers.LIBSVM] >= LEAST_AGREEMENT, f"LIBSVM disagrees on {preset}")

    refits = [timed(partial(fit, edited, sigma2, c, model), 0.005) for edited in edits(board)]
    moving = [seconds for seconds, refit in refits if abs(refit.bias - model.bias) > 1e-9]
    refit_time = times[peers.LIBSVM.name]
    result = Result(
        count,
        hard=count == 2000 and ((noise > 0 and c >= 1000) or sigma2 == c == 10_000),
        cold={name: seconds / ours for name, seconds in times.items()},
        warm=refit_time / median(seconds for seconds, _ in refits),
        warm_moving=refit_time / median(moving),
    )
    ratios = [f"{ratio:.1f}×" for ratio in result.cold.values()]
    ratios += ["not run"] * (len(peers.installed()) - len(ratios)) + [f"{result.warm:.1f}×"]
    setting = (preset, f"{count:,}", f"{noise:.0%}", f"{sigma2:,}", f"{c:,}")
    print_line(*setting, f"{ours * 1e3:.1f}", *ratios, f"{min(agreements.values()):.1%}")
    return result


def solver_rows() -> Iterator[Row]:
    names = [peer.name for peer in peers.installed()]
    setting = ("board", "points", "noise", "σ²", "C")
    print_header(*setting, "ours, ms", *names, "warm edit", "least agreement")
    results = [solver_result(count, *problem) for count in WARM_TARGETS for problem in PROBLEMS]
    for count, target in WARM_TARGETS.items():
        sized = [result for result in results if result.count == count]
        ratio = median(result.warm for result in sized)
        moving = median(result.warm_moving for result in sized)
        yield (
            f"warm one-point edit, {count:,} points: {target}× LIBSVM",
            f"{ratio:.1f}× ({moving:.1f}× for edits that move the boundary)",
            ratio >= target,
        )
    hard = [result.cold[names[0]] for result in results if result.hard]
    yield "cold, hard boards: 2× LIBSVM", ", ".join(f"{r:.1f}×" for r in hard), min(hard) >= 2
    means = {
        name: geometric_mean(result.cold[name] for result in results if name in result.cold)
        for name in names
    }
    yield "cold, geometric mean: 1× LIBSVM", by_peer(means), means[names[0]] >= 1

    seconds, _ = timed(partial(fit, make_board(Sample(noise=0.1)), 1e4, 1e6))
    yield "350 noisy points, σ² = 10⁴, C = 10⁶: within 1 s", f"{seconds:.3f} s", seconds < 1


def field_rows() -> Iterator[Row]:
    board, settings, pixels = make_board(Sample()), Settings(), grid_points(*FIELD)

    def our_field(board: Board, start: Model | None = None) -> Floats:
        return fit(board, settings.sigma2, settings.c, start).decision_grid(*FIELD)

    def their_field(peer: peers.Peer) -> Floats:
        return peer.decision(peer.fit(board, settings.sigma2, settings.c), pixels)

    cold, field = timed(partial(our_field, board))
    model = fit(board, settings.sigma2, settings.c)
    warm = median(timed(partial(our_field, edited, model), 0.01)[0] for edited in edits(board))
    times = {}
    for peer in peers.installed():
        times[peer.name], theirs = timed(partial(their_field, peer), 1.0)
        require(agreement(field, theirs) >= LEAST_AGREEMENT, f"{peer.name}'s field disagrees")
    for what, ours, target in (("cold learn", cold, 10), ("warm edit", warm, 20)):
        ratios = {name: seconds / ours for name, seconds in times.items()}
        yield (
            f"{what} and an 816 × 612 field: {target}× the fastest peer",
            f"{ours * 1e3:.1f} ms: {by_peer(ratios)}",
            min(ratios.values()) >= target,
        )


def tuning_row(sample: Sample) -> Row:
    board = make_board(sample)
    ours, found = timed(lambda: finish(tune(board, Settings())))
    theirs, scores = timed(partial(peers.grid_search, board, stratified_folds(board.labels)))
    differences = np.abs(found.accuracy - scores)
    require(differences.max() < 0.01, "GridSearchCV's scores disagree")
    return (
        f"tuning map, {sample.preset}, {sample.count:,} points: 2× GridSearchCV",
        f"{ours:.1f} s: {theirs / ours:.2f}×; {np.sum(differences < 1e-9)} of {scores.size} "
        f"scores equal, none more than {differences.max():.3f} apart",
        theirs / ours >= 2,
    )


def by_peer(ratios: dict[str, float]) -> str:
    return ", ".join(f"{ratio:.{2 if ratio < 2 else 1}f}× {name}" for name, ratio in ratios.items())


def print_line(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_header(*titles: str) -> None:
    print()
    print_line(*titles)
    print_line(*["---"] * len(titles))


def main() -> None:
    rows = [*field_rows(), *solver_rows(), *map(tuning_row, TUNING_BOARDS)]
    print_header("target", "measured", "met")
    for what, result, met in rows:
        print_line(what, result, "yes" if met else "**no**")
