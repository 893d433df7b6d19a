"""The window's targets: latency, frame time, idle load, memory and start-up."""

import subprocess
import sys
import time

import numpy as np
import pygame

from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from tests.bench.live import played

FIRST_FRAME = """
import os, sys, game.cli, pygame
pygame.display.flip = lambda: os._exit(0)
game.cli.main([])
"""
PEAK_MEMORY = """
import resource, sys
from tests.bench import window
window.frames(20_000)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / 2 ** (20 if sys.platform == "darwin" else 10))
"""


def clicks(count):
    def script(app):
        random = np.random.default_rng(5)
        app.tap("l", lambda: app.bench.stage.fit)
        seconds = []
        for _ in range(30):
            time.sleep(0.2 + random.random() / 10)  # the curve is filling in when a click comes
            spot = tuple(random.random(2) * (400, 300))
            seconds.append(app.click_to_picture(spot, int(random.choice([1, 3]))))
        return 1000 * np.median(seconds)

    return played(make_board(Sample(count=count)), (1200, 720), script)


def slow_frame(app, seconds):
    """The 99th-percentile time between frames, in ms, with the mouse moving."""
    app.wiggle, app.drawn = True, []
    time.sleep(seconds)
    app.wiggle = False
    return 1000 * np.percentile(np.diff(app.drawn), 99)


def frames(count):
    """While learning, while spraying, and in the worst of the views."""

    def script(app):
        app.tap("l")
        learning = slow_frame(app, 4)
        app.seconds_until(lambda: app.bench.stage.fit)
        views = []
        for key in "4567890":
            app.tap(key)
            views.append(slow_frame(app, 2))
        app.tap("escape")
        app.tap("tab")
        pygame.event.post(app.mouse(pygame.MOUSEBUTTONDOWN, (310, 150)))
        return learning, slow_frame(app, 4), max(views)

    # Room is left for the spray.
    return played(make_board(Sample(count=min(count, 19_400), noise=0.05)), (1920, 1080), script)


def idle_load():
    def load():
        began, used = time.perf_counter(), time.process_time()
        time.sleep(4)
        return 100 * (time.process_time() - used) / (time.perf_counter() - began)

    def script(app):
        time.sleep(1.5)
        blinking = load()
        app.tap("l", lambda: app.bench.result and app.shell.idle)
        time.sleep(1.5)
        return max(blinking, load())

    return played(make_board(Sample()), (1200, 720), script)


def run_python(*arguments):
    """Seconds taken, and what it printed."""
    began = time.perf_counter()
    run = subprocess.run([sys.executable, *arguments], check=True, capture_output=True, text=True)
    return time.perf_counter() - began, run.stdout


def main():
    def row(what, figure, unit, limit):
        verdict = "yes" if figure < limit else "**no**"
        print(f"| {what} | {figure:.1f} {unit} | {limit} {unit} | {verdict} |", flush=True)

    print("\n| window | measured | target | met |\n| --- | --- | --- | --- |")
    starts = [run_python("-c", FIRST_FRAME)[0] for _ in range(5)]
    row("start to first frame", 1000 * np.median(starts), "ms", 700)
    if sys.platform != "win32":
        # Before this process grows: on Linux, a child inherits its parent's peak.
        peak = float(run_python("-c", PEAK_MEMORY)[1].split()[-1])
        row("peak memory, 20,000 points", peak, "MB", 400)
    row("click to finished picture, 350 points, median", clicks(350), "ms", 17)
    row("the same, 2,000 points", clicks(2000), "ms", 50)
    for count in (350, 5000, 20_000):
        doings = ("learning", "spraying", "worst view")
        for doing, figure in zip(doings, frames(count), strict=True):
            row(f"99th-percentile frame, {count:,} points, {doing}", figure, "ms", 20)
    row("idle window", idle_load(), "% of a core", 3)
