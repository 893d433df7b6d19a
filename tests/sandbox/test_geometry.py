"""The sums behind Margin, Lift and Why, against scikit-learn and plain formulas."""

import numpy as np
import pytest
from sklearn.svm import SVC, SVR, OneClassSVM

from game.jobs.work import finish
from game.sandbox.board import CENTRE, UNIT, Sample
from game.sandbox.landscape import Survey, built_up, bump_order
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.pulls import election_at, pulls_at, pulls_on_curve
from game.sandbox.settings import Settings
from game.sandbox.street import Role, account_of, account_of_line

SPOTS = np.random.default_rng(0).random((25, 2)) * (400, 300)
KERNELS = {
    "linear": {"kernel": "linear"},
    "polynomial": {"kernel": "poly", "degree": 3, "gamma": 1, "coef0": 1},
    "gaussian": {"kernel": "rbf", "gamma": UNIT**2 / 1500},
}


def u(dots):
    return (np.asarray(dots) - CENTRE) / UNIT


def fitted(preset, count=60, **settings):
    fit = finish(Problem(make_board(Sample(preset, count)), Settings(**settings)).fit())
    return fit, fit.problem.board


def peer(board, kernel_name, **options):
    return SVC(tol=1e-7, **KERNELS[kernel_name], **options).fit(u(board.points), board.labels)


@pytest.mark.parametrize("kernel_name", KERNELS)
@pytest.mark.parametrize("weights", ["equal", "balanced"])
def test_the_objective_and_each_slack_are_scikit_learns(kernel_name, weights):
    fit, board = fitted("unbalanced", 150, kernel_name=kernel_name, c=3, class_weight=weights)
    svc = peer(board, kernel_name, C=3, class_weight=None if weights == "equal" else weights)
    f = svc.decision_function(u(board.points))
    slack = np.maximum(0, 1 - (2 * board.labels - 1) * f)
    account = account_of(fit.model.machine)
    assert account.slack == pytest.approx(slack, abs=0.01)
    assert account.penalty == pytest.approx(3 * svc.class_weight_[board.labels] @ slack, rel=0.01)
    square = svc.dual_coef_[0] @ (f[svc.support_] - svc.intercept_)
    assert account.narrowness == pytest.approx(square / 2, rel=0.01)
    if kernel_name == "linear":
        assert account.street.w == pytest.approx(svc.coef_[0], abs=0.02)
        assert account.street.width == pytest.approx(400 / np.hypot(*svc.coef_[0]), rel=0.01)
    roles = np.array([account.role(index) for index in range(len(board))])
    assert np.array_equal(roles == Role.WRONG, slack > 1)
    assert set(np.flatnonzero(roles != Role.CLEAR)) == set(fit.model.support)


@pytest.mark.parametrize("kernel_name", KERNELS)
def test_a_slack_line_heads_for_its_own_edge_and_is_as_long_as_the_slack(kernel_name):
    fit, board = fitted("overlap", kernel_name=kernel_name, c=1)
    account, f = account_of(fit.model.machine), peer(board, kernel_name, C=1).decision_function
    starts, ends = account.slack_lines(account.offenders).transpose(1, 0, 2)
    points, signs = board.points[account.offenders], 2 * board.labels[account.offenders] - 1
    lengths = np.hypot(*(ends - starts).T)
    assert len(ends) > 5 and np.corrcoef(lengths, 1 - signs * f(u(points)))[0, 1] > 0.9999
    assert (signs * (f(u(points + (ends - points) / 100)) - f(u(points))) > 0).all()
    if kernel_name == "linear":
        assert f(u(ends)) == pytest.approx(signs, abs=0.02)


