"""`svm-arcade`: the window."""

from argparse import Namespace

from game.commands import inputs
from game.files.opening import Opened, Unclear
from game.sandbox.board import Sample
from game.sandbox.presets import make_board


def run(arguments: Namespace) -> int:
    is_level = arguments.file is not None and arguments.file.suffix.lower() == ".toml"
    if is_level:
        flags = (*inputs.PRESET_FLAGS, *inputs.TABLE_FLAGS, *inputs.MODEL_FLAGS, "view")
        inputs.refuse_flags(arguments, flags, "cannot go with a level, which sets its own")
    source = None if is_level else inputs.source_of(arguments)
    try:
        opened = inputs.open_board(arguments, source)
    except Unclear:
        if inputs.given(arguments, ("gamma", "epsilon")):  # their units depend on the answers
            raise
        opened = Opened(make_board(Sample()), None, 0, "", arguments.task or "classify")
    problem = inputs.problem_of(arguments, opened)
    look = inputs.given(arguments, inputs.LOOK_FLAGS)

    from game.ui.launch import play

    choices = inputs.choices_of(arguments)
    return play(problem.board, problem.settings, source or arguments.file, choices, **look)
