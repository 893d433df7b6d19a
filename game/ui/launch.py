"""Starts the game for the command line."""

import gc
import sys
from pathlib import Path

from game.files.opening import Choices
from game.files.store.autosave import data_folder
from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.ui.app import App


def favour_the_loop() -> None:
    """Process-wide settings that keep frames short beside a busy worker."""
    sys.setswitchinterval(0.0002)
    gc.freeze()  # or each full collection walks all of numpy and pygame


def play(board: Board, settings: Settings, path: Path | None, choices: Choices) -> int:
    app = App(data_folder(), board, settings)
    favour_the_loop()
    try:
        if path:
            app.sandbox.opening.open(path, choices, on_show=True)
        app.run()
    finally:
        failures = app.close()
    for failure in failures:
        print(f"svm-arcade: {failure}", file=sys.stderr)
    return 1 if failures else 0
