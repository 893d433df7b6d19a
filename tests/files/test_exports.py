import csv
import io
import os
import runpy
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from game.files.export.formats import EXPORTS
from game.files.opening import Choices, open_points
from game.files.tables.mapping import fit_axes
from game.sandbox.board import Board, Sample
from game.sandbox.kernels import KERNELS
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.svm import train

AWKWARD_NAMES = [
    ("=1+1", "@SUM(A1)", "+cmd", "-2+3"),
    ("# a", 'say "x"; =y', "'=quoted", "犬, 猫"),
    ("$\\frac{$", '"""\\', "_hidden", "{x}'); raise SystemExit #"),
    ("class", "2020", "-1", "+1"),
]


def measured(names=("mass", "length"), classes=("3", "7"), seed=1):
    """A board in units far from the field's, and different on each axis."""
    preset = make_board(Sample("moons", 120, 0.05, seed))
    values = preset.values * (0.001, 30) + (-0.2, 5000)
    return Board(values, preset.labels, "measured", fit_axes(values, names, "fit"), classes)


def learned(board, kernel):
    settings = Settings(2000, 3, kernel, 4)
    return settings, train(board.points, board.labels, settings.kernel, settings.c)


def render(key, board, settings=None, model=None):
    return EXPORTS[key].render(board, settings or Settings(), model)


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
    ("classes", "numbers"), [(("3", "7"), ("3", "7")), (("a", "b"), ("-1", "1"))]
)
def test_libsvm_text_reopens_the_same(write, classes, numbers):
    board = measured(classes=classes)
    again = open_points(write(*render("libsvm-data", board))).board
    assert np.array_equal(again.values, board.values)
    assert np.array_equal(again.labels, board.labels)
    assert again.classes == numbers


@pytest.mark.skipif(
    not shutil.which("svm-predict") and not os.environ.get("CI"), reason="needs libsvm-tools"
)
@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("names", [("mass", "length"), ("feature 3", "feature 1")])
def test_libsvms_own_programs_predict_as_we_do(write, tmp_path, kernel, names):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True).stdout

    board = measured(names)
    settings, model = learned(board, kernel)
    for data, name in zip(
        render("libsvm", board, settings, model), ("model", "range"), strict=True
    ):
        write(data, name)
    dots = np.random.default_rng(0).uniform(-100, 500, (500, 2))  # some beyond the field
    probes = replace(board, values=board.axes.from_field(dots), labels=np.ones(500, int))
    write(*render("libsvm-data", probes), "data")
    write(run("svm-scale", "-r", "range", "data"), "scaled")
    run("svm-predict", "scaled", "model", "answers")
    ours = np.where(model.decision(dots) > 0, "7", "3").tolist()
    assert (tmp_path / "answers").read_text().split() == ours
    assert set(ours) == {"3", "7"}


@pytest.mark.filterwarnings("ignore:Glyph")
@pytest.mark.parametrize(("kernel", "names"), list(zip(KERNELS, AWKWARD_NAMES, strict=False)))
def test_the_script_learns_our_model_and_plots_plain_names(write, monkeypatch, kernel, names):
    board = measured(names[:2], names[2:])
    settings, model = learned(board, kernel)
    path = write(*render("sklearn", board, settings, model), "model.py")
    monkeypatch.setenv("MPLBACKEND", "Agg")
    monkeypatch.setattr("sys.argv", [str(path), str(path.with_suffix(".png"))])
    script = runpy.run_path(str(path), run_name="__main__")
    assert np.allclose(script["decision"](board.values), model.fitted, atol=0.02)
    assert path.with_suffix(".png").read_bytes().startswith(b"\x89PNG")
    (axes,) = script["figure"].axes
    legend = [text.get_text() for text in axes.get_legend().get_texts()]
    assert (axes.get_xlabel(), axes.get_ylabel(), *legend) == names
