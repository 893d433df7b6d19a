"""`svm-arcade tune`: the tuning map, as a table, JSON or a picture."""

import json
from argparse import Namespace
from typing import Any

from game.commands import figures, inputs, outputs
from game.commands.running import warn, with_progress
from game.errors import InputError
from game.numerals import percent
from game.sandbox.problem import Problem
from game.sandbox.scores import Coverage, Misfit, Score, Tally
from game.sandbox.tuning import TuningMap, tune

AXES = ("sigma2", "degree", "c", "nu")
GRIDS = ("accuracy", "balanced_accuracy", "outside", "area", "rmse")


def run(arguments: Namespace) -> int:
    fold_seed = 0
    if arguments.file and arguments.seed is not None:  # a file has no sample for it to choose
        fold_seed, arguments = arguments.seed, inputs.without(arguments, ["seed"])
        if fold_seed < 0:
            raise InputError(f"a seed is a whole number from 0 up, not {fold_seed}")
    outputs.check_picture(arguments)
    opened = inputs.open_board(arguments, inputs.source_of(arguments))
    problem = inputs.problem_of(arguments, opened)
    inputs.require_learnable(problem)
    paths = [arguments.png] if arguments.png else []
    outputs.check_outputs(paths, [arguments.file])
    report = outputs.report_stream(arguments, paths)

    tuning = with_progress("Tuning", tune(problem, fold_seed))
    assert tuning.best  # the map is full
    best = Problem(problem.board, tuning.settings_at(*tuning.best))
    score = tuning.scores[tuning.best[0]][tuning.best[1]]
    assert score
    if arguments.png:
        from game.commands import pictures

        outputs.write_output(arguments.png, pictures.of_tuning(arguments, tuning, best))
    warn(*opened.warnings, *figures.neglected(best, score, "by the best model"))
    chosen = inputs.described(arguments, best)
    if arguments.json:
        counts = {"points": len(problem.board), "skipped_rows": opened.skipped}
        print(json.dumps(counts | _results(tuning, chosen, score)))
        return 0
    lines = [f"{problem.board.title}: {opened.note}", _title(score), *_table(tuning)]
    lines.append(f"Best: {_cell(score)} with {_flags(chosen)}")
    if isinstance(score, Tally) and (problem.board.uneven or score.never_predicted):
        lines.append(f"  Recall of {figures.recalls(score)}; right on {percent(score.accuracy)}")
        if problem.board.uneven and problem.settings.class_weight == "equal":
            lines.append("  The classes are uneven, so --class-weight balanced may do better.")
    elif isinstance(score, Coverage):
        lines.append(f"  {score.text} of the points outside {percent(score.area)} of the field")
    lines += [f"Wrote {path}" for path in paths if path != outputs.DASH]
    print(*lines, sep="\n", file=report)
    return 0


def _results(tuning: TuningMap, chosen: dict[str, Any], score: Score) -> dict[str, Any]:
    first, best = tuning.rows[0], figures.figures(score)
    axes: dict[str, Any] = dict.fromkeys(AXES) | {first.cost.setting: tuning.columns}
    if first.shape:
        axes[first.shape.setting] = [row.shape_value for row in tuning.rows]
    cells = [[figures.figures(cell) for cell in row] for row in tuning.scores]
    return {
        **{key: chosen[key] for key in ("task", "kernel", "class_weight", "epsilon")},
        **axes,
        **{
            key: None if best[key] is None else [[cell[key] for cell in row] for row in cells]
            for key in GRIDS
        },
        "best": {key: (chosen | best)[key] for key in (*AXES, *GRIDS, "recall")},
    }


def _title(score: Score) -> str:
    if isinstance(score, Misfit):
        return f"Cross-validated RMSE of {score.board.axes.names[1]}"
    if isinstance(score, Coverage):
        return "Cross-validated mean of the points kept inside and the field left outside, %"
    return f"Cross-validated {'mean recall' if score.board.uneven else 'accuracy'}, %"


def _cell(score: Score) -> str:
    return score.text if isinstance(score, Misfit) else percent(score.merit)


def _table(tuning: TuningMap) -> list[str]:
    shape, cost = tuning.rows[0].shape, tuning.rows[0].cost.setting
    corner = f"{shape.setting if shape else '':>6} \\ {'C' if cost == 'c' else cost}"
    rows = [[f"{value:g}" for value in tuning.columns]]
    rows += [[_cell(cell).rstrip("%") for cell in row if cell] for row in tuning.scores]
    titles = [corner, *(f"{row.shape_value:6g}" if shape else "" for row in tuning.rows)]
    width = max(7, *(len(cell) + 1 for row in rows for cell in row))
    return [
        f"{title:{len(corner)}}" + "".join(f"{cell:>{width}}" for cell in row)
        for title, row in zip(titles, rows, strict=True)
    ]


def _flags(chosen: dict[str, Any]) -> str:
    """What to give `learn` for this model."""
    usual = {"task": "classify", "kernel": "gaussian", "class_weight": "equal"}
    words = [
        f"--{key.replace('_', '-')} {value if isinstance(value, str) else format(value, 'g')}"
        for key, value in chosen.items()
        if key != "gamma" and value not in (None, usual.get(key))
    ]
    return " ".join(words)
