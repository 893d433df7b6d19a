"""Starts the game, and leaves the process as it found it."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.files.opening import Choices, Source
from game.files.store.autosave import data_folder
from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.ui.app import App


def favour_the_loop() -> None:
    """Process-wide settings that keep frames short beside a busy worker."""
    sys.setswitchinterval(0.0002)
    gc.freeze()  # or each full collection walks all of numpy and pygame


def run(app: App, begin: Callable[[], None] = lambda: None) -> list[str]:
    """Play until the window is closed. Returns what could not be saved."""
    try:
        with _loop_favoured():
            begin()
            app.run()
    finally:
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

    def open_file() -> None:
        if file:
            app.sandbox.opening.open(file, choices, on_show=True)

    failures = run(app, open_file)
    for failure in failures:
        print(f"svm-arcade: {failure}", file=sys.stderr)
    return 1 if failures else 0


@contextmanager
def _loop_favoured() -> Iterator[None]:
    interval, frozen = sys.getswitchinterval(), gc.get_freeze_count()
    favour_the_loop()
    try:
        yield
    finally:
        sys.setswitchinterval(interval)
        if not frozen:
            gc.unfreeze()
