"""From a file's bytes to a table or a saved sandbox, going by its contents and not its suffix."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from game.errors import InputError
from game.files.messages import line_list, listing, quoted, shown
from game.files.store.sandbox_file import Saved, is_sandbox, parse_sandbox
from game.files.tables.arff import is_arff, parse_arff
from game.files.tables.choices import NO_CHOICES, Choices
from game.files.tables.delimited import parse_delimited
from game.files.tables.libsvm_text import is_libsvm, parse_libsvm
from game.files.tables.table import Table
from game.files.tables.text import (
    FOR_THE_FIELD,
    STANDARD_INPUT,
    Limit,
    decoded,
    filled_lines,
    read_bytes,
    without_leading_comments,
)
from game.files.tables.workbook import is_workbook, parse_workbook
from game.language import _, ngettext


@dataclass(frozen=True)
class Source:
    path: Path
    content: Table | Saved
    data: bytes = field(default=b"", repr=False)  # kept, since a pipe cannot be read twice
    encoding: str | None = None  # of text that is not Unicode
    assumed: bool = False  # whether that encoding is a guess
    sheet: str | None = None
    other_sheets: tuple[str, ...] = ()  # that might have been meant
    sheets: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def table(self) -> Table:
        return self.content if isinstance(self.content, Table) else self.content.table

    @property
    def warnings(self) -> list[str]:
        """What was assumed, or passed over, in the reading."""
        warnings = []
        if self.assumed:
            sentence = _("The text is not Unicode, so the encoding {encoding} was assumed.")
            warnings.append(sentence.format(encoding=self.encoding))
        if self.sheet and self.other_sheets:
            sentence = _("Read the sheet {sheet}, and not {others}.")
            others = listing([quoted(name) for name in self.other_sheets])
            warnings.append(sentence.format(sheet=quoted(self.sheet), others=others))
        if isinstance(self.content, Table) and (line := self.content.numbers_as_names):
            sentence = _("Took line {line} for the names of the columns, though it holds numbers.")
            warnings.append(sentence.format(line=line))
        if isinstance(self.content, Table) and (lines := self.content.passed_over):
            sentence = ngettext(
                "Passed over line {lines}, taking it for a title, note or comment.",
                "Passed over lines {lines}, taking them for titles, notes or comments.",
                len(lines),
            )
            warnings.append(sentence.format(lines=line_list(lines)))
        return warnings


def read_source(path: Path, choices: Choices = NO_CHOICES, limit: Limit = FOR_THE_FIELD) -> Source:
    """The path `-` is standard input. Of the choices, only the encoding and the sheet count."""
    with naming(name_of(path)):
        data = read_bytes(path, limit)
    return parse_source(path, data, choices, limit)


def parse_source(path: Path, data: bytes, choices: Choices, limit: Limit = FOR_THE_FIELD) -> Source:
    with naming(name_of(path)):
        if is_workbook(data):
            if choices.encoding:
                raise InputError("--encoding is only for text, and this is a workbook")
            table, sheet, sheets = parse_workbook(data, choices.sheet, limit)
            others = () if choices.sheet else tuple(name for name in sheets if name != sheet)
            return Source(path, table, data, sheet=sheet, other_sheets=others, sheets=sheets)
        if choices.sheet:
            raise InputError("--sheet is only for a workbook, and this is not one")
        text, encoding = decoded(data, choices.encoding)
        assumed = bool(encoding and not choices.encoding)
        return Source(path, _parse_text(text, limit), data, encoding, assumed)


def name_of(path: Path) -> str:
    return _("standard input") if path == STANDARD_INPUT else shown(path.name or path)


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Puts the file's name before any refusal."""
    try:
        yield
    except InputError as error:
        error.args = (f"{name}: {error}",)
        raise


def _parse_text(text: str, limit: Limit) -> Table | Saved:
    if is_sandbox(bare := without_leading_comments(text)):
        return parse_sandbox(bare)
    lines = filled_lines(text, limit)
    parse = parse_arff if is_arff(lines) else parse_libsvm if is_libsvm(lines) else parse_delimited
    table = parse(lines, limit)
    limit.check_rows(len(table.columns[0].cells))
    return table
