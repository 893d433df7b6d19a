"""`svm-arcade learn`: one fit, its figures, and any files that were asked for."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from game.commands import figures, inputs, outputs
from game.commands.running import learned, warn
from game.errors import InputError
from game.files.export.formats import EXPORTS
from game.files.opening import Opened
from game.files.store.sandbox_file import sandbox_bytes
from game.files.tables.matching import Rows, read_to_test
from game.sandbox.board import COLOUR_NAMES, Board
from game.sandbox.presets import unseen_points
from game.sandbox.problem import Fit
from game.sandbox.scores import Score
from game.sandbox.scoring import score_on


def run(arguments: Namespace) -> int:
    if arguments.file == arguments.test == outputs.DASH:
        raise InputError("standard input can be read only once; give FILE or --test a name")
    outputs.check_picture(arguments)
    source = inputs.source_of(arguments)
    # With no training table, the reading flags can only be about the test file.
    for_test_only = inputs.READING_FLAGS if arguments.test and not inputs.is_table(source) else ()
    opened = inputs.open_board(inputs.without(arguments, for_test_only), source)
    problem = inputs.problem_of(arguments, opened)
    inputs.require_learnable(problem)
    held = None
    if arguments.test:
        held = read_to_test(arguments.test, opened, opened.task, inputs.choices_of(arguments))
    paths = _checked_paths(arguments, may_save_over=not inputs.is_table(source))
    report = outputs.report_stream(arguments, paths)

    fit = learned(problem)
    # All are made before any is written, so that a refusal leaves nothing half done.
    for path, content in zip(paths, list(_contents(arguments, fit)), strict=True):
        outputs.write_output(path, content)
    tested, count = _tested(fit, held)
    seen = held is not None and _repeats(held, problem.board)
    where = "the test points" if seen else "unseen points"
    warn(*opened.warnings, *(held.warnings if held else ()))
    if seen:
        warn("the test file repeats the training points, so its score is not one for unseen points")
    on_board = figures.neglected(problem, fit.score, "on the points")
    warn(*on_board or figures.neglected(problem, tested, f"on {where}"))
    results = _results(arguments, opened, fit) | _test_results(tested, count, held)
    if arguments.json:
        print(json.dumps(results))
        return 0
    rows = [*_setup_rows(results), *figures.rows(fit.score, "the points")]
    rows += figures.rows(tested, where) if tested else []
    if held and held.unknown:
        rows[-1] = (rows[-1][0], f"{rows[-1][1]} of those in the classes that were learned")
    width = max(24, *(len(title) + 2 for title, _ in rows))
    lines = [f"{problem.board.title}: {opened.note}"]
    lines += [f"  {title:{width}}{value}" for title, value in rows]
    lines += [held.note] if held else []
    lines += [f"Wrote {path}" for path in paths if path != outputs.DASH]
    print(*lines, sep="\n", file=report)
    return 0


def _export_paths(arguments: Namespace) -> Iterator[tuple[str, list[Path]]]:
    for key, export in EXPORTS.items():
        if (target := getattr(arguments, f"export_{key.replace('-', '_')}")) is None:
            continue
        if len(export.suffixes) == 1:
            yield key, [target]
        elif target == "-" or target.startswith("/dev/std"):
            raise InputError(f"--export-{key} writes two files, so it needs a name to start them")
        else:
            yield key, [Path(f"{target}{suffix}") for suffix in export.suffixes]


def _checked_paths(arguments: Namespace, may_save_over: bool) -> list[Path]:
    exports = [path for _, paths in _export_paths(arguments) for path in paths]
    others = [path for path in (arguments.png, *exports) if path]
    paths = [arguments.save, *others] if arguments.save else others
    # A sandbox may be saved over itself; nothing else may replace an input.
    outputs.check_outputs(others if may_save_over else paths, [arguments.file])
    outputs.check_outputs(paths, [arguments.test])
    return paths


def _contents(arguments: Namespace, fit: Fit) -> Iterator[bytes]:
    """In the order of `_checked_paths`."""
    if arguments.save:
        yield sandbox_bytes(fit.problem.board, fit.problem.settings)
    if arguments.png:
        from game.commands import pictures

        yield pictures.of_fit(arguments, fit)
    for key, _ in _export_paths(arguments):
        yield from EXPORTS[key].render(fit.problem, fit)


def _tested(fit: Fit, held: Rows | None) -> tuple[Score | None, int | None]:
    sample = fit.problem.board.sample
    if held:
        points, labels = held.points, held.labels
    elif sample:
        points, labels = unseen_points(sample.preset)
    else:
        return None, None
    return score_on(fit.problem, fit, points, labels), len(points)


def _repeats(held: Rows, board: Board) -> bool:
    """Whether either set of points lies wholly within the other."""
    theirs, ours = (np.unique(points @ (1, 1j)) for points in (held.points, board.points))
    shared = len(np.intersect1d(theirs, ours, assume_unique=True))
    return shared == min(len(theirs), len(ours))


def _results(arguments: Namespace, opened: Opened, fit: Fit) -> dict[str, Any]:
    board, scores = opened.board, figures.figures(fit.score)
    return {
        "points": len(board),
        "skipped_rows": opened.skipped,
        "columns": board.axes.names,
        "classes": board.classes if opened.task == "classify" else None,
        **inputs.described(arguments, fit.problem),
        "support_vectors": len(fit.model.support),
        "converged": bool(fit.model.converged),
        "seconds": fit.seconds,
        **{f"train_{key}": scores[key] for key in ("accuracy", "outside", "rmse")},
        "recall": scores["recall"],
        "confusion": scores["confusion"],
    }


def _test_results(tested: Score | None, count: int | None, held: Rows | None) -> dict[str, Any]:
    scores = figures.figures(tested)
    keys = ("accuracy", "outside", "rmse", "recall", "confusion")
    return {
        **{f"test_{key}": scores[key] for key in keys},
        "test_points": count,
        "test_skipped_rows": held.skipped + sum(held.unknown.values()) if held else None,
        "test_unknown_classes": held.unknown if held else None,
    }


def _setup_rows(results: dict[str, Any]) -> list[tuple[str, str]]:
    keys = ("sigma2", "gamma", "degree", "c", "nu", "epsilon")
    settings = [f"{key} {results[key]:g}" for key in keys if results[key] is not None]
    settings += ["balanced class weights"] * (results["class_weight"] == "balanced")
    outcome = "converged" if results["converged"] else "NOT CONVERGED"
    pairs = zip(results["classes"] or (), COLOUR_NAMES, strict=False)
    classes = ", ".join(name if name == colour else f"{name} ({colour})" for name, colour in pairs)
    return [
        ("Axes", "{} across, {} up".format(*results["columns"])),
        ("Classes", classes) if classes else ("Task", results["task"]),
        ("Kernel", ", ".join([results["kernel"], *settings])),
        ("Solver", f"{outcome} in {1000 * results['seconds']:,.0f} ms"),
        ("Support vectors", f"{results['support_vectors']:,}"),
    ]
