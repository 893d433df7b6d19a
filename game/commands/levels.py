"""`svm-arcade levels`."""

from argparse import Namespace
from glob import glob
from pathlib import Path

from game.arcade.check import report
from game.arcade.homework import mark
from game.arcade.search import search
from game.errors import InputError


def run(arguments: Namespace) -> int:
    files = [path for pattern in arguments.levels for path in _expanded(pattern)]
    if arguments.mark:
        if not files:
            raise InputError("--mark needs the level, and then the RESULT files to mark")
        print(mark(arguments.mark, files), end="")
        return 0
    if arguments.search:
        if files:
            raise InputError("--search takes one level")
        for line in search(arguments.search):
            print(line, flush=True)
        return 0
    lines, passed = report(files, arguments.check)
    print(*lines, sep="\n")
    return 0 if passed else 1


def _expanded(path: Path) -> list[Path]:
    """Windows' shells leave wildcards to the program."""
    matches = [] if path.exists() else sorted(glob(str(path)))  # noqa: PTH207
    return [Path(match) for match in matches] or [path]
