"""Every command's flags, and their help."""

import argparse
import csv
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from game.errors import InputError
from game.files.export.formats import EXPORTS
from game.files.store.sandbox_file import NU_LIMITS, SETTING_LIMITS
from game.files.tables.mapping import SCALES
from game.language import LANGUAGES
from game.sandbox.board import MAX_CLASSES, Sample
from game.sandbox.dials import DEGREES
from game.sandbox.kernels import KERNELS
from game.sandbox.presets import PRESETS
from game.sandbox.settings import CLASS_WEIGHTS, Settings
from game.sandbox.tasks import TASKS

PROGRAM = "svm-arcade"
VIEWS = "map margin lift why compare rivals truth wobble scores smo tuning".split()  # noqa: SIM905
THEMES = ("dark", "light")
SUMMARIES = {
    "learn": "Learn with no window; report, save and export the model.",
    "tune": "Cross-validate a grid of sigma2 and C (or nu).",
    "predict": "Print a saved sandbox's answer for each row of a file.",
    "levels": "List or check the arcade's levels, or mark students' results.",
}

Add = Callable[..., object]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")


class ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib import metadata  # too slow for every start

        try:
            print(PROGRAM, metadata.version(PROGRAM))
        except metadata.PackageNotFoundError:
            print(PROGRAM, "(run from its source, not installed)")
        parser.exit()


