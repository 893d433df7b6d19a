"""How long each feature takes through each interface, on boards that no tuning has seen."""

import tempfile
import time
from pathlib import Path

import pygame

from game.files.export.formats import EXPORTS
from game.files.opening import open_points
from game.files.store.sandbox_file import save_sandbox
from game.sandbox.board import Sample, field_axes
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.svm import Gaussian, Linear, Polynomial, train
from tests.bench.live import played
from tests.bench.window import run_python

COUNTS = (350, 3500, 19_990)  # ten short of the limit, to leave room for a click
MOST_TO_TUNE = 10_000  # past this, a tuning map would take most of the run
VIEWS = {"4": "compare", "6": "nearest neighbour", "7": "truth", "8": "wobble", "9": "watch SMO"}


def in_the_window(board, table):
    def script(app):
        bench, viewing, seconds = app.bench, app.sandbox.tabs, {}
        curve = app.sandbox.curve.channel

        def view_done(key):
            view = viewing.view
            return (
                viewing.looking
                and view.control.cap == key
                and view.answer
                and not view.channel.busy
            )

        def relearned():
            before = bench.problem
            return lambda: bench.stage.fit and bench.problem != before

        seconds["learn"] = app.tap("l", lambda: bench.stage.fit)
        seconds["σ² curve"] = app.seconds_until(lambda: curve.current and not curve.busy)
        tuning = {"0": "tuning map"} if len(board) <= MOST_TO_TUNE else {}
        for key, name in (VIEWS | tuning).items():
            seconds[name] = app.tap(key, lambda key=key: view_done(key))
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
    commands = {
        "learn": ["learn", table, "--save", saved],
        "learn, PNG and every export": ["learn", table, "--png", f"{out}.png", *exports],
        "predict": ["predict", saved, table],
    }
    if len(board) <= MOST_TO_TUNE:
        commands["tune"] = ["tune", table]
    return {name: run_python("-m", "game", *words)[0] for name, words in commands.items()}


def from_python(board, table):
    model = train(board.points, board.labels, Gaussian(1500), 10)
    calls = {
        "train, Gaussian": lambda: train(board.points, board.labels, Gaussian(1500), 10),
        "train, linear": lambda: train(board.points, board.labels, Linear(), 10),
        "train, degree 8, C = 10⁶": lambda: train(board.points, board.labels, Polynomial(8), 1e6),
        "decision_grid, 816 × 612": lambda: model.decision_grid(*field_axes(816, 612)),
        "read a CSV": lambda: open_points(table),
        "save": lambda: save_sandbox(table.with_name("saved.json"), board, Settings()),
    }
    seconds = {}
    for name, call in calls.items():
        began = time.perf_counter()
        call()
        seconds[name] = time.perf_counter() - began
    return seconds


def main():
    rows = {}
    for count in COUNTS:
        board = make_board(Sample("moons", count, noise=0.03, seed=8128))
        with tempfile.TemporaryDirectory() as folder:
            table = Path(folder) / "points.csv"
            table.write_bytes(EXPORTS["csv"].render(board, Settings(), None)[0])
            for interface, seconds in (
                ("window", in_the_window(board, table)),
                ("command", on_the_command_line(board, table)),
                ("Python", from_python(board, table)),
            ):
                for name, figure in seconds.items():
                    rows.setdefault(f"{interface}: {name}", []).append(f"{1000 * figure:,.0f}")
    print("\n| ms | " + " | ".join(f"{count:,} points" for count in COUNTS) + " |")
    print("| --- " * (len(COUNTS) + 1) + "|")
    for name, figures in rows.items():
        figures += ["not run"] * (len(COUNTS) - len(figures))
        print(f"| {name} | {' | '.join(figures)} |")
