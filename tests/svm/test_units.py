"""Dot-product kernels in the caller's own units, and beside stray points."""

import numpy as np
import pytest
from sklearn import datasets, svm

from game.svm import (
    Gaussian,
    Linear,
    Polynomial,
    tempering,
    train,
    train_one_class,
    train_regression,
)
from tests.svm.problems import linear, polynomial, problem

PETALS, SPECIES = datasets.load_iris().data[:, 2:], datasets.load_iris().target
UNITS = {
    "grams": ((1000, 10), (2000, 0)),
    "years": (10, 2000),
    "seconds since 1970": ((1e8, 1), (1.6e9, 0)),
    "microns": (1e4, 0),
    "far from zero": (1, 1e6),
}


def test_iris_matches_scikit_learn():
    points, labels = PETALS[50:], np.where(SPECIES[50:] == 2, 1, -1)
    expected = svm.SVC(C=10, kernel="linear", tol=1e-6).fit(points, labels)
    model = train(points, labels, Linear())
    assert model.decision(points) == pytest.approx(expected.decision_function(points), abs=0.01)
    assert model.accuracy(points, labels) >= 0.94


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(2), Polynomial(3), Polynomial(8)], ids=str)
@pytest.mark.parametrize("units", UNITS)
def test_every_task_converges_in_any_units(units, kernel):
    points = PETALS * UNITS[units][0] + UNITS[units][1]
    model = train(points, SPECIES, kernel)
    assert model.converged and model.accuracy(points, SPECIES) >= 0.95
    machine, (xs, ys) = model.machines[1, 2], points.T
    assert machine.decision_grid(xs, ys).diagonal() == pytest.approx(
        machine.decision(points), abs=1e-3, rel=1e-4
    )
    curve = train_regression(xs, PETALS[:, 1], kernel)
    assert curve.converged and np.std(curve.predict(xs) - PETALS[:, 1]) < 0.22
    novelty = train_one_class(points, kernel, 0.2)
    assert novelty.converged and 0.1 < novelty.outside.mean() <= 0.2


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(2)], ids=str)
def test_tempering_leaves_the_optimum_where_it_is(kernel, monkeypatch):
    points = PETALS * (1000, 300) if kernel == Linear() else PETALS * 15
    exact = train(points, SPECIES, kernel, 100)
    monkeypatch.setattr(tempering, "LARGEST_VALUE", 1.0)
    for pair, machine in train(points, SPECIES, kernel, 100).machines.items():
        assert exact.machines[pair].setup.basis is kernel is not machine.setup.basis
        assert machine.fitted == pytest.approx(exact.machines[pair].fitted, abs=0.05, rel=0.02)


@pytest.mark.parametrize("far", [1e4, 1e30])
@pytest.mark.parametrize("kernel", [Gaussian(), linear(), polynomial(8)], ids=str)
def test_a_stray_point_is_learned_from_and_spoils_nothing(kernel, far):
    points, labels = problem(200, preset="blobs")
    side = train(points, labels, linear()).predict([(-far, -far)])
    model = train([*points, (-far, -far)], [*labels, *side], kernel)
    assert model.converged and model.train_accuracy > 0.99
    assert model.predict([(-far, -far)]) == side
    # What is exported, the weights with the plain kernel, is the same model.
    plain = kernel.matrix(points, model.points[model.support]) @ model.weights + model.bias
    assert plain == pytest.approx(model.decision(points), abs=1e-6)
