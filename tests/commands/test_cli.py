import csv
import json
import subprocess
import sys
import types
from pathlib import Path

import numpy as np
import pytest

from game.commands import arguments, running
from game.files.opening import Choices, open_points
from game.sandbox.board import Sample
from game.sandbox.presets import make_board, unseen_points
from game.sandbox.settings import Settings
from game.svm import Gaussian, Model, train
from tests.commands.conftest import PETS, ROOT


@pytest.fixture
def window(monkeypatch):
    """What the window would be opened with."""
    calls = []
    launch = types.SimpleNamespace(play=lambda *given, **look: calls.append((*given, look)) or 0)
    monkeypatch.setitem(sys.modules, "game.ui.launch", launch)
    return calls


def test_learn_reports_the_librarys_model_and_draws_it(results):
    board = make_board(Sample("moons", 200, 0.1, 4))
    model = train(board.points, board.labels, Gaussian(700), c=3)
    report = results(
        "learn --preset moons --points 200 --noise 0.1 --seed 4 --sigma2 700 --c 3 --png a.png"
    )
    expected = {
        "points": 200,
        "skipped_rows": 0,
        "classes": ["red", "blue"],
        "sigma2": 700,
        "c": 3,
        "support_vectors": len(model.support),
        "converged": True,
        "train_rmse": None,
        "train_accuracy": model.train_accuracy,
        "test_accuracy": model.accuracy(*unseen_points("moons")),
    }
    assert {key: report[key] for key in expected} == expected
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")


def test_gamma_is_libsvms_in_the_files_own_units(results):
    from sklearn.svm import SVC

    chance = np.random.default_rng(0)
    points = chance.normal(size=(300, 2)) * (1, 3)
    labels = (points.prod(axis=1) + chance.normal(size=300) > 0).astype(int)
    np.savetxt("train", np.column_stack([points, labels])[:100])
    np.savetxt("test", np.column_stack([labels, points * 1.5])[100:])
    peer = SVC(gamma=0.5, C=2).fit(points[:100], labels[:100])
    report = results("learn train --test test --gamma 0.5 --c 2")
    assert report["support_vectors"] == pytest.approx(len(peer.support_), abs=1)
    assert report["test_accuracy"] == peer.score(points[100:] * 1.5, labels[100:])


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        ("", "kind,height,mass\ndog,50,9\ndog,23,3\ndog,,1\n"),
        ("--x 1 --y 2 --label 3", "kind,height,mass\ndog,50,9\ndog,23,3\ndog,,1\n"),
        ("--x 1 --y 2", "kg,cm,pet\n9,50,dog\n3,23,dog\n1,,dog\n"),
        ("--x height --y mass", "9,50,dog\n3,23,dog\n1,,dog\n"),
    ],
)
def test_a_test_file_is_read_in_the_training_files_terms(results, flags, text):
    Path("test.csv").write_text(text)
    report = results(f"learn pets.csv --sigma2 20000 --test test.csv {flags}")
    assert (report["test_accuracy"], report["test_points"], report["test_skipped_rows"]) == (
        0.5,
        2,
        1,
    )


def test_learn_writes_every_export_and_says_where(run):
    out = run(
        "learn pets.csv --save s.json --export-csv p.csv --export-libsvm-data p.txt "
        "--export-libsvm m.v1 --export-sklearn m.py"
    ).out
    assert "Opened 5 points. Skipped 1 row with a missing value" in out
    for name in ("s.json", "p.csv", "p.txt"):
        assert open_points(Path(name)).board.values[-1].tolist() == [9.5, 52]
    for name, start in [("m.v1.model", "svm_type"), ("m.v1.range", "x\n-1 1"), ("m.py", '"""')]:
        assert f"Wrote {name}" in out
        assert Path(name).read_text().startswith(start)


def test_flags_go_over_a_sandboxs_settings_and_it_may_be_saved_over_itself(results):
    results("learn pets.csv --kernel polynomial --degree 2 --c 3 --save s.json")
    assert results("learn s.json --c 7 --save s.json")["test_accuracy"] is None
    assert open_points(Path("s.json")).settings == Settings(1500, 7, "polynomial", 2)


