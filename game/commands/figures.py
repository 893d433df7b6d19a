"""A score as JSON, as a report's rows, and as warnings."""

import math
from typing import Any

from game.files.messages import quoted
from game.numerals import percent
from game.sandbox.problem import Problem
from game.sandbox.scores import Coverage, Misfit, Score, Tally


def figures(score: Score | None) -> dict[str, Any]:
    """Every task's keys; None for those of the other tasks."""
    keys = ("accuracy", "balanced_accuracy", "recall", "confusion", "outside", "area", "rmse")
    found: dict[str, Any] = dict.fromkeys(keys)
    if isinstance(score, Tally):
        recalls = [None if math.isnan(share) else share for share in score.recalls.tolist()]
        found["accuracy"], found["balanced_accuracy"] = score.accuracy, score.mean_recall
        found["recall"] = dict(zip(score.board.classes, recalls, strict=True))
        found["confusion"] = score.sums.tolist()
    elif isinstance(score, Coverage):
        found["outside"], found["area"] = score.outside, score.area
    elif isinstance(score, Misfit):
        found["rmse"] = score.rmse
    return found


def rows(score: Score, where: str) -> list[tuple[str, str]]:
    """`where` is such as "the points"."""
    if not isinstance(score, Tally):
        title = "RMSE on" if isinstance(score, Misfit) else "Outliers among"
        return [(f"{title} {where}", score.text)]
    right = (f"Right on {where}", percent(score.accuracy))
    if not (score.board.uneven or score.never_predicted):
        return [right]
    mean = f"{percent(score.mean_recall)} ({recalls(score)})"
    return [(f"Mean recall on {where}", mean), right]


def recalls(tally: Tally) -> str:
    pairs = zip(tally.board.classes, tally.recalls, strict=True)
    return ", ".join(f"{name}: {percent(share)}" for name, share in pairs if not math.isnan(share))


def neglected(problem: Problem, score: Score | None, where: str) -> list[str]:
    """A warning, if a class is never predicted."""
    if not (isinstance(score, Tally) and score.never_predicted):
        return []
    names = " or ".join(quoted(score.board.classes[label]) for label in score.never_predicted)
    equal = problem.board.uneven and problem.settings.class_weight == "equal"
    return [f"{names} is never predicted {where}" + "; try --class-weight balanced" * equal]
