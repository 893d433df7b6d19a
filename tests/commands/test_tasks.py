"""Every task from file to answers, against scikit-learn, and scores that cannot flatter."""

import json
from pathlib import Path

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.metrics import confusion_matrix
from sklearn.svm import SVC, SVR, OneClassSVM


def table(name, header, *columns):
    rows = (",".join(map(str, row)) for row in zip(*columns, strict=True))
    Path(name).write_text("\n".join([header, *rows]), encoding="utf-8")


@pytest.fixture
def rare():
    chance = np.random.default_rng(0)
    kinds = np.where(np.arange(120) < 10, "rare", "usual")
    points = chance.normal(size=(120, 2)) + 1.6 * (kinds == "rare")[:, None]
    table("rare.csv", "x,y,kind", *points.T, kinds)


@pytest.mark.parametrize("weight", ["equal", "balanced"])
def test_three_classes_open_whole_and_match_svc(run, results, weight):
    iris = load_iris()
    points, kinds = iris.data[30:, :2], iris.target_names[iris.target[30:]]
    table("iris.csv", "length,width,species", *points.T, kinds)
    table("more.csv", "length,width,species", *(points.T + 0.033), kinds)
    peer = SVC(gamma=2, C=3, class_weight={"equal": None}.get(weight, weight)).fit(points, kinds)
    flags = f"--gamma 2 --c 3 --class-weight {weight} --test more.csv --save s.json"
    report, answers = results(f"learn iris.csv {flags}"), peer.predict(points + 0.033)
    confusion = confusion_matrix(kinds, peer.predict(points))
    assert report["confusion"] == confusion.tolist()
    assert report["recall"] == dict(
        zip(peer.classes_, confusion.diagonal() / [20, 50, 50], strict=True)
    )
    assert report["test_confusion"] == confusion_matrix(kinds, answers).tolist()
    assert run("predict s.json more.csv").out.split() == answers.tolist()


@pytest.mark.parametrize("size", [0.01, 1, 5000])
def test_regression_speaks_the_files_units_and_matches_svr(run, results, size):
    chance = np.random.default_rng(1)
    xs, fresh = chance.uniform(1990, 2000, (2, 80))
    ys = size * (40 + np.sin(xs) + chance.normal(0, 0.2, 80))
    table("train.csv", "year,level", xs, ys)
    table("test.csv", "year,level", fresh, truth := size * (40 + np.sin(fresh)))
    table("new.csv", "year", fresh)
    c, epsilon = 0.3 * size, 0.15 * size
    peer = SVR(gamma=0.5, C=c, epsilon=epsilon, tol=1e-5 * size).fit(xs[:, None], ys)
    flags = f"--gamma 0.5 --c {c} --epsilon {epsilon} --test test.csv --save s.json"
    report, theirs = results(f"learn train.csv {flags}"), peer.predict(fresh[:, None])
    assert [report[key] for key in ("task", "gamma", "c", "epsilon")] == [
        "regress",
        0.5,
        c,
        epsilon,
    ]
    assert report["test_rmse"] == pytest.approx(np.sqrt(np.mean((theirs - truth) ** 2)), rel=0.02)
    assert report["train_accuracy"] is None and 0.1 < report["train_rmse"] / size < 0.3
    ours = np.array(run("predict s.json new.csv").out.split(), float)
    assert ours == pytest.approx(theirs, abs=0.005 * size)


def test_novelty_matches_one_class_svm(run, results):
    points, fresh = np.random.default_rng(2).normal(size=(2, 100, 2)) * (1, 2)
    table("train.csv", "a,b", *points.T)
    table("new.csv", "a,b", *fresh.T)
    theirs = OneClassSVM(gamma=0.2, nu=0.3).fit(points).predict(fresh)
    flags = "--task novelty --gamma 0.2 --nu 0.3 --test new.csv --save s.json"
    report = results(f"learn train.csv {flags}")
    assert 0.2 < report["train_outside"] <= 0.3 and report["test_outside"] == np.mean(theirs < 0)
    answers = run("predict s.json new.csv").out.split()
    assert answers == np.where(theirs > 0, "normal", "novel").tolist()


@pytest.mark.parametrize(
    ("flags", "task", "axis", "grid"),
    [
        ("--preset three", "classify", "c", "balanced_accuracy"),
        ("--preset strays", "novelty", "nu", "outside"),
        ("--preset line", "regress", "c", "rmse"),
        ("--preset three --task regress", "regress", "c", "rmse"),
    ],
)
def test_tune_suits_the_task_and_prints_flags_for_learn(run, results, flags, task, axis, grid):
    data = f"{flags} --points 30"
    report = results(f"tune {data} --kernel linear")
    assert report["task"] == task and report["best"][grid] in report[grid][0]
    best = next(
        line for line in run(f"tune {data} --kernel linear").out.splitlines() if "Best" in line
    )
    assert results(f"learn {data} {best.partition(' with ')[2]}")[axis] == report["best"][axis]


def test_uneven_classes_are_shown_and_chosen_by_mean_recall(run, results, rare):
    out, err = run("learn rare.csv --sigma2 1e6")
    assert "50.0% (rare: 0.0%, usual: 100%)" in out and "'rare' is never predicted" in err
    report = results("tune rare.csv")
    best = report["best"]
    assert best["balanced_accuracy"] == np.max(report["balanced_accuracy"]) > 0.5
    assert best["recall"]["rare"] > 0
    out, err = run("tune rare.csv --kernel linear")
    assert "Best: 50.0%" in out and "rare: 0.0%" in out and "--class-weight balanced" in err


def test_one_error_is_never_100_percent(run):
    xs = np.r_[np.linspace(0, 1, 1500), np.linspace(2, 3, 1500)]
    table("near.csv", "x,y,kind", xs, xs, ["b", *"a" * 1499, *"b" * 1500])
    out = run("learn near.csv --kernel linear").out
    assert "99.9%" in out and "100" not in out.partition("Right")[2]


def test_the_training_points_are_not_called_unseen(run):
    Path("copy.csv").write_text(Path("pets.csv").read_text())
    for name in ("pets.csv", "copy.csv"):
        out, err = run(f"learn pets.csv --test {name}")
        assert "unseen" not in out and "repeats the training points" in err
    table("new.csv", "mass,height,kind", [3, 9], [23, 50], ["cat", "dog"])
    assert "Right on unseen points" in run("learn pets.csv --test new.csv").out


def test_rows_of_unknown_classes_are_counted_and_named(run):
    table("new.csv", "mass,height,kind", [3, 9, 9], [22, 50, 51], ["cat", "Dog", "Dog"])
    out, err = run("learn pets.csv --test new.csv --json")
    report = json.loads(out)
    assert (report["test_skipped_rows"], report["test_unknown_classes"]) == (2, {"Dog": 2})
    assert "'Dog'" in err


def test_predict_warns_of_far_rows_and_keeps_each_answer_on_its_line(run, monkeypatch):
    monkeypatch.setattr("game.commands.predict.ROWS_AT_ONCE", 2)
    run("learn pets.csv --kernel linear --save s.json")
    table("new.csv", "mass,height", [3, 9000, "NA", "NA", 9], [23, 50, 1, 1, 50])
    out, err = run("predict s.json new.csv")
    assert out.split() == ["cat", "dog", "NA", "NA", "dog"] and "far outside" in err
