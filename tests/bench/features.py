"""How long each feature takes through each interface."""

import tempfile
from pathlib import Path

import pygame

from game.files.export.formats import EXPORTS
from game.files.opening import open_points
from game.files.store.sandbox_file import save_sandbox
from game.sandbox.board import CENTRE, UNIT, field_axes
from game.sandbox.settings import Settings
from game.svm import Gaussian, Linear, Polynomial, train, train_one_class, train_regression
from game.ui.sandbox.views.listing import VIEWS
from tests.bench.boards import board_of, write_table
from tests.bench.live import played
from tests.bench.timing import ms, print_header, print_line, run_python, timed

COUNTS = (350, 3500, 19_990)  # ten short of the limit, to leave room for a click
MOST_TO_TUNE_TWICE = 10_000  # past this, the command would only repeat the window's long wait
TARGETS = {  # in seconds, on the largest board
    "window: learn": 0.4,
    "window: σ² curve": 10,
    "window: compare": 4,
    "window: tuning": 60,
}


def in_the_window(board, table):
    def script(app):
        bench = app.bench

        def relearned():
            before = bench.problem
            return lambda: bench.stage.fit and bench.problem != before

        seconds = {"learn": app.tap("l", lambda: bench.stage.fit)}
        seconds["σ² curve"] = app.seconds_until(app.at_rest)
        seconds |= {view.name: app.show(view.name) for view in VIEWS[1:]}
        app.tap("escape")
        seconds["σ² one rung"] = app.tap("up", relearned())
        seconds["C one rung"] = app.tap("right", relearned())
        seconds["add a point"] = app.click_to_picture((123, 77), 1)
        seconds["only support vectors"] = app.tap("o", relearned())
        drop = pygame.event.Event(pygame.DROPFILE, file=str(table))
        seconds["open a CSV and learn it"] = app.seconds_until(relearned(), drop)
        return seconds

    return played(board, (1366, 768), script)


def on_the_command_line(board, table):
    saved, out = table.with_suffix(".json"), table.with_name("out")
    exports = [part for key in EXPORTS for part in (f"--export-{key}", f"{out}-{key}")]
    curve = write_table(board_of("sine", len(board)), table.with_name("sine.csv"))
    commands = {
        "learn": ["learn", table, "--save", saved],
        "learn, novelty": ["learn", table, "--task", "novelty"],
        "learn, regression": ["learn", curve, "--task", "regress", "--x", "x", "--y", "y"],
        "learn, PNG and every export": ["learn", table, "--png", f"{out}.png", *exports],
        "predict": ["predict", saved, table],
    }
    if len(board) <= MOST_TO_TUNE_TWICE:
        commands["tune"] = ["tune", table]
    return {name: run_python("-m", "game", *words)[0] for name, words in commands.items()}


def from_python(board, table):
    points, labels, units = board.points, board.labels, {"centre": CENTRE, "unit": UNIT}
    model, ten = train(points, labels, Gaussian()), board_of("ten cells", len(board))
    xs, ys = board_of("sine", len(board)).points.T
    calls = {
        "train": lambda: train(points, labels, Gaussian()),
        "train, linear": lambda: train(points, labels, Linear(**units)),
        "train, degree 8, C = 10⁶": lambda: train(points, labels, Polynomial(8, **units), 1e6),
        "train, ten classes": lambda: train(ten.points, ten.labels, Gaussian()),
        "train_one_class": lambda: train_one_class(points, Gaussian()),
        "train_regression": lambda: train_regression(xs, ys / UNIT, Gaussian(), epsilon=0.05),
        "predict": lambda: model.predict(points),
        "decision_grid, 816 × 612": lambda: model.decision_grid(*field_axes(816, 612)),
        "read a CSV": lambda: open_points(table),
        "save": lambda: save_sandbox(table.with_name("saved.json"), board, Settings()),
    }
    return {name: timed(call, 0.02)[0] for name, call in calls.items()}


def main():
    rows = {}
    for count in COUNTS:
        board = board_of("moons", count, 0.03)
        with tempfile.TemporaryDirectory() as folder:
            table = write_table(board, Path(folder) / "points.csv")
            for interface, seconds in (
                ("window", in_the_window(board, table)),
                ("command", on_the_command_line(board, table)),
                ("Python", from_python(board, table)),
            ):
                for name, figure in seconds.items():
                    rows.setdefault(f"{interface}: {name}", []).append(figure)
    print_header("ms", *(f"{count:,} points" for count in COUNTS), "target for the last")
    for name, figures in rows.items():
        cells = [*map(ms, figures), *["not run"] * (len(COUNTS) - len(figures))]
        target = TARGETS.get(name)
        verdict = target and ms(target) + (": met" if figures[-1] < target else ": **missed**")
        print_line(name, *cells, verdict or "")
