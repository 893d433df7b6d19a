"""The parts of the column question: what each offers, and what a pick does to the choices."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.files.messages import brief
from game.files.opening import Choices
from game.files.tables.classes import coloured
from game.files.tables.columns import NO_LABEL
from game.files.tables.table import Column
from game.files.trial import Trial, handle
from game.language import N_, _
from game.sandbox.board import MAX_CLASSES

ENCODINGS = {
    "cp1252": N_("Western European"),
    "cp932": N_("Japanese (Shift-JIS)"),
    "euc_jp": N_("Japanese (EUC)"),
    "gb18030": N_("Simplified Chinese"),
    "cp950": N_("Traditional Chinese"),
    "cp949": N_("Korean"),
    "cp1250": N_("Central European"),
    "cp1251": N_("Cyrillic"),
    "cp1253": N_("Greek"),
    "cp1254": N_("Turkish"),
    "cp1255": N_("Hebrew"),
    "cp1256": N_("Arabic"),
    "cp1257": N_("Baltic"),
    "cp874": N_("Thai"),
    "mac_roman": N_("Old Macintosh"),
}
MOST_CLASSES_LISTED = 500


class Option(NamedTuple):
    value: str
    text: str
    aside: str = ""


@dataclass(frozen=True)
class Part:
    name: str  # the field of Choices that it sets
    title: str
    options: list[Option]
    taken: tuple[str | None, ...]

    @property
    def summary(self) -> str:
        if self.name == "classes":
            return _("{count} of {total}").format(count=len(self.taken), total=len(self.options))
        return next((option.text for option in self.options if option.value in self.taken), "–")


def parts_of(trial: Trial, choices: Choices) -> list[Part]:
    """`choices` may be ahead of the trial's own."""
    source, axes = trial.source, [_column(column) for column in trial.axes]
    labels = [*map(_column, trial.labels), Option(NO_LABEL, _("no class"))]
    parts = [
        Part("label", _("CLASS"), labels, (choices.label,)),
        Part("x", _("ACROSS"), axes, (choices.x,)),
        Part("y", _("UP"), axes, (choices.y,)),
    ]
    if len(trial.classes) > 2:
        counts = list(trial.classes.items())[:MOST_CLASSES_LISTED]
        options = [Option(name, brief(name), f"{count:,}") for name, count in counts]
        parts.append(Part("classes", _("WHICH"), options, _classes(trial, choices)))
    if source.sheets[1:]:
        options = [Option(name, brief(name)) for name in source.sheets]
        parts.append(Part("sheet", _("SHEET"), options, (choices.sheet or source.sheet,)))
    if source.encoding:
        names = ENCODINGS | {source.encoding: ENCODINGS.get(source.encoding, source.encoding)}
        options = [Option(code, _(name), code * (code != name)) for code, name in names.items()]
        parts.append(Part("encoding", _("TEXT"), options, (choices.encoding or source.encoding,)))
    return parts


def picking(trial: Trial, choices: Choices, name: str, value: str, own_axes: bool) -> Choices:
    """The choices after a pick. Axes that are not the player's own are found afresh."""
    x, y = choices.x, choices.y
    if name == "x":
        return replace(choices, x=value, y=x if y == value else y)
    if name == "y":
        return replace(choices, y=value, x=y if x == value else x)
    if name == "label":
        x, y = (axis if own_axes and axis != value else None for axis in (x, y))
        return replace(choices, x=x, y=y, label=value, classes=None, task=None)
    if name == "classes":
        taken = set(_classes(trial, choices)) ^ {value}
        names = [name for name in trial.classes if name in taken]
        return (
            replace(choices, classes=coloured(names)) if 0 < len(names) <= MAX_CLASSES else choices
        )
    if name == "encoding":
        return replace(choices, encoding=value, classes=None)
    return Choices(sheet=value, scale=choices.scale)


def _classes(trial: Trial, choices: Choices) -> tuple[str, ...]:
    if choices.classes == trial.choices.classes and trial.opened:
        return tuple(name for name in trial.opened.board.classes if name in trial.classes)
    return choices.classes or tuple(trial.classes)[:MAX_CLASSES]


def _column(column: Column) -> Option:
    return Option(handle(column), column.shown_name, brief(column.cells[0], 9))
