"""Turns the data and model flags into a problem. No flag is silently ignored."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.errors import InputError
from game.files.messages import quoted
from game.files.opening import Choices, Opened, Source, read_source, resolve
from game.files.store.sandbox_file import SETTING_LIMITS, Saved
from game.files.tables.mapping import gamma_for, sigma2_for
from game.sandbox.board import UNIT, Axes, Sample
from game.sandbox.dials import SIGMA2
from game.sandbox.kernels import KERNELS
from game.sandbox.presets import PRESETS, make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.sandbox.tasks import TASKS

PRESET_FLAGS = ("preset", "points", "noise", "seed")
READING_FLAGS = ("x", "y", "label", "encoding", "sheet")
TABLE_FLAGS = (*READING_FLAGS, "classes", "scale")
DIAL_FLAGS = ("sigma2", "c", "degree", "nu", "epsilon")
MODEL_FLAGS = (*DIAL_FLAGS, "gamma", "kernel", "task", "class_weight")
LOOK_FLAGS = ("view", "theme", "lang")


def refuse_flags(arguments: Namespace, flags: Sequence[str], why: str) -> None:
    for flag in given(arguments, flags):
        raise InputError(f"--{flag.replace('_', '-')} {why}")


def given(arguments: Namespace, flags: Sequence[str]) -> dict[str, Any]:
    return {flag: value for flag in flags if (value := getattr(arguments, flag, None)) is not None}


def without(arguments: Namespace, flags: Sequence[str]) -> Namespace:
    return Namespace(**vars(arguments) | dict.fromkeys(flags))


def choices_of(arguments: Namespace) -> Choices:
    return Choices(**given(arguments, (*TABLE_FLAGS, "task")))


def source_of(arguments: Namespace) -> Source | None:
    if arguments.file is None:
        return None
    refuse_flags(arguments, PRESET_FLAGS, "is for a preset, so it cannot go with a FILE")
    return read_source(arguments.file, choices_of(arguments))


def is_table(source: Source | None) -> bool:
    return source is not None and not isinstance(source.content, Saved)


def open_board(arguments: Namespace, source: Source | None) -> Opened:
    if source is None:
        return _open_preset(arguments)
    choices = choices_of(arguments)
    opened = _resolved(source, choices)
    # One γ can serve two columns only if they are on one scale. Regression's serves x alone.
    if arguments.gamma is None or not is_table(source) or opened.task == "regress":
        return opened
    if choices.scale == "fit":
        raise InputError("--gamma needs --scale equal; leave out --scale fit, or use --sigma2")
    return _resolved(source, replace(choices, scale="equal"))


def problem_of(arguments: Namespace, opened: Opened) -> Problem:
    """The flags, over a saved sandbox's settings or the defaults."""
    base, axes = opened.settings or Settings(), opened.board.axes
    flags = given(arguments, (*DIAL_FLAGS, "class_weight"))
    settings = replace(base, task=opened.task, kernel_name=arguments.kernel or base.kernel_name)
    _refuse_idle_flags(arguments, settings)
    if "epsilon" in flags:
        flags["epsilon"] *= axes.scale[1]
    if arguments.gamma is not None:
        refuse_flags(arguments, ["sigma2"], "and --gamma set the same thing; give one of them")
        flags["sigma2"] = sigma2_for(arguments.gamma, _kernel_axes(settings, axes))
        if settings.task == "regress" and ("c" in flags or not opened.settings):
            flags["c"] = flags.get("c", base.c) * axes.scale[1] / UNIT
    for name in flags.keys() & {"sigma2", "c", "epsilon"}:
        if flags[name] and not SETTING_LIMITS[0] <= flags[name] <= SETTING_LIMITS[1]:
            flag = "gamma" if name == "sigma2" else name
            raise InputError(f"--{flag} is out of range for these points' units")
    return Problem(opened.board, replace(settings, **flags))


def described(arguments: Namespace, problem: Problem) -> dict[str, Any]:
    """The settings as the flags would give them; None for those that have no effect."""
    settings, axes = problem.settings, problem.board.axes
    values = dict.fromkeys(("sigma2", "gamma", "degree", "c", "nu", "epsilon"))
    values |= {dial.setting: settings.value(dial) for dial in settings.dials}
    regress = settings.task == "regress"
    # Regression's C depends on the units of y, so its γ is shown only beside LIBSVM's C.
    if settings.shape is SIGMA2 and (arguments.gamma or not regress):
        values["gamma"] = arguments.gamma or gamma_for(settings.sigma2, axes)
    if regress:
        values["epsilon"] = _tidy(settings.epsilon / axes.scale[1])
    if regress and arguments.gamma:
        values["c"] = _tidy(settings.c * UNIT / axes.scale[1])
    weight = settings.class_weight if settings.task == "classify" else None
    return {"task": settings.task, "kernel": settings.kernel_name, **values, "class_weight": weight}


def require_learnable(problem: Problem) -> None:
    board = problem.board
    if not len(board):
        raise InputError(f"{board.title} has no points to learn from")
    if not problem.learnable:
        raise InputError(
            f"{board.title} has only one class, {quoted(board.classes[board.present[0]])}; "
            "learning needs two classes, or --task novelty or regress"
        )


def _resolved(source: Source, choices: Choices) -> Opened:
    """With the flags that would overrule what the reader assumed."""
    opened, hints = resolve(source, choices), []
    if source.assumed:
        hints.append("If the names look wrong, give the encoding, as in --encoding cp932.")
    if source.other_sheets:
        hints.append("--sheet NAME reads another.")
    return replace(opened, warnings=(*opened.warnings, *hints))


def _open_preset(arguments: Namespace) -> Opened:
    refuse_flags(arguments, TABLE_FLAGS, "needs a FILE to read")
    recipe = given(arguments, PRESET_FLAGS)
    sample = Sample(count=recipe.pop("points", Sample.count), **recipe)
    board = make_board(sample)
    note = f"Drew {len(board):,} points with seed {sample.seed}"
    return Opened(board, None, 0, note, arguments.task or PRESETS[sample.preset].task)


def _refuse_idle_flags(arguments: Namespace, settings: Settings) -> None:
    used = {dial.setting for dial in settings.dials}
    owners = {f"--kernel {name}": [entry.dial] for name, entry in KERNELS.items()}
    owners |= {f"--task {name}": list(task.dials) for name, task in TASKS.items()}
    for flag in given(arguments, (*DIAL_FLAGS, "gamma")):
        if (setting := "sigma2" if flag == "gamma" else flag) not in used:
            users = [
                name for name, own in owners.items() if any(d and d.setting == setting for d in own)
            ]
            raise InputError(f"--{flag} is only for {' or '.join(users)}")
    if settings.task != "classify":
        refuse_flags(arguments, ["class_weight"], "is only for --task classify")


def _kernel_axes(settings: Settings, axes: Axes) -> Axes:
    """Regression's kernel sees x alone."""
    return replace(axes, scale=(axes.scale[0],) * 2) if settings.task == "regress" else axes


def _tidy(value: float) -> float:
    """Without the rounding of a change of units."""
    return float(f"{value:.13g}")
