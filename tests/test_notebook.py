"""`from game import play`, and the examples in docs/python.md."""

import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest
from pygame.event import Event

from game import play
from game.jobs.work import finish
from game.ui.app import App

ROOT = Path(__file__).parents[1]
CHANCE = np.random.default_rng(0)
POINTS = CHANCE.normal(size=(60, 2)) * (0.001, 500) + (7, -3000)
PROBES = CHANCE.normal(size=(200, 2)) * (0.001, 500) + (7, -3000)
SIDES = (POINTS[:, 0] > 7).astype(int) + (POINTS[:, 1] > -2700)


@pytest.fixture
def user(monkeypatch, tmp_path):
    """user(*moves) plays the next windows: keys by name, and (button, spot) for clicks."""
    monkeypatch.setattr("game.notebook.data_folder", lambda: tmp_path)
    real_run, windows = App.run, []

    def user(*moves):
        def run(app):
            windows.append(app)
            for move in moves:
                if isinstance(move, str):
                    kinds, about = (pygame.KEYDOWN, pygame.KEYUP), {"mod": 0}
                    about["key"] = pygame.key.key_code(move)
                else:
                    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
                    about = {"button": move[0], "pos": app.shell.layout.field.pixel(move[1])}
                for kind in kinds:
                    pygame.event.post(Event(kind, about))
            pygame.event.post(Event(pygame.QUIT))
            real_run(app)

        monkeypatch.setattr(App, "run", run)
        return windows

    return user


def on_screen(app, points):
    """The window's own answers."""
    problem = app.sandbox.bench.problem
    return finish(problem.fit()).predict(problem.board.axes.to_field(points))


def test_an_empty_field_gives_back_what_was_drawn(user):
    user()
    assert (play().points.shape, play().model) == ((0, 2), None)
    user((1, (100, 100)), (3, (300, 200)))
    drawn = play()
    assert drawn.points == pytest.approx(np.array([(100, 100), (300, 200)]), abs=1)
    assert drawn.labels.tolist() == drawn.model.predict(drawn.points).tolist() == [0, 1]


@pytest.mark.parametrize(
    "kinds", [["ant", "bee", "猫"], [-1, 5, 70], [0.5, 1.5, 2], [" ", "\t", ""]]
)
@pytest.mark.parametrize("keys", ["", "k", "kk"])
def test_points_labels_and_model_are_in_the_callers_terms(user, kinds, keys):
    windows, labels = user(*keys, (3, (200, 150))), np.sort(kinds)[SIDES]
    drawn = play(POINTS.tolist(), labels)
    assert np.array_equal(drawn.points[:-1], POINTS)
    assert POINTS[:, 1].min() < drawn.points[-1, 1] < POINTS[:, 1].max()
    assert drawn.labels.tolist() == [*labels, sorted(kinds)[1]]
    assert np.array_equal(drawn.model.points, drawn.points)
    assert np.array_equal(
        drawn.model.predict(PROBES), np.sort(kinds)[on_screen(windows[0], PROBES)]
    )


def test_units_and_labels_outlast_a_clear(user):
    user("c", (1, (100, 100)), (3, (300, 200)))
    drawn = play(POINTS, np.array([-1, 5, 70])[SIDES])
    assert drawn.labels.tolist() == drawn.model.predict(drawn.points).tolist() == [-1, 5]
    assert ((POINTS.min(axis=0) < drawn.points) & (drawn.points < POINTS.max(axis=0))).all()


def test_labels_outlast_keeping_only_the_support_vectors(user, monkeypatch):
    def run(app):
        bench = app.sandbox.bench
        bench.learn()
        while not (bench.stage.fit and bench.stage.fit.model.converged):
            app.step([], 0.1)
        app.step([Event(pygame.KEYDOWN, key=pygame.K_o, mod=0)], 0.1)

    monkeypatch.setattr(App, "run", run)
    drawn = play(POINTS, np.array([-1, 5, 70])[SIDES])
    assert len(drawn.points) < len(POINTS) and set(drawn.labels.tolist()) == {-1, 5, 70}


def test_stray_points_do_not_spoil_the_model(user):
    windows = user("k", "k", *["up"] * 5)
    strays = [(-999, -999), (999, -999), (-99, 99999)]
    model = play([*POINTS, *strays], [*(SIDES > 0), False, True, False]).model
    assert model.converged
    assert np.mean(model.predict(PROBES) == on_screen(windows[0], PROBES)) > 0.99