@pytest.mark.parametrize(
    ("text", "flags", "answers"),
    [
        (PETS, "", "cat cat NA cat dog dog"),
        ("height,note,mass\n50,a,9\n23,b,3\n", "", "dog cat"),
        ("mass,height\nNA,NA\n3,23\n,\n9,\n\n900,5000\n,\n", "", "NA cat NA NA dog"),
        ("9 50\n", "", "dog"),
        ("1:9 2:50\n1:3 2:23\n", "", "dog cat"),
        ("cm,kg\n50,9\n23,3\n", "--x kg --y 1", "dog cat"),
    ],
)
def test_predict_prints_a_line_for_every_row(run, text, flags, answers):
    run("learn pets.csv --kernel linear --save s.json")
    Path("new.csv").write_text(text)
    assert run(f"predict s.json new.csv {flags}").out.splitlines() == answers.split()


def test_predict_does_not_clip(run):
    Path("slope.csv").write_text("0.5,1.5,a\n1.5,2.5,a\n1.5,0.5,b\n2.5,1.5,b\n")
    Path("far.csv").write_text("100,90\n90,100\n")  # clipped, both would be the same corner
    run("learn slope.csv --kernel linear --scale equal --save s.json")
    assert run("predict s.json far.csv").out == "b\na\n"


def test_tune_reports_the_grid_and_its_best_cell(run, results):
    report = results("tune --points 30 --preset blobs --png map.png")
    accuracy, best = np.array(report["accuracy"]), report["best"]
    assert accuracy.shape == (len(report["sigma2"]), len(report["c"])) >= (13, 9)
    cell = report["sigma2"].index(best["sigma2"]), report["c"].index(best["c"])
    assert best["accuracy"] == accuracy[cell] == accuracy.max() > 0.9
    assert Path("map.png").read_bytes().startswith(b"\x89PNG")
    assert "with --kernel linear --c" in run("tune --points 30 --kernel linear").out


def test_levels_exits_1_when_a_check_fails(run, monkeypatch):
    assert len(run("levels").out.splitlines()) >= 12
    monkeypatch.setattr("game.commands.levels.report", lambda paths, check: (["FAIL"], not check))
    assert run("levels --check", 1).out == "FAIL\n"


def test_levels_marks_each_file_that_a_wildcard_names(run):
    Path("level.toml").write_bytes((ROOT / "tests/released/da0ebd0/teach.toml").read_bytes())
    rows = csv.DictReader(run("levels --mark level.toml *e.csv pets.csv").out.splitlines())
    expected = [(name, "damaged") for name in ("one.csv", "wide.csv", "pets.csv")]
    assert [(row["file"], row["status"]) for row in rows] == expected


def test_the_window_gets_the_board_or_the_question(run, window):
    look = "--view lift --theme light --lang ja"
    for command in ("", "pets.csv --c 3", "wide.csv --x a", "level.toml", f"--preset sine {look}"):
        run(command)
    assert [(len(board), each.c, each.task, choices) for board, each, _, choices, _ in window] == [
        (350, 10, "classify", Choices()),
        (5, 3, "classify", Choices()),
        (350, 10, "classify", Choices(x="a")),
        (350, 10, "classify", Choices()),
        (350, 10, "regress", Choices()),
    ]
    assert (window[2][2].name, window[3][2]) == ("wide.csv", Path("level.toml"))
    assert window[4][4] == {"view": "lift", "theme": "light", "lang": "ja"}


def test_the_flags_name_every_view_theme_and_language():
    from game.ui.kit.theme import THEMES
    from game.ui.sandbox.views.listing import VIEWS

    assert set(arguments.VIEWS) == {view.name for view in VIEWS}
    assert tuple(THEMES) == arguments.THEMES


def test_a_picture_takes_a_view_and_a_theme_and_the_report_stays_english(run):
    looks = ["", "--view margin", "--theme light", "--lang ja"]
    for place, look in enumerate(looks):
        out = run(f"learn --preset blobs --points 20 --png {place}.png {look}").out
        assert out.isascii()
    assert len({Path(f"{place}.png").read_bytes() for place in range(len(looks))}) == len(looks)


def test_a_guessed_encoding_is_named_with_the_flag_that_overrules_it(run, results):
    Path("old.csv").write_text(PETS.replace("dog", "犬"), encoding="cp932")
    assert "--encoding" in run("learn old.csv").err
    assert results("learn old.csv --encoding cp932 --save s.json")["classes"] == ["cat", "犬"]
    assert run("predict s.json old.csv --encoding cp932").out.endswith("犬\n")


