"""Imports run one way, and nothing happens at import."""

import ast
import subprocess
import sys
from pathlib import Path

GAME = Path(__file__).parent.parent / "game"
# A module may import from its own line and from those above it.
LAYERS = [
    "jobs",
    "errors language numerals assets_folder",
    "svm",
    "rivals",
    "sandbox",
    "files",
    "arcade",
    "ui.kit",
    "ui.scene",
    "ui.field",
    "ui.dialogs",
    "ui.arcade",
    "ui.sandbox.bench ui.sandbox.feature",
    "ui.sandbox.views",
    "ui.sandbox",
    "ui",
    "commands",
    "cli testing notebook __main__ __init__",
]
RANKS = {part: rank for rank, line in enumerate(LAYERS) for part in line.split()}


def rank(name):
    return RANKS[max((part for part in RANKS if f"{name}.".startswith(f"{part}.")), key=len)]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way_and_only_the_ui_knows_pygame():
    wrong = []
    for path in GAME.rglob("*.py"):
        own = rank(".".join(path.relative_to(GAME).with_suffix("").parts))
        for name in imports_of(path):
            package, _, rest = name.partition(".")
            drawing = RANKS["ui.kit"] <= own <= RANKS["ui"] or path.stem == "testing"
            if (package == "game" and rank(rest) > own) or (package == "pygame" and not drawing):
                wrong.append((str(path), name))
    assert wrong == []


def test_importing_starts_nothing():
    script = (
        "import sys, threading, game.svm, game.cli; assert 'pygame' not in sys.modules;"
        "import game.ui.launch, pygame; print(pygame.display.get_init(), threading.active_count())"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=GAME.parent)
    assert run.stdout.split()[-2:] == [b"False", b"1"], run.stderr