@pytest.mark.parametrize(
    ("label", "added"), [(None, 1), (7, 8), (True, 2), ("cat", "blue"), ("blue", "blue")]
)
def test_a_colour_added_in_the_window_gets_a_label_of_the_same_kind(user, label, added):
    user((3, (200, 150)))
    drawn = play(POINTS, None if label is None else [label] * 60)
    assert drawn.labels.tolist() == [label or 0] * 60 + [added]


@pytest.mark.parametrize("keys", ["", "k", "kk"])
def test_regression_and_novelty_are_in_the_callers_units(user, keys):
    windows = user(*keys)
    curve, axes = play(*POINTS.T).model, windows[0].sandbox.bench.problem.board.axes
    heights = on_screen(windows[0], PROBES) / axes.scale[1] + axes.origin[1]
    assert curve.predict(PROBES[:, 0]) == pytest.approx(heights, abs=20)
    region = play(POINTS, task="novelty").model
    assert np.mean(region.predict(PROBES) == on_screen(windows[1], PROBES)) > 0.99


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"points": np.zeros((3, 5))}, r"shape \(n, 2\)"),
        ({"points": [(1, np.nan)]}, "finite"),
        ({"points": POINTS, "labels": [1, 2]}, "60 points need 60 labels"),
        ({"labels": [1, 2]}, "0 points need 0 labels"),
        ({"points": POINTS, "labels": range(60)}, "at most 10 classes"),
        ({"points": np.zeros((20_001, 2))}, "20,000"),
        ({"task": "guess"}, "task must be"),
        ({"view": "side"}, "view must be"),
    ],
)
def test_bad_arguments_are_named_before_any_window_opens(user, given, message):
    windows = user()
    with pytest.raises(ValueError, match=message):
        play(**given)
    assert not windows


AGAIN_AND_AGAIN = """
import gc, os, signal, sys, threading
import game
assert "numpy" not in sys.modules

def state():
    from game import language
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    collecting = gc.isenabled(), gc.get_freeze_count(), gc.get_threshold()
    threads = threading.enumerate()
    return dict(os.environ), sys.getswitchinterval(), collecting, threads, handlers, language.now

from game import play
before = state()

class Hook:  # so that it is play that imports pygame
    def find_spec(self, name, path, target):
        if name == "game.ui.launch":
            import pygame
            App = sys.modules["game.ui.app"].App
            def run(app):
                app.step([pygame.event.Event(pygame.KEYDOWN, key=pygame.K_l, mod=0)], 0.1)
                while not app.sandbox.bench.result:
                    app.step([], 0.1)
                if turn == 1:
                    raise KeyboardInterrupt
            App.run = run

sys.meta_path.insert(0, Hook())
for turn in range(3):
    try:
        assert play([(0, 0), (1, 1)] * 9, [5, 7] * 9, theme="light").model.predict([(1, 1)]) == 7
    except KeyboardInterrupt:
        pass
    pygame = sys.modules["pygame"]
    assert state() == before, (state(), before)
    assert not (pygame.display.get_init() or pygame.mixer.get_init() or pygame.font.get_init())
    assert sys.modules["game.ui.kit.theme"].name() == "dark"
"""


def test_it_plays_again_and_again_and_leaves_the_process_as_it_was(tmp_path):
    homes = dict.fromkeys(("XDG_DATA_HOME", "HOME"), str(tmp_path))
    homes["SVM_ARCADE_NUMBA"] = "0"  # which is loaded once, by a thread that then ends
    command = [sys.executable, "-c", AGAIN_AND_AGAIN]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | homes, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b""), done.stderr.decode()


def test_the_manuals_examples_run(user):
    user("l")
    page, names = (ROOT / "docs" / "python.md").read_text(encoding="utf-8"), {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert names["model"].predict([(0.2, 0.1), (5, 0)]).tolist() == ["ant", "bee"]
    assert names["region"].predict([(0, 0), (9, 9)]).tolist() == [1, -1]
    assert names["curve"].predict([1.5]) == pytest.approx(1, abs=0.15)
    assert np.array_equal(names["drawn"].labels, names["labels"])