def test_a_class_may_start_with_a_minus(results):
    Path("signs").write_text("-1 1:1 2:2\n+1 1:2 2:1\n")
    assert results("learn signs --classes -1,1")["classes"] == ["-1", "+1"]


REFUSALS = {
    "absent.csv": "no such file",
    "level.toml --c 3": "--c cannot go with a level",
    "wide.csv --gamma 1": "choose --x and --y",
    "learn --sigma 3": "unrecognized arguments",
    "learn --sigma2 nan": "needs a positive number",
    "learn --c 0": "needs a positive number",
    "learn --points 1": "2 to 20,000",
    "learn --preset star": "no preset is called",
    "learn --sigma2 1 --gamma 1": "give one of them",
    "learn --kernel linear --sigma2 5": "only for --kernel gaussian",
    "learn --degree 2": "only for --kernel polynomial",
    "learn --x 1": "needs a FILE",
    "learn pets.csv --seed 1": "cannot go with a FILE",
    "learn pets.csv --gamma 1 --scale fit": "--scale equal",
    "learn pets.csv --gamma 1e-100": "out of range",
    "learn pets.csv --x age": "no column 'age'; there are mass (1), height (2), kind (3)",
    "learn pets.csv --x 1 --y mass": "must differ",
    "learn pets.csv --classes cat,fox": "no class 'fox'",
    "learn pets.csv --classes cat,": "as A,B",
    "learn --png out.svg": "--export-sklearn plot.py",
    "tune --png out.PDF": "only PNG",
    "learn --preset sine --points 9 --png a --view lift --lang ja": "--view lift",
    "learn --view lift": "needs --png",
    "learn --nu 0.5": "only for --task novelty",
    "learn --task novelty --nu 2": "needs a share",
    "learn --task novelty --c 2": "only for --task classify or --task regress",
    "learn --epsilon 1": "only for --task regress",
    "learn --preset sine --class-weight balanced": "only for --task classify",
    "learn --encoding cp932": "needs a FILE",
    "learn --save - --json": "both be written to standard output",
    "learn --save - --export-csv -": "both be written",
    "learn --export-libsvm -": "writes two files",
    "learn - --test -": "only once",
    "levels --mark level.toml": "RESULT files",
    "learn pets.csv --test wide.csv": "needs the columns mass, height",
    "learn pets.csv --save pets.csv": "would be overwritten",
    "learn pets.csv --export-csv ./pets.csv": "would be overwritten",
    "learn --save a --png a": "both be written",
    "learn --save absent/a": "folder does not exist",
    "learn wide.csv": "choose --x and --y from a (1), b (2), c (3)",
    "learn one.csv": "only one class, 'cat'; learning needs two classes, or --task novelty",
    "learn s.json --scale fit": "has its own columns",
    "learn s.json --gamma 1": "both axes on one scale",
    "tune --c 3": "unrecognized arguments",
    "predict pets.csv pets.csv": "not a saved sandbox",
    "predict s.json wide.csv": "--x and --y",
    "predict s.json": "required: FILE",
}


@pytest.mark.parametrize("command", REFUSALS)
def test_bad_input_is_one_line_and_exit_2(run, window, command):
    run("learn pets.csv --save s.json")
    out, err = run(command, 2)
    assert REFUSALS[command] in err and err.isascii()
    assert (out, len(err.splitlines()), Path("pets.csv").read_text()) == ("", 1, PETS)


def test_an_unconverged_fit_says_so(run, monkeypatch):
    monkeypatch.setattr(Model, "converged", False)
    out, err = run("learn pets.csv --json")
    assert json.loads(out)["converged"] is False
    assert "not converged" in err


def test_a_terminal_gets_a_progress_bar(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\rTuning [###" in run("tune --points 200 --kernel linear").err


def test_ctrl_c_is_quiet(run, monkeypatch):
    def interrupt(work):
        raise KeyboardInterrupt

    monkeypatch.setattr(running, "finish", interrupt)
    assert run("learn", 130) == ("", "")


@pytest.mark.parametrize("command", ["--version", "--help", "learn -h", "tune -h", "predict -h"])
def test_help_and_version(run, command):
    assert "svm-arcade" in run(command).out


def test_numpy_waits_for_the_environment_and_learn_needs_no_pygame():
    script = (
        "import sys; from game.cli import main; assert 'numpy' not in sys.modules;"
        "assert main(['learn']) == 0; assert 'pygame' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, capture_output=True)
