import csv
import io
import os
import runpy
import shutil
import subprocess
import warnings
from dataclasses import replace

import numpy as np
import pytest

from game.errors import InputError
from game.files.export.formats import EXPORTS
from game.files.opening import Choices, open_points
from game.files.tables.mapping import fit_axes
from game.jobs.work import finish
from game.sandbox.board import Board, Sample
from game.sandbox.kernels import KERNELS
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings

AWKWARD_NAMES = [
    ("=1+1", "@SUM(A1)", "+cmd", "-2+3"),
    ("# a", 'say "x"; =y', "'=quoted", "犬, 猫"),
    ("$\\frac{$", '"""\\', "_hidden", "{x}'); raise SystemExit #"),
    ("class", "2020", "-1", "+1"),
]
# The preset, its classes' names, and the settings.
CASES = {
    "two": ("moons", ("3", "7"), {}),
    "weighted": ("unbalanced", ("9", "-4"), {"class_weight": "balanced"}),
    "five": ("pinwheel", tuple("52814"), {"class_weight": "balanced"}),
    "novelty": ("blobs", ("a", "b"), {"task": "novelty", "nu": 0.3}),
    "regress": ("sine", ("a", "b"), {"task": "regress"}),
}
needs_libsvm = pytest.mark.skipif(
    not shutil.which("svm-predict") and not os.environ.get("CI"), reason="needs libsvm-tools"
)


def measured(names=("mass", "length"), classes=("3", "7"), preset="moons"):
    """A board in units far from the field's, and different on each axis."""
    drawn = make_board(Sample(preset, 120, 0.05))
    values = drawn.values * (0.001, 30) + (-0.05, -900)
    return Board(values, drawn.labels, "measured", fit_axes(values, names, "fit"), classes)


def learned(case, kernel, names=("mass", "length")):
    preset, classes, settings = CASES[case]
    problem = Problem(measured(names, classes, preset), Settings(2000, 3, kernel, 4, **settings))
    return finish(problem.fit())


def render(key, board, **settings):
    return EXPORTS[key].render(Problem(board, Settings(**settings)), None)


def our_answers(fit, values):
    """As numbers, in the board's own terms."""
    board, task = fit.problem.board, fit.problem.settings.task
    answers = fit.predict(board.axes.to_field(values))
    if task == "regress":
        return answers / board.axes.scale[1] + board.axes.origin[1]
    return np.array(board.classes, float)[answers] if task == "classify" else answers


@pytest.fixture
def libsvm(write, tmp_path):
    """What svm-scale and svm-predict make of a fit's export and some LIBSVM text."""

    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True).stdout

    def answers(fit, text):
        model, ranges = EXPORTS["libsvm"].render(fit.problem, fit)
        scaled = run("svm-scale", "-r", write(ranges, "range"), write(text, "data"))
        run("svm-predict", write(scaled, "scaled"), write(model, "model"), "answers")
        return np.loadtxt(tmp_path / "answers")

    return answers


@pytest.mark.parametrize("names", AWKWARD_NAMES)
def test_csv_reopens_the_same_and_holds_no_formula(write, names):
    board = measured(names[:2], names[2:])
    (data,) = render("csv", board)
    again = open_points(write(data), Choices(classes=board.classes)).board
    assert again.axes.names + again.classes == names
    assert np.array_equal(again.values, board.values)
    assert np.array_equal(again.labels, board.labels)
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    for text in {*header, *(row[2] for row in rows)} - {"-1", "+1"}:
        assert text[0] not in "=+-@"


@pytest.mark.parametrize(
    ("preset", "classes", "numbers"),
    [
        ("moons", ("3.0", "7"), ("3", "7")),
        ("moons", ("a", "b"), ("-1", "1")),
        ("three", ("a", "b", "0.5"), ("1", "2", "3")),
    ],
)
def test_libsvm_text_reopens_the_same(write, preset, classes, numbers):
    board = measured(classes=classes, preset=preset)
    again = open_points(write(*render("libsvm-data", board))).board
    assert np.array_equal(again.values, board.values)
    assert np.array_equal(again.labels, board.labels)
    assert again.classes == numbers


@pytest.mark.parametrize("key", ["csv", "libsvm-data"])
def test_points_for_regression_reopen_for_it(write, key):
    board = measured(preset="sine")
    again = open_points(write(*render(key, board, task="regress")))
    assert again.task == "regress" and np.array_equal(again.board.values, board.values)


@needs_libsvm
@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("features", [None, (3, 1), (0, 2), (3, 0)])
def test_libsvms_own_programs_predict_as_we_do(libsvm, case, kernel, features):
    fit = learned(case, kernel, tuple(f"feature {n}" for n in features) if features else ("a", "b"))
    board, chance = fit.problem.board, np.random.default_rng(0)
    values = board.axes.from_field(chance.uniform(-50, 450, (300, 2)))  # some beyond the field
    values[chance.random(values.shape) < 0.2] = 0
    if features:  # the user's own file: sparse, and with features that we did not use
        table = chance.normal(size=(300, 5))
        table[:, features] = values
        rows = (" ".join(f"{n}:{v!r}" for n, v in enumerate(row) if v) for row in table.tolist())
        text = "".join(f"1 {row}\n" for row in rows)
    else:
        probes = replace(board, values=values, labels=np.ones(300, int))
        (text,) = EXPORTS["libsvm-data"].render(Problem(probes, fit.problem.settings), None)
    ours = our_answers(fit, values)
    assert libsvm(fit, text) == pytest.approx(ours, rel=1e-4, abs=0.5 * (case == "regress"))
    assert len(set(ours)) > 1 or (case, kernel) == ("novelty", "linear")  # no line holds these in


