"""Turns the data and model flags into a board and settings. No flag is silently ignored."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.errors import InputError
from game.files.messages import quoted
from game.files.opening import Choices, Opened, Source, read_source, resolve
from game.files.store.sandbox_file import SETTING_LIMITS, Saved
from game.files.tables.mapping import sigma2_for
from game.sandbox.board import BLUE, Board, Sample
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings

PRESET_FLAGS = ("preset", "points", "noise", "seed")
COLUMN_FLAGS = ("x", "y", "label")
TABLE_FLAGS = (*COLUMN_FLAGS, "classes", "scale")
MODEL_FLAGS = ("sigma2", "gamma", "c", "kernel", "degree")


def refuse_flags(arguments: Namespace, flags: Sequence[str], why: str) -> None:
    for flag in flags:
        if getattr(arguments, flag) is not None:
            raise InputError(f"--{flag} {why}")


def without(arguments: Namespace, flags: Sequence[str]) -> Namespace:
    return Namespace(**vars(arguments) | dict.fromkeys(flags))


def source_of(arguments: Namespace) -> Source | None:
    if arguments.file is None:
        return None
    refuse_flags(arguments, PRESET_FLAGS, "is for a preset, so it cannot go with a FILE")
    return read_source(arguments.file)


def choices_of(arguments: Namespace, source: Source | None) -> Choices:
    scale = arguments.scale
    if arguments.gamma is not None and source and not isinstance(source.content, Saved):
        if scale == "fit":
            raise InputError("--gamma needs --scale equal; leave out --scale fit, or use --sigma2")
        scale = "equal"
    return Choices(arguments.x, arguments.y, arguments.label, arguments.classes, scale)


def open_board(arguments: Namespace, source: Source | None) -> Opened:
    if source:
        return resolve(source, choices_of(arguments, source))
    refuse_flags(arguments, TABLE_FLAGS, "needs a FILE to read")
    recipe = _given(
        preset=arguments.preset, count=arguments.points, noise=arguments.noise, seed=arguments.seed
    )
    sample = Sample(**recipe)
    board = make_board(sample)
    return Opened(board, None, 0, f"Drew {len(board):,} points with seed {sample.seed}")


def settings_of(arguments: Namespace, opened: Opened) -> Settings:
    """The flags, over a saved sandbox's settings or the defaults."""
    flags = _given(
        sigma2=arguments.sigma2,
        c=arguments.c,
        kernel_name=arguments.kernel,
        degree=arguments.degree,
    )
    settings = replace(opened.settings or Settings(), **flags)
    if settings.kernel_name != "gaussian":
        refuse_flags(arguments, ("sigma2", "gamma"), "is only for --kernel gaussian")
    if settings.kernel_name != "polynomial":
        refuse_flags(arguments, ("degree",), "is only for --kernel polynomial")
    if arguments.gamma is None:
        return settings
    refuse_flags(arguments, ("sigma2",), "and --gamma set the same thing; give one of them")
    sigma2 = sigma2_for(arguments.gamma, opened.board.axes)
    if not SETTING_LIMITS[0] <= sigma2 <= SETTING_LIMITS[1]:
        raise InputError(f"--gamma {arguments.gamma:g} is out of range for these points' units")
    return replace(settings, sigma2=sigma2)


def require_both_classes(board: Board) -> None:
    if not len(board):
        raise InputError(f"{board.title} has no points to learn from")
    if not board.learnable:
        only = quoted(board.classes[bool(board.labels[0] == BLUE)])
        raise InputError(f"{board.title} has only one class, {only}; learning needs two classes")


def _given(**flags: Any) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}
