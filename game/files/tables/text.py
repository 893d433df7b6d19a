"""From a path to lines of text, within the limits on size."""

import codecs
import math
import re
import sys
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.files.messages import quoted, reason
from game.files.tables.kinds import binary_refusal
from game.language import N_, _
from game.sandbox.board import MAX_POINTS

STANDARD_INPUT = Path("-")
MAX_LINE_LENGTH = 100_000
MAX_OTHER_ROWS = 1000  # titles, headers and footnotes
LINES_PER_ROW = 10  # with blank lines and comments
CONTROL_CODE = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
GUESSED = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp932", "cp1252"]  # more make it worse
_STRIDE = 100_000  # characters searched at once, so that the window's thread soon gets the GIL
_LEADING_COMMENTS = re.compile(r"(?:\s*+(?:#|//).*\n)++")

Line = tuple[int, str]  # its number in the file, and its text


class Limit(NamedTuple):
    rows: int
    megabytes: int
    too_many: str

    def check_rows(self, count: int) -> None:
        if count > self.rows:
            raise InputError(_(self.too_many).format(count=self.rows))


FOR_THE_FIELD = Limit(
    MAX_POINTS, 20, N_("it has over {count:,} rows, which is all that the field holds")
)
FOR_ANSWERS = Limit(1_000_000, 200, "it has over {count:,} rows; split it into smaller files")


class Unreadable(InputError):
    """The system would not give us the bytes, so nothing is known about the contents."""


def read_bytes(path: Path, limit: Limit) -> bytes:
    """From a file, a pipe or standard input."""
    most = limit.megabytes * 1_000_000
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
        elif path.is_dir():
            raise IsADirectoryError(0, _("it is a folder, not a file"))
        else:
            with path.open("rb") as file:
                data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(reason(error)) from error
    if len(data) > most:
        raise InputError(_("it is too large: over {count} MB").format(count=limit.megabytes))
    return data


def decoded(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text, and its encoding unless that is Unicode and was not asked for."""
    data = data.removesuffix(b"\x1a")  # DOS ends a file so
    used = encoding or _guess(data)
    if used is None:
        raise binary_refusal(data)
    try:
        text = data.decode(used)
    except LookupError:
        raise InputError(f"--encoding: none is called {quoted(used)}; try cp1252") from None
    except ValueError as error:
        if not encoding:
            raise binary_refusal(data) from None
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        wrong = _("line {line} is not text in the encoding {encoding}")
        raise InputError(wrong.format(line=line, encoding=used)) from None
    if any(CONTROL_CODE.search(text, at, at + _STRIDE) for at in range(0, len(text), _STRIDE)):
        raise binary_refusal(data)
    unicode = text.isascii() or codecs.lookup(used).name.startswith("utf")
    text = text.replace("\ufeff", "")
    if not text.strip():
        raise InputError(_("the file is empty"))
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text, encoding or (None if unicode else used)


def _guess(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # only when a file is read, as it is slow to load

    matches = from_bytes(data, cp_isolation=GUESSED, threshold=math.inf)  # however odd it looks
    possible = [match.encoding for match in matches]
    return "utf_8" if "utf_8" in possible else next(iter(possible), None)


def without_leading_comments(text: str) -> str:
    """Every other line keeps its number."""
    comments = _LEADING_COMMENTS.match(text)
    return "\n" * comments[0].count("\n") + text[comments.end() :] if comments else text


def filled_lines(text: str, limit: Limit) -> list[Line]:
    limit.check_rows(text.count("\n") // LINES_PER_ROW)
    texts = text.split("\n")
    if max(map(len, texts)) > MAX_LINE_LENGTH:
        line = next(n for n, text in enumerate(texts, 1) if len(text) > MAX_LINE_LENGTH)
        long = _("line {line} is too long: over {count:,} characters")
        raise InputError(long.format(line=line, count=MAX_LINE_LENGTH))
    return [line for line in enumerate(texts, 1) if line[1].strip(" \u3000\xa0\f")]
