"""From a path to lines of text, within the limits on size."""

import re
import stat
from pathlib import Path

from charset_normalizer import from_bytes

from game.errors import InputError
from game.files.messages import reason
from game.sandbox.board import MAX_POINTS

MAX_BYTES = 20_000_000
MAX_LINES = 10 * MAX_POINTS  # blank lines and comments included
MAX_LINE_LENGTH = 100_000
TOO_MANY_ROWS = f"it has over {MAX_POINTS:,} rows, which is all that the field holds"

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp932", "cp1252"]
CONTROL_CODE = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")

Line = tuple[int, str]  # its number in the file, and its text


class Unreadable(InputError):
    """The system would not give us the bytes, so nothing is known about the contents."""


def read_text(path: Path) -> str:
    # A table's words are at its start, and the digits after them only mislead the library.
    matches = from_bytes(
        _read_bytes(path),
        steps=1,
        chunk_size=64,
        threshold=10,
        cp_isolation=ENCODINGS,
        preemptive_behaviour=False,
    )
    match = max(matches, key=lambda match: match.encoding == "utf_8", default=None)
    if match is None or CONTROL_CODE.search(text := str(match)):
        raise InputError(
            "it is a binary file, or text in an unknown encoding; save it as UTF-8 CSV"
        )
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise InputError("the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def filled_lines(text: str) -> list[Line]:
    if text.count("\n") > MAX_LINES:
        raise InputError(TOO_MANY_ROWS)
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(" ")]
    for number, line in lines:
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(f"line {number} is too long: over {MAX_LINE_LENGTH:,} characters")
    return lines


def _read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISREG(status.st_mode) and status.st_size <= MAX_BYTES:
            return path.read_bytes()
    except (OSError, ValueError) as error:
        raise Unreadable(reason(error)) from error
    if stat.S_ISDIR(status.st_mode):
        raise Unreadable("it is a folder, not a file")
    if not stat.S_ISREG(status.st_mode):
        raise Unreadable("it is not an ordinary file")
    raise InputError(f"it is too large: over {MAX_BYTES // 1_000_000} MB")
