"""Imports run one way, and nothing happens at import."""

import ast
import subprocess
import sys
from pathlib import Path

GAME = Path(__file__).parent.parent / "game"
RANKS = {"svm": 0, "errors": 0, "assets_folder": 0, "sandbox": 1, "files": 2, "arcade": 3, "ui": 4}
TOP = 5


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way_and_only_the_ui_knows_pygame():
    wrong = []
    for path in GAME.rglob("*.py"):
        layer = path.relative_to(GAME).parts[0].removesuffix(".py")
        for name in imports_of(path):
            package, _, rest = name.partition(".")
            upward = package == "game" and RANKS.get(rest.split(".")[0], TOP) > RANKS.get(
                layer, TOP
            )
            if upward or (package == "pygame" and layer != "ui"):
                wrong.append((str(path), name))
    assert wrong == []


def test_importing_starts_nothing():
    script = (
        "import sys, threading, game.svm, game.cli; assert 'pygame' not in sys.modules;"
        "import game.ui.launch, pygame; print(pygame.display.get_init(), threading.active_count())"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=GAME.parent)
    assert run.stdout.split()[-2:] == [b"False", b"1"], run.stderr
