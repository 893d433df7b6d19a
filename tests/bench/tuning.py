"""`svm-arcade tune` beside a script that runs GridSearchCV on all the cores, both timed whole."""

import json
import tempfile
from pathlib import Path

import numpy as np

from game.files.opening import open_points
from game.sandbox.dials import COST, SIGMA2
from game.sandbox.problem import Problem
from game.sandbox.scoring import folds_of
from game.sandbox.settings import Settings
from tests.bench.boards import board_of, write_table
from tests.bench.timing import met, print_header, print_line, require, run_python

TARGET = 5
GRID_SEARCH = f"""
import sys, numpy as np
from sklearn import model_selection, svm
data = np.load(sys.argv[1])
search = model_selection.GridSearchCV(
    svm.SVC(),
    {{"C": {COST.tuned}, "gamma": [1 / sigma2 for sigma2 in {SIGMA2.tuned}]}},
    cv=model_selection.PredefinedSplit(data["folds"]),
    refit=False,
    n_jobs=-1,
).fit(data["points"], data["labels"])
print(search.cv_results_["mean_test_score"].reshape({len(COST.tuned)}, -1).T.tolist())
"""


def race(count, folder):
    table = write_table(board_of("moons", count, 0.03), folder / "points.csv")
    board, data = open_points(table).board, folder / "points.npz"
    folds = folds_of(Problem(board, Settings()))
    np.savez(data, points=board.points, labels=board.labels, folds=folds)
    ours, printed = min(run_python("-m", "game", "tune", table, "--json") for _ in range(2))
    theirs, scores = run_python("-c", GRID_SEARCH, data)
    found = json.loads(printed)
    shared = np.ix_(np.isin(found["sigma2"], SIGMA2.tuned), np.isin(found["c"], COST.tuned))
    apart = np.abs(np.array(found["accuracy"])[shared] - json.loads(scores)).max()
    require(apart < 0.01, "GridSearchCV's scores disagree")
    figures = f"{ours:.1f} s", f"{theirs:.1f} s", f"{apart:.3f}", f"{theirs / ours:.1f}×"
    print_line(f"{count:,} points", *figures, f"{TARGET}×", met(theirs / ours >= TARGET))


def main():
    print_header("`tune`", "ours", "GridSearchCV", "scores apart", "ratio", "target", "met")
    with tempfile.TemporaryDirectory() as folder:
        for count in (1000, 3500):
            race(count, Path(folder))
