"""`svm-arcade predict`: a class name for each row."""

from argparse import Namespace

import numpy as np

from game.commands.inputs import require_both_classes
from game.commands.outputs import fit, warn
from game.errors import InputError
from game.files.messages import counted
from game.files.opening import Choices, read_source
from game.files.store.sandbox_file import Saved
from game.files.tables.matching import points_to_predict

NO_ANSWER = "NA"


def run(arguments: Namespace) -> int:
    saved = read_source(arguments.saved).content
    if not isinstance(saved, Saved):
        raise InputError(f"{arguments.saved} is not a saved sandbox; make one with learn --save")
    board = saved.board
    require_both_classes(board)
    points = points_to_predict(
        read_source(arguments.file), board, Choices(arguments.x, arguments.y)
    )
    missing = np.isnan(points[:, 0] + points[:, 1])
    blue = iter((fit(board, saved.settings).decision(points[~missing]) > 0).tolist())
    print("\n".join(NO_ANSWER if gap else board.classes[next(blue)] for gap in missing))
    if missing.any():
        warn(f"printed {NO_ANSWER} for {counted(int(missing.sum()), 'row')} with a missing value")
    return 0
