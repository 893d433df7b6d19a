"""Workbooks: .xlsx, .xls and .ods. A sheet is read as the text that it would be saved as."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import TYPE_CHECKING

from game.errors import InputError
from game.files.messages import listing, quoted
from game.files.tables.delimited import parse_rows
from game.files.tables.shape import NoPoints
from game.files.tables.splitting import Row, trimmed
from game.files.tables.table import Table, check_width
from game.files.tables.text import MAX_OTHER_ROWS, Limit
from game.language import _

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

UNPACKED = 5  # times the limit on a file's size: a sheet's XML is wordy
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = b"opendocument.spreadsheet"
_PARTS = (b"xl/workbook.", _OPEN_DOCUMENT)


def is_workbook(data: bytes) -> bool:
    zipped = data.startswith(b"PK\x03\x04") and any(part in data for part in _PARTS)
    return zipped or data.startswith(_OLD_EXCEL)


def parse_workbook(
    data: bytes, wanted: str | None, limit: Limit
) -> tuple[Table, str, tuple[str, ...]]:
    """The wanted sheet, or else the first that holds points; its name; and every sheet's name."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with _undamaged():
        _check_size(data, limit)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = tuple(sheet.name for sheet in sheets)
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    merges = _OPEN_DOCUMENT not in data  # the library cannot tell those of an .ods
    found = []
    for name in [_find(names, wanted)] if wanted else visible:
        with _undamaged():
            rows = _rows(book.get_sheet_by_name(name, load_merged_cells=merges), merges, limit)
        with suppress(NoPoints):
            found.append((parse_rows(rows), name, names))
            if sum(column.numeric for column in found[-1][0].columns) >= 2:
                found.reverse()
                break
    if not found:
        raise NoPoints
    limit.check_rows(len(found[0][0].columns[0].cells))
    return found[0]


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the library's Rust is no Exception
        damaged = _("it is not a workbook that can be read: it may be damaged, or have a password")
        raise InputError(damaged) from error


def _check_size(data: bytes, limit: Limit) -> None:
    if not data.startswith(_OLD_EXCEL):
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > UNPACKED * limit.megabytes * 1_000_000:
            large = _("it is too large: over {count} MB once unpacked")
            raise InputError(large.format(count=UNPACKED * limit.megabytes))


def _find(names: tuple[str, ...], wanted: str) -> str:
    matches = [name for name in names if name.casefold() == wanted.casefold()]
    matches = matches or [name for n, name in enumerate(names, 1) if str(n) == wanted.strip()]
    if not matches:
        raise InputError(f"--sheet: no sheet {quoted(wanted)}; there are {listing(names)}")
    return matches[0]


def _rows(sheet: "CalamineSheet", merges: bool, limit: Limit) -> list[Row]:
    limit.check_rows(sheet.height - MAX_OTHER_ROWS)
    top, left = sheet.start or (0, 0)
    check_width(top + 1, sheet.width)
    grid = sheet.to_python()
    for (first, column), (last, _right) in sheet.merged_cell_ranges if merges else ():
        if first >= top and 0 <= column - left < sheet.width:  # a class, merged down its rows
            for above, row in pairwise(grid[first - top : last - top + 1]):
                row[column - left] = above[column - left]
    rows = enumerate(grid, top + 1)
    return [(line, trimmed([_text(cell) for cell in cells])) for line, cells in rows]


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15:
        return str(int(cell))
    return str(cell).upper() if isinstance(cell, bool) else str(cell)
