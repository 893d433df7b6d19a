"""Starts the game, for the command line or for a notebook."""

import gc
import sys
from functools import partial
from pathlib import Path

from game.files.opening import Choices, Source
from game.files.store.autosave import data_folder
from game.files.store.preferences import remember
from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.ui.app import App

SWITCH_SECONDS = 0.0002
NEVER = 1 << 30


def favour_the_loop() -> None:
    """Process-wide settings that keep frames short beside a busy worker."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # or each full collection walks all of numpy and pygame


def run(app: App) -> list[str]:
    """Play in someone else's process until the window closes. Returns what could not be saved."""
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    try:
        sys.setswitchinterval(SWITCH_SECONDS)
        # Freezing cannot be undone exactly, so here full collections wait instead.
        gc.set_threshold(*thresholds[:2], NEVER)
        app.run()
    finally:
        sys.setswitchinterval(interval)
        gc.set_threshold(*thresholds)
        failures = app.close()
    return failures


def play(
    board: Board,
    settings: Settings,
    file: Path | Source | None,
    choices: Choices,
    *,
    view: str | None = None,
    theme: str | None = None,
    lang: str | None = None,
) -> int:
    app = App(data_folder(), board, settings, view=view, theme=theme, lang=lang)
    favour_the_loop()
    for name, choice in (("theme", theme), ("language", lang)):
        if choice:
            app.shell.errand(partial(remember, data_folder(), name, choice), lambda done: None)
    try:
        if file:
            app.sandbox.opening.open(file, choices, on_show=True)
        app.run()
    finally:
        failures = app.close()
    for failure in failures:
        print(f"svm-arcade: {failure}", file=sys.stderr)
    return 1 if failures else 0