@pytest.mark.parametrize(("preset", "c"), [("overlap", 0.01), ("overlap", 1e3), ("blobs", 1e6)])
def test_a_line_gets_its_best_width_and_still_never_beats_the_svm(preset, c):
    fit, board = fitted(preset, kernel_name="linear", c=c, class_weight="balanced")
    machine, signs = fit.model.machine, 2 * board.labels - 1
    svm, costs = account_of(machine), c * len(board) / 2 / board.counts[board.labels]
    exact = svm.street.onto(np.array([(150.0, 50.0), (250.0, 250.0)]), 0.0)
    assert account_of_line(machine, *exact).objective == pytest.approx(svm.objective, rel=0.01)
    random = np.random.default_rng(1)
    for shake in np.geomspace(1e-4, 100, 40):
        own = account_of_line(machine, *(exact + random.normal(0, shake, (2, 2))))
        w, f = own.street.w, u(board.points) @ own.street.w + own.street.b
        totals = [
            k**2 * w @ w / 2 + costs @ np.maximum(0, 1 - k * signs * f) for k in (1, 0.99, 1.01, -1)
        ]
        assert own.objective == pytest.approx(totals[0]) == pytest.approx(min(totals))
        assert own.objective >= svm.objective


def test_bumps_add_up_one_at_a_time_to_the_whole_surface():
    fit, board = fitted("checkerboard", 200)
    machine, order = fit.model.machine, bump_order(fit.model.machine)
    assert sorted(order) == list(machine.support) and len(order) > 60
    bumps = np.exp(-((SPOTS[:, None] - board.points[order]) ** 2).sum(axis=2) / 1500)
    bumps *= machine.signed[order]
    expected = machine.bias + bumps[:, :2].sum(axis=1) + bumps[:, 2] / 2
    assert built_up(machine, 2.5).decision(SPOTS) == pytest.approx(expected)
    assert built_up(machine, 0).fitted == pytest.approx(machine.bias)
    svc = peer(board, "gaussian", C=10)
    whole = built_up(machine, len(order))
    assert whole.fitted == pytest.approx(svc.decision_function(u(board.points)), abs=0.01)
    cut = Survey.of(whole, 400).cut()
    assert len(cut) > 1000 and np.abs(svc.decision_function(u(cut))).max() < 0.02


@pytest.mark.parametrize("kernel_name", KERNELS)
def test_each_pull_is_for_its_own_colour_and_they_add_up_to_f(kernel_name):
    fit, board = fitted("overlap", kernel_name=kernel_name)
    f = peer(board, kernel_name, C=10).decision_function(u(SPOTS))
    signs = 2 * board.labels[fit.model.support] - 1
    for spot, expected in zip(SPOTS, f, strict=True):
        pulls = pulls_at(fit.model.machine, spot)
        assert (pulls.pulls * signs >= 0).all() and pulls.total == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize("kernel_name", KERNELS)
def test_pulls_add_up_for_novelty_and_regression(kernel_name):
    fit, board = fitted("moons", kernel_name=kernel_name, task="novelty")
    novelty = OneClassSVM(nu=0.1, tol=1e-7, **KERNELS[kernel_name]).fit(u(board.points))
    totals = [pulls_at(fit.model, spot).total for spot in SPOTS]
    assert totals == pytest.approx(novelty.decision_function(u(SPOTS)), abs=0.02)

    fit, board = fitted("sine", kernel_name=kernel_name, task="regress")
    xs, ys = u(board.points).T
    svr = SVR(C=10, epsilon=10 / UNIT, tol=1e-7, **KERNELS[kernel_name]).fit(xs[:, None], ys)
    for spot, height in zip(SPOTS, svr.predict(u(SPOTS)[:, :1]), strict=True):
        pulls = pulls_on_curve(fit, fit.model, spot[0])
        assert pulls.total == pytest.approx(height * UNIT + CENTRE[1], abs=1.5)
    assert (pulls.pulls * (pulls.sources[:, 1] - fit.predict(pulls.sources)) >= 0).all()


def test_the_votes_are_libsvms():
    fit, board = fitted("pinwheel", 150)
    svc = peer(board, "gaussian", C=10)
    elections = [election_at(fit, spot) for spot in SPOTS]
    votes = [[len(beaten) for beaten in election.wins.values()] for election in elections]
    assert np.array_equal(votes, svc.decision_function(u(SPOTS)).round())
    assert [election.ranking[0] for election in elections] == list(svc.predict(u(SPOTS)))