def parse(argv: Sequence[str]) -> tuple[str, argparse.Namespace]:
    """The command's name and its arguments. With no command it is "play"."""
    words = list(argv)
    command = words.pop(0) if words and words[0] in SUMMARIES else "play"
    while "--classes" in words[:-1]:  # or argparse takes "-1,1" for a flag
        place = words.index("--classes")
        words[place : place + 2] = [f"--classes={words[place + 1]}"]
    parser = Parser(
        prog=PROGRAM if command == "play" else f"{PROGRAM} {command}",
        description=SUMMARIES.get(command, "Open the window and play with an SVM."),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    _FLAGS[command](parser)
    return command, parser.parse_args(words)


def _play(parser: Parser) -> None:
    parser.epilog = f"commands with no window (see {PROGRAM} COMMAND --help):\n" + "\n".join(
        f"  {name:9}{summary}" for name, summary in SUMMARIES.items()
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the version and exit")
    _data(parser, "a table, LIBSVM text, a saved sandbox or a .toml level")
    _model(parser)
    _look(parser, "the window")


def _learn(parser: Parser) -> None:
    _data(parser)
    _model(parser)
    _look(parser, "the picture, with --png")
    add = parser.add_argument_group("results; a PATH of - is standard output").add_argument
    add("--test", type=Path, metavar="FILE", help="score the model on these points")
    add("--png", type=Path, metavar="PATH", help="write a picture of the map, or of --view")
    add("--save", type=Path, metavar="PATH", help="write a sandbox file, to reopen or to predict")
    for key, export in EXPORTS.items():
        if len(export.suffixes) == 1:
            add(f"--export-{key}", type=Path, metavar="PATH", help=export.title)
        else:
            files = " and ".join(f"PREFIX{suffix}" for suffix in export.suffixes)
            add(f"--export-{key}", metavar="PREFIX", help=f"{export.title}: {files}")
    add("--json", action="store_true", help="print the results as JSON")


def _tune(parser: Parser) -> None:
    _data(parser)
    add = _task(parser)
    add("--kernel", choices=KERNELS, help="polynomial tunes the degree, and linear only C")
    _look(parser, "the picture, with --png")
    add = parser.add_argument_group("results").add_argument
    add("--png", type=Path, metavar="PATH", help="write the heat map, or --view of the best model")
    add("--json", action="store_true", help="print the results as JSON")
    parser.set_defaults(sigma2=None, gamma=None, c=None, degree=None, nu=None)


def _predict(parser: Parser) -> None:
    parser.add_argument("saved", type=Path, metavar="SAVED", help="from learn --save, or Ctrl+S")
    parser.add_argument("file", type=Path, metavar="FILE", help="points, with or without classes")
    for axis in "xy":
        parser.add_argument(f"--{axis}", metavar="COL", help=f"FILE's column for the saved {axis}")
    _reading(parser.add_argument)


def _levels(parser: Parser) -> None:
    add = parser.add_argument
    files = "levels, or with --mark the RESULT files"
    add(
        "levels",
        type=Path,
        nargs="*",
        metavar="FILE",
        help=f"{files} (default: the built-in levels)",
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--check", action="store_true", help="exit 1 unless each solution wins three stars")
    add("--mark", type=Path, metavar="LEVEL.toml", help="print a CSV row for each RESULT")
    add("--search", type=Path, metavar="LEVEL.toml", help="look for a par, goal and solution")


def _data(parser: Parser, kinds: str = "a table, LIBSVM text or a saved sandbox") -> None:
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help=f"{kinds}; - for stdin")
    sample = Sample()
    add = parser.add_argument_group("points from a preset, with no FILE").add_argument
    add("--preset", metavar="NAME", help=f"{', '.join(PRESETS)} (default {sample.preset})")
    add("--points", type=int, metavar="N", help=f"how many (default {sample.count})")
    add("--noise", type=float, metavar="P", help="the share of labels to flip, 0 to 0.5")
    add("--seed", type=int, metavar="N", help=f"which sample (default {sample.seed})")
    add = parser.add_argument_group("points from FILE; COL is a name, or 1, 2, ...").add_argument
    add("--x", metavar="COL", help="the column that goes across")
    add("--y", metavar="COL", help="the column that goes up")
    add("--label", metavar="COL", help="the column that holds the class")
    add("--classes", type=_names, metavar="A,B[,C...]", help="the classes to use, in order")
    add("--scale", choices=SCALES, help="stretch each axis to fit (default), or both alike")
    _reading(add)


def _reading(add: Add) -> None:
    add("--encoding", metavar="NAME", help="of a file that is not Unicode, such as cp932")
    add("--sheet", metavar="NAME", help="which sheet of a workbook")


def _task(parser: Parser) -> Add:
    add = parser.add_argument_group("model").add_argument
    add("--task", choices=TASKS, help="default: the one that suits the points")
    add("--class-weight", choices=CLASS_WEIGHTS, help="balanced makes rare classes count as much")
    tube = _between(0, SETTING_LIMITS[1], "a number")
    add("--epsilon", type=tube, metavar="E", help="regress: the miss that is free, in y's units")
    return add


def _model(parser: Parser) -> None:
    usual, add = Settings(), _task(parser)
    positive, share = (
        _between(*SETTING_LIMITS, "a positive number"),
        _between(*NU_LIMITS, "a share"),
    )
    add("--nu", type=share, help=f"novelty: the share left outside (default {usual.nu:g})")
    add("--sigma2", type=positive, metavar="S", help=f"in exp(-d^2/S) (default {usual.sigma2:g})")
    add("--gamma", type=positive, metavar="G", help="LIBSVM's, in FILE's units; scales equally")
    add("--c", type=positive, metavar="C", help=f"the cost of a mistake (default {usual.c:g})")
    add("--kernel", choices=KERNELS, help=f"default {usual.kernel_name}")
    add("--degree", type=int, choices=DEGREES, help=f"if polynomial (default {usual.degree})")


def _look(parser: Parser, title: str) -> None:
    add = parser.add_argument_group(title).add_argument
    add("--view", choices=VIEWS, metavar="NAME", help=", ".join(VIEWS))
    add("--theme", choices=THEMES, help="light suits a projector or a page")
    add("--lang", choices=LANGUAGES, help="English or Japanese")


def _between(low: float, high: float, kind: str) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            if low <= float(text) <= high:
                return float(text)
        raise argparse.ArgumentTypeError(f"needs {kind}, {low:g} to {high:g}, not {text!r}")

    return number


def _names(text: str) -> tuple[str, ...]:
    names = next(csv.reader([" ".join(text.split())], skipinitialspace=True), [])
    if not 1 <= len(names) <= MAX_CLASSES or not all(names):
        raise argparse.ArgumentTypeError(f"needs up to {MAX_CLASSES} classes as A,B, not {text!r}")
    return tuple(names)


_FLAGS: dict[str, Callable[[Parser], None]] = {
    "play": _play,
    "learn": _learn,
    "tune": _tune,
    "predict": _predict,
    "levels": _levels,
}
