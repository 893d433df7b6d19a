"""Many classes, class weights, novelty and regression: against scikit-learn, warm and cold."""

import numpy as np
import pytest
from sklearn import svm

from game.jobs.work import finish
from game.svm import (
    Gaussian,
    NoveltySolver,
    RegressionSolver,
    Solver,
    train,
    train_one_class,
    train_regression,
)
from tests.svm.problems import linear, plain_matrix, polynomial, scattered

WHERE = scattered(300)


def random_kernel(random):
    kernels = [Gaussian(10 ** random.uniform(2.5, 4))] * 3 + [linear(), polynomial(3)]
    return kernels[random.integers(len(kernels))]


def clouds(random, classes, count):
    labels = np.append(np.arange(classes), random.integers(classes, size=count - classes))
    centres = random.random((classes, 2)) * (400, 300)
    return centres[labels] + random.normal(0, 35, (count, 2)), labels


def wave(random, count):
    xs = random.random(count) * 400
    return xs, np.sin(xs / 50) + random.normal(0, 0.2, count)


def on_a_line(xs):
    return np.column_stack([xs, np.full(len(xs), 150)])


@pytest.mark.parametrize("seed", range(18))
def test_votes_match_libsvm(seed):
    random, classes = np.random.default_rng(seed), 2 + seed % 9
    points, numbers = clouds(random, classes, 150)
    labels, kernel = np.array(list("jihgfedcba"))[numbers], random_kernel(random)
    c, weights = 10 ** random.uniform(0, 1.5), [None, "balanced", {"j": 4, "i": 0.5}][seed % 3]
    model = train(points, labels, kernel, c, class_weight=weights)
    peer = svm.SVC(C=c, kernel="precomputed", class_weight=weights, tol=1e-6)
    peer.set_params(decision_function_shape="ovo").fit(plain_matrix(kernel, points, points), labels)
    asked = plain_matrix(kernel, WHERE, points)
    expected = peer.decision_function(asked).reshape(len(WHERE), -1) * (1 if classes == 2 else -1)
    found = np.column_stack([machine.decision(WHERE) for machine in model.machines.values()])
    assert model.converged and list(model.classes) == list(peer.classes_)
    np.testing.assert_allclose(found, expected, atol=0.02, rtol=0.01)
    clear = np.abs(expected).min(axis=1) > 0.02
    assert np.array_equal(model.predict(WHERE)[clear], peer.predict(asked)[clear])
    assert np.array_equal(model.predicted, model.predict(points))


@pytest.mark.parametrize("seed", range(12))
def test_novelty_matches_libsvm(seed):
    random = np.random.default_rng(seed)
    points, _ = clouds(random, 2, 1000 if seed == 0 else 200)
    kernel, nu = random_kernel(random), random.uniform(0.02, 0.9)
    model = train_one_class(points, kernel, nu)
    peer = svm.OneClassSVM(kernel="precomputed", nu=nu, tol=1e-6)
    peer.fit(plain_matrix(kernel, points, points))
    expected = peer.decision_function(plain_matrix(kernel, WHERE, points))
    np.testing.assert_allclose(model.decision(WHERE), expected, atol=0.02)
    assert model.converged and model.outside.mean() <= nu <= len(model.support) / len(points)
    assert np.array_equal(model.predict(points) < 0, model.outside)


@pytest.mark.parametrize("seed", range(12))
def test_regression_matches_libsvm(seed):
    random = np.random.default_rng(seed)
    (xs, ys), kernel = wave(random, 600 if seed == 0 else 120), random_kernel(random)
    c, epsilon = 10 ** random.uniform(-1, 1), [0, 0.1, 0.3][seed % 3]
    model = train_regression(xs, ys, kernel, c, epsilon)
    matrix = plain_matrix(kernel, on_a_line(xs), on_a_line(xs))
    peer = svm.SVR(kernel="precomputed", C=c, epsilon=epsilon, tol=1e-6).fit(matrix, ys)
    assert model.converged
    np.testing.assert_allclose(model.predict(xs), peer.predict(matrix), atol=0.01)
    np.testing.assert_allclose(model.fitted, matrix[:, model.support] @ model.weights + model.bias)
    misses = np.abs(ys - model.fitted)
    assert (misses[model.support] > epsilon - 0.002).all()
    assert (misses[~model.at_bound] < epsilon + 0.002).all()


