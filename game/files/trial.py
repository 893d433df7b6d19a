"""One way of reading a table, with the other ways on offer: what the column question shows."""

from dataclasses import dataclass, replace

from game.errors import InputError
from game.files.opening import Choices, Opened, Unclear, resolve
from game.files.source import Source, parse_source
from game.files.tables.classes import classes_in
from game.files.tables.columns import NO_LABEL, Picked, chosen_columns
from game.files.tables.roles import could_be_classes, features
from game.files.tables.table import Column


@dataclass(frozen=True, eq=False)
class Trial:
    source: Source
    choices: Choices  # with every guess filled in, and columns by number
    opened: Opened | None
    refusal: str  # why there is no board
    guessed: bool  # whether the choices that were given left it unclear
    axes: list[Column]  # the columns that could be plotted
    labels: list[Column]  # those that could hold the class
    classes: dict[str, int]  # the rows of each class in the chosen column

    @property
    def has_alternatives(self) -> bool:
        source = self.source
        columns = len(self.axes) > 2 or len(self.labels) > 1
        return columns or bool(self.choices.classes or source.encoding or source.sheets[1:])


def handle(column: Column) -> str:
    """By number, since a name changes with the encoding."""
    return f"#{column.number}"


def try_reading(source: Source, choices: Choices) -> Trial:
    """Takes the best guess at whatever is unclear, and keeps a refusal instead of raising it."""
    opened, refusal, guessed = None, "", False
    try:
        source = _reread(source, choices)
        while opened is None:
            try:
                opened = resolve(source, choices)
            except Unclear as unclear:
                choices, guessed = unclear.suggestion, True
    except InputError as error:
        refusal = str(error)
    table = source.table
    try:
        x, y, label = (
            opened.columns if opened and opened.columns else chosen_columns(table, choices)
        )
    except InputError:
        x = y = label = None
    plottable = {x, y, *features(table, [label])}
    axes = [column for column in table.columns if column in plottable]
    labels = [c for c in table.columns if c is label or could_be_classes(c)]
    if x and y:
        choices = _numbered(choices, Picked(x, y, label))
    classes = {name: label.class_counts[name] for name in classes_in(label)} if label else {}
    return Trial(source, choices, opened, refusal, guessed, axes, labels, classes)


def _reread(source: Source, choices: Choices) -> Source:
    same_encoding = choices.encoding in (None, source.encoding)
    if same_encoding and choices.sheet in (None, source.sheet):
        return source
    return parse_source(source.path, source.data, choices)


def _numbered(choices: Choices, picked: Picked) -> Choices:
    label = handle(picked.label) if picked.label else NO_LABEL
    return replace(choices, x=handle(picked.x), y=handle(picked.y), label=label)
