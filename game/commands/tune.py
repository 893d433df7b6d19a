"""`svm-arcade tune`: the tuning map, as a table, JSON or a picture."""

import json
from argparse import Namespace
from typing import Any

from game.commands import inputs
from game.commands.outputs import check_outputs, with_progress
from game.errors import InputError
from game.files.atomic import write_atomically
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.sandbox.tuning import TuningMap, tune

ROW_SETTINGS = {"gaussian": "sigma2", "polynomial": "degree"}


def run(arguments: Namespace) -> int:
    fold_seed = 0
    if arguments.file and arguments.seed is not None:  # a file has no sample for it to choose
        fold_seed, arguments = arguments.seed, inputs.without(arguments, ["seed"])
        if fold_seed < 0:
            raise InputError(f"a seed is a whole number from 0 up, not {fold_seed}")
    opened = inputs.open_board(arguments, inputs.source_of(arguments))
    board, settings = opened.board, inputs.settings_of(arguments, opened)
    inputs.require_both_classes(board)
    check_outputs([arguments.png] if arguments.png else [], [arguments.file])

    tuning = with_progress("Tuning", tune(Problem(board, settings), fold_seed))
    if arguments.png:
        from game.ui.sandbox.pictures import tuning_png

        write_atomically(arguments.png, tuning_png(tuning))
    results = {"points": len(board), "skipped_rows": opened.skipped} | _results(tuning, settings)
    if arguments.json:
        print(json.dumps(results))
    else:
        print(f"{board.title}: {opened.note}", *_lines(results), sep="\n")
        if arguments.png:
            print(f"Wrote {arguments.png}")
    return 0


def _results(tuning: TuningMap, settings: Settings) -> dict[str, Any]:
    assert tuning.best is not None  # the map is full
    best = tuning.settings_at(*tuning.best)
    axes, chosen = dict.fromkeys(ROW_SETTINGS.values()), dict.fromkeys(ROW_SETTINGS.values())
    if name := ROW_SETTINGS.get(settings.kernel_name):
        axes[name], chosen[name] = [getattr(row, name) for row in tuning.rows], getattr(best, name)
    return {
        "kernel": settings.kernel_name,
        **axes,
        "c": list(tuning.cs),
        "accuracy": tuning.accuracy.tolist(),
        "best": {**chosen, "c": best.c, "accuracy": float(tuning.accuracy[tuning.best])},
    }


def _lines(results: dict[str, Any]) -> list[str]:
    name, best = ROW_SETTINGS.get(results["kernel"]), results["best"]
    titles = [f"{value:g}" for value in results[name]] if name else [""]
    flags = f"--kernel {results['kernel']} " * (name != "sigma2")
    flags += f"--{name} {best[name]:g} " if name else ""
    return [
        "Cross-validated accuracy, %",
        f"{name or '':>6} \\ C" + "".join(f"{c:>7g}" for c in results["c"]),
        *(
            f"{title:>6}    " + "".join(f"{100 * cell:7.1f}" for cell in row)
            for title, row in zip(titles, results["accuracy"], strict=True)
        ),
        f"Best: {best['accuracy']:.1%} with {flags}--c {best['c']:g}",
    ]