FITS = {
    "classify": lambda points, labels, kernel, knob, start: train(
        points, labels, kernel, 30 * knob, start, class_weight="balanced" if knob > 0.4 else None
    ),
    "novelty": lambda points, _, kernel, knob, start: train_one_class(points, kernel, knob, start),
    "regress": lambda points, _, kernel, knob, start: train_regression(
        points[:, 0], points[:, 1] / 200, kernel, 10 * knob, knob / 4, start
    ),
}


def machines_of(model):
    return getattr(model, "machines", None) or {0: getattr(model, "machine", model)}


@pytest.mark.parametrize("task", FITS)
@pytest.mark.parametrize("seed", range(3))
def test_warm_equals_cold(task, seed):
    random, fit = np.random.default_rng(seed), FITS[task]
    (points, labels), kernel, knob, model = clouds(random, 4, 120), Gaussian(), 0.2, None
    for _ in range(10):
        kept = random.permutation(len(points))[random.choice([0, 1, 15]) :]
        added = random.choice([0, 1, 15])
        points = np.concatenate([points[kept], random.random((added, 2)) * (400, 300)])
        labels = np.append(labels[kept], random.integers(5, size=added))
        kernel = kernel if random.random() < 0.7 else random_kernel(random)
        knob = knob if random.random() < 0.6 else random.uniform(0.05, 0.8)
        model, cold = (fit(points, labels, kernel, knob, start) for start in (model, None))
        assert model.converged
        for warm, fresh in zip(
            *(machines_of(each).values() for each in (model, cold)), strict=True
        ):
            assert warm.signed.sum() == pytest.approx(warm.setup.total, abs=1e-8)
            assert warm.objective == pytest.approx(fresh.objective, rel=1e-4, abs=1e-3)
            np.testing.assert_allclose(warm.fitted, warm.decision(warm.points), atol=1e-7)
            np.testing.assert_allclose(
                warm.fitted - warm.bias, fresh.fitted - fresh.bias, atol=0.03
            )


@pytest.mark.parametrize("task", FITS)
def test_a_start_of_another_task_is_ignored(task):
    points, labels = clouds(np.random.default_rng(0), 3, 60)
    cold = FITS[task](points, labels, Gaussian(), 0.3, None)
    for other in FITS.keys() - {task}:
        start = FITS[other](points, labels, Gaussian(), 0.3, None)
        model = FITS[task](points, labels, Gaussian(), 0.3, start)
        assert np.array_equal(model.support, cold.support)


def test_an_edit_refits_only_the_pairs_that_it_touches():
    points, labels = clouds(np.random.default_rng(0), 4, 100)
    old = train(points, labels, Gaussian())
    added = train([*points, (9, 9)], [*labels, 2], Gaussian(), start=old)
    kept = [pair for pair, machine in added.machines.items() if machine is old.machines[pair]]
    assert kept == [(0, 1), (0, 3), (1, 3)]
    emptied = train(points[labels != 1], labels[labels != 1], Gaussian(), start=old)
    assert list(emptied.classes) == [0, 2, 3]
    assert list(emptied.machines.values()) == [old.machines[p] for p in [(0, 2), (0, 3), (2, 3)]]


def test_a_higher_cost_goes_on_from_the_last_fit():
    random = np.random.default_rng(0)
    (points, labels), (xs, ys) = clouds(random, 3, 120), wave(random, 80)
    for make in (
        lambda c: Solver(points, labels, Gaussian(), c, class_weight="balanced"),
        lambda c: RegressionSolver(xs, ys, Gaussian(), c, 0.1),
    ):
        solver = make(0.1)
        for c in (0.3, 3, 1000):
            finish(solver.run())
            solver.raise_cost(c)
            model, cold = finish(solver.run()), finish(make(c).run())
            assert model.c == c and model.at_bound.sum() == pytest.approx(
                cold.at_bound.sum(), abs=1
            )
            for pair, machine in machines_of(model).items():
                assert machine.objective == pytest.approx(machines_of(cold)[pair].objective, 1e-4)


def test_a_finer_tolerance_is_reached():
    random = np.random.default_rng(0)
    (points, labels), (xs, ys) = clouds(random, 2, 200), wave(random, 100)
    for solver in (
        Solver(points, labels, Gaussian(5000), 1e4, tolerance=1e-6),
        NoveltySolver(points, Gaussian(5000), 0.3, tolerance=1e-6),
        RegressionSolver(xs, ys, Gaussian(5000), 1e4, 0.1, tolerance=1e-6),
    ):
        (machine,) = machines_of(finish(solver.run())).values()
        on_margin = (machine.alpha > 0) & ~machine.at_bound
        errors = machine.decision(machine.points) - machine.setup.targets
        assert machine.converged and np.abs(errors[on_margin]).max() < 2e-6
