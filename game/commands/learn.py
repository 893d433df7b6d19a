"""`svm-arcade learn`: one fit, its figures, and any files that were asked for."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.commands import inputs
from game.commands.outputs import check_outputs, fit
from game.files.atomic import write_atomically
from game.files.export.formats import EXPORTS
from game.files.opening import Choices, Opened, Source, read_source
from game.files.store.sandbox_file import save_sandbox
from game.files.tables.columns import pick_columns
from game.files.tables.mapping import gamma_for
from game.files.tables.matching import Held, has_axes, points_to_test
from game.files.tables.table import Table
from game.sandbox.board import Board
from game.sandbox.presets import unseen_points
from game.sandbox.settings import Settings
from game.svm import Model


def run(arguments: Namespace) -> int:
    source = inputs.source_of(arguments)
    table = source.content if source and isinstance(source.content, Table) else None
    # With no training table, the column flags can only be about the test file.
    for_test_only = inputs.COLUMN_FLAGS if arguments.test and not table else ()
    opened = inputs.open_board(inputs.without(arguments, for_test_only), source)
    board, settings = opened.board, inputs.settings_of(arguments, opened)
    inputs.require_both_classes(board)
    held = _held_out(arguments, board, table) if arguments.test else None
    written = _checked_paths(arguments, source)

    started = time.perf_counter()
    model = fit(board, settings)
    seconds = time.perf_counter() - started
    _write(arguments, board, settings, model)
    results = _results(opened, settings, model, held) | {"seconds": seconds}
    if arguments.json:
        print(json.dumps(results))
    else:
        print(f"{board.title}: {opened.note}", *_lines(results, held), sep="\n")
        for path in written:
            print(f"Wrote {path}")
    return 0


def _held_out(arguments: Namespace, board: Board, training: Table | None) -> Held:
    source = read_source(arguments.test)
    flags = Choices(arguments.x, arguments.y, arguments.label)
    if training is None:
        return points_to_test(source, board, flags, None)
    x, y, label = pick_columns(training, Choices(flags.x, flags.y, flags.label, arguments.classes))
    # Names come first, as the test file's columns may be in another order.
    if has_axes(source.table, board):
        flags = Choices(label=label.name if len(source.table.named(label.name)) == 1 else None)
    else:
        flags = Choices(_if_number(flags.x), _if_number(flags.y), _if_number(flags.label))
    return points_to_test(source, board, flags, (x.number, y.number))


def _if_number(column: str | None) -> str | None:
    return column if column and column.isdigit() else None


def _export_paths(arguments: Namespace) -> Iterator[tuple[str, list[Path]]]:
    for key, export in EXPORTS.items():
        if (target := getattr(arguments, f"export_{key.replace('-', '_')}")) is not None:
            suffixes = export.suffixes if len(export.suffixes) > 1 else ("",)
            yield key, [Path(f"{target}{suffix}") for suffix in suffixes]


def _checked_paths(arguments: Namespace, source: Source | None) -> list[Path]:
    exports = [path for _, paths in _export_paths(arguments) for path in paths]
    others = [path for path in (arguments.png, *exports) if path]
    paths = [arguments.save, *others] if arguments.save else others
    # A sandbox may be saved over itself; nothing else may replace an input.
    is_sandbox = source and not isinstance(source.content, Table)
    check_outputs(others if is_sandbox else paths, [arguments.file])
    check_outputs(paths, [arguments.test])
    return paths


def _write(arguments: Namespace, board: Board, settings: Settings, model: Model) -> None:
    if arguments.save:
        save_sandbox(arguments.save, board, settings)
    if arguments.png:
        from game.ui.sandbox.pictures import field_png

        write_atomically(arguments.png, field_png(board, model))
    for key, paths in _export_paths(arguments):
        for path, data in zip(paths, EXPORTS[key].render(board, settings, model), strict=True):
            write_atomically(path, data)


def _results(opened: Opened, settings: Settings, model: Model, held: Held | None) -> dict[str, Any]:
    board, gaussian = opened.board, settings.kernel_name == "gaussian"
    unseen = (held.points, held.labels) if held else None
    if not held and board.sample:
        unseen = unseen_points(board.sample.preset)
    return {
        "points": len(board),
        "skipped_rows": opened.skipped,
        "columns": board.axes.names,
        "classes": board.classes,
        "kernel": settings.kernel_name,
        "sigma2": settings.sigma2 if gaussian else None,
        "gamma": gamma_for(settings.sigma2, board.axes) if gaussian else None,
        "degree": settings.degree if settings.kernel_name == "polynomial" else None,
        "c": settings.c,
        "support_vectors": len(model.support),
        "converged": bool(model.converged),
        "train_accuracy": model.train_accuracy,
        "test_accuracy": model.accuracy(*unseen) if unseen else None,
        "test_points": len(unseen[1]) if unseen else None,
        "test_skipped_rows": held.skipped if held else None,
    }


def _lines(results: dict[str, Any], held: Held | None) -> list[str]:
    used = [key for key in ("sigma2", "gamma", "degree", "c") if results[key] is not None]
    outcome = "converged" if results["converged"] else "NOT CONVERGED"
    rows = {
        "Axes": "{} across, {} up".format(*results["columns"]),
        "Classes": "{} (red), {} (blue)".format(*results["classes"]),
        "Kernel": ", ".join([results["kernel"], *(f"{key} {results[key]:g}" for key in used)]),
        "Solver": f"{outcome} in {1000 * results['seconds']:,.0f} ms",
        "Support vectors": f"{results['support_vectors']:,}",
        "Right on the points": f"{results['train_accuracy']:.1%}",
    }
    if results["test_accuracy"] is not None:
        rows["Right on unseen points"] = f"{results['test_accuracy']:.1%}"
    lines = [f"  {title:24}{value}" for title, value in rows.items()]
    return [*lines, held.note] if held else lines
