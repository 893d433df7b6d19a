"""The window's targets: start-up, memory, latency, frame time and idle load."""

import sys
import time

import numpy as np
import pygame

from game.jobs.worker import Channel
from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.ui.sandbox.views.listing import VIEWS
from tests.bench.boards import board_of
from tests.bench.live import played
from tests.bench.timing import met, print_header, print_line, run_python

FIRST_FRAME = """
import os, game.cli, pygame
pygame.display.flip = lambda: os._exit(0)
game.cli.main([])
"""
# The cache is said to be on its way for good, as on a fresh install.
FIRST_L = """
import time, game.svm.code_cache
game.svm.code_cache.filled = lambda on_delay: on_delay() or time.sleep(60)
from tests.bench import live, window
script = lambda app: time.sleep(0.5) or app.tap("l", lambda: app.bench.stage.fit)
print(live.played(window.make_board(window.Sample()), (1200, 720), script))
"""
LARGEST_BOARD = """
import resource, sys
from game.svm import compiler
from tests.bench import window
compiler.suit_a_command()
compiler.load()
figures = window.frames(20_000)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(*figures, peak / 2 ** (20 if sys.platform == "darwin" else 10))
"""
CLICKED = (  # what, board, task, target in ms
    ("350 points", "checkerboard", 350, "classify", 17),
    ("2,000 points", "checkerboard", 2000, "classify", 50),
    ("three classes", "three", 350, "classify", 17),
    ("ten classes", "ten cells", 350, "classify", 60),
    ("novelty", "strays", 350, "novelty", 17),
    ("regression", "sine", 350, "regress", 17),
)


def spots(count):
    return map(tuple, np.random.default_rng(5).random((count, 2)) * (400, 300))


def clicks(board, task):
    def script(app):
        app.tap("l", lambda: app.bench.stage.fit)
        seconds = []
        for index, spot in enumerate(spots(16)):
            time.sleep(0.05 + index * 0.007)  # at every phase of the frame, and of the curve's work
            seconds.append(app.click_to_picture(spot, 1))
        return 1000 * np.median(seconds)

    return played(board, (1200, 720), script, Settings(task=task))


def channel_of(view):
    return next(each for each in vars(view).values() if isinstance(each, Channel))


def following():
    """How long the views take on the opening board: the tuning map, and others after an edit."""

    def script(app):
        app.tap("l", app.at_rest)
        figures = {"tuning map, 350 points": (1000 * app.show("tuning"), 250)}
        for name, view in (("σ² curve", "map"), ("Compare", "compare"), ("Wobble", "wobble")):
            app.show(view)
            channel = (
                app.sandbox.curve.channel if view == "map" else channel_of(app.sandbox.tabs.view)
            )
            seconds = []
            for spot in spots(9):
                seconds.append(app.edit(spot, channel))
                app.seconds_until(app.at_rest)
            figures[f"{name} after an edit, 350 points"] = 1000 * np.median(seconds), 60
        return figures

    return played(make_board(Sample()), (1200, 720), script)


def slow_frame(app, seconds):
    """The 99th-percentile time between frames, in ms, with the mouse moving."""
    app.wiggle, app.drawn = True, []
    time.sleep(seconds)
    app.wiggle = False
    return 1000 * np.percentile(np.diff(app.drawn), 99)


def frames(count):
    """While learning, while spraying, and in the worst of the views, with its name."""

    def script(app):
        app.tap("l")
        learning = slow_frame(app, 3)
        app.seconds_until(lambda: app.bench.stage.fit)
        views = []
        for view in VIEWS[1:]:
            app.seconds_until(lambda: True, deed=lambda: app.sandbox.tabs.show(view.name))  # noqa: B023
            views.append((slow_frame(app, 1.7), view.name))
        app.tap("escape")
        app.tap("tab")
        pygame.event.post(app.mouse(pygame.MOUSEBUTTONDOWN, (310, 150)))
        return learning, slow_frame(app, 3), *max(views)

    # Room is left for the spray.
    return played(make_board(Sample(count=min(count, 19_400), noise=0.05)), (1920, 1080), script)


def idle_load():
    def script(app):
        app.tap("l", lambda: app.bench.result and app.shell.idle)
        time.sleep(1.5)
        began, used = time.perf_counter(), time.process_time()
        time.sleep(3)
        return 100 * (time.process_time() - used) / (time.perf_counter() - began)

    return played(make_board(Sample()), (1200, 720), script)


def row(what, figure, limit, unit="ms"):
    digits = 0 if figure >= 100 else 1
    print_line(what, f"{figure:.{digits}f} {unit}", f"{limit} {unit}", met(figure < limit))


def frame_rows(count, learning, spraying, in_a_view, view):
    doings = {"learning": learning, "spraying": spraying, f"worst view ({view})": in_a_view}
    for doing, figure in doings.items():
        row(f"99th-percentile frame, {count:,} points, {doing}", float(figure), 20)


def main():
    print_header("window", "measured", "target", "met")
    starts = [run_python("-c", FIRST_FRAME)[0] for _ in range(5)]
    row("start to first frame", 1000 * np.median(starts), 700)
    row(
        "first L, before anything is compiled",
        1000 * float(run_python("-c", FIRST_L)[1].split()[-1]),
        100,
    )
    if sys.platform != "win32":
        # Before this process grows: on Linux, a child inherits its parent's peak.
        *figures, peak = run_python("-c", LARGEST_BOARD)[1].split()[-5:]
        row("peak memory, 20,000 points", float(peak), 500, "MB")
        frame_rows(20_000, *figures)
    frame_rows(350, *frames(350))
    for what, name, count, task, limit in CLICKED:
        row(f"click to finished picture, {what}", clicks(board_of(name, count), task), limit)
    for what, (figure, limit) in following().items():
        row(what, figure, limit)
    row("idle window", idle_load(), 3, "% of a core")