@needs_libsvm
def test_libsvm_skips_an_emptied_class_and_settles_a_dead_heat_as_we_do(libsvm):
    values = np.array([(100.0, 100), (300, 100), (200, 250)])
    board = Board(values, np.array([1, 2, 3]), classes=tuple("9876"))
    fit = finish(Problem(board, Settings(30)).fit())
    assert our_answers(fit, np.array([(9e3, 9e3), (300, 100)])).tolist() == [8, 7]
    assert libsvm(fit, "1 1:9000 2:9000\n1 1:300 2:100\n").tolist() == [8, 7]


@needs_libsvm
@pytest.mark.parametrize("kernel", KERNELS)
def test_libsvm_agrees_beside_a_stray_point(libsvm, kernel):
    board = measured()
    board.values[:2] = board.axes.from_field(np.array([(-1e6, 2e6), (3e6, 1e5)]))
    fit = finish(Problem(board, Settings(kernel_name=kernel, degree=8)).fit())
    (text,) = EXPORTS["libsvm-data"].render(fit.problem, None)
    assert libsvm(fit, text)[2:].tolist() == our_answers(fit, board.values)[2:].tolist()


def test_a_model_that_libsvm_would_lose_in_rounding_is_refused():
    fit = finish(Problem(measured(), Settings(c=1e16, kernel_name="polynomial")).fit())
    with pytest.raises(InputError, match="lower C"):
        EXPORTS["libsvm"].render(fit.problem, fit)


def test_a_feature_0_that_svm_scale_would_blur_is_refused_with_the_way_round():
    board = measured(("feature 0", "feature 1"))
    values = np.add(board.values, (1e6, 0))
    axes, values[0, 0] = fit_axes(values, board.axes.names, "fit"), 0
    fit = finish(Problem(replace(board, values=values, axes=axes), Settings()).fit())
    with pytest.raises(InputError, match="number its features from 1"):
        EXPORTS["libsvm"].render(fit.problem, fit)


@pytest.fixture
def script(write, monkeypatch):
    def run(problem, *pictures):
        path = write(*EXPORTS["sklearn"].render(problem, None), "model.py")
        monkeypatch.setenv("MPLBACKEND", "Agg")
        monkeypatch.chdir(path.parent)
        monkeypatch.setattr("sys.argv", [str(path), *pictures])
        return runpy.run_path(str(path), run_name="__main__" if pictures else None)

    return run


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("case", CASES)
def test_the_script_learns_our_model(script, case, kernel):
    fit = learned(case, kernel)
    names, values = script(fit.problem), fit.problem.board.values
    ours = our_answers(fit, values)
    if case == "regress":
        assert names["predict"](values[:, 0]) == pytest.approx(ours, abs=0.005 * np.ptp(ours))
    elif case == "novelty":
        assert names["decision"](values) == pytest.approx(fit.model.fitted, abs=0.005)
    else:
        assert np.array(names["predict"](values), float).tolist() == ours.tolist()


@pytest.mark.parametrize(
    ("case", "names", "suffix", "start"),
    [
        ("two", AWKWARD_NAMES[2], "png", b"\x89PNG"),
        ("novelty", ("x", "y", "normal", "novel"), "svg", b"<?xml"),
        ("regress", ("x", "y", "points", "curve"), "pdf", b"%PDF"),
    ],
)
def test_the_script_plots_plain_names_beside_the_data(script, tmp_path, case, names, suffix, start):
    preset, _, settings = CASES[case]
    board = measured(names[:2], names[2:], preset)
    (axes,) = script(Problem(board, Settings(**settings)), f"plot.{suffix}")["figure"].axes
    assert (tmp_path / f"plot.{suffix}").read_bytes().startswith(start)
    legend = [text.get_text() for text in axes.get_legend().get_texts()]
    assert (axes.get_xlabel(), axes.get_ylabel(), *legend[:2]) == names
    assert axes.get_legend().get_window_extent().x0 > axes.get_window_extent().x1
    assert "γ = 200² / σ² = 200² / 1500" in (tmp_path / "model.py").read_text(encoding="utf-8")


def test_the_script_shows_japanese_names(script):
    from matplotlib import font_manager

    if not any(font.name == "Noto Sans CJK JP" for font in font_manager.fontManager.ttflist):
        pytest.skip("needs a Japanese font")
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph")
        names = script(Problem(measured(("体重", "身長"), ("犬", "猫")), Settings()), "plot.png")
    assert names["figure"].axes[0].get_xlabel() == "体重"
