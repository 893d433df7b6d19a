"""Where results go: a file is replaced whole, and a stream is only ever added to."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from game.commands.inputs import LOOK_FLAGS, refuse_flags
from game.errors import InputError
from game.files.atomic import check_writable, refusal, write_atomically
from game.files.messages import reason

DASH = Path("-")
OTHER_PICTURES = ".svg .svgz .pdf .eps .ps .emf .jpg .jpeg .gif .bmp .tif .tiff .webp .avif"


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path | None]) -> None:
    """Called before the slow work, so that a mistyped path costs nothing."""
    for place, path in enumerate(outputs):
        if not _is_stream(path):
            check_writable(path)
        if any(source and _is_read_as(path, source) for source in inputs):
            raise InputError(f"{path} is an input file and would be overwritten; use another name")
        for earlier in outputs[:place]:
            if _same_file(path, earlier) or (_is_stdout(path) and _is_stdout(earlier)):
                raise InputError(f"two results would both be written to {path}")


def check_picture(arguments: Namespace) -> None:
    if (path := arguments.png) is None:
        refuse_flags(arguments, LOOK_FLAGS, "is for the picture, so it needs --png")
    elif path.suffix.lower() in OTHER_PICTURES.split():
        raise InputError(
            f"--png writes only PNG, not {path.suffix}; for SVG or PDF, use learn "
            "--export-sklearn plot.py, then run: python plot.py plot.svg"
        )
    elif _is_stdout(path) and sys.stdout.isatty():
        raise InputError("a picture cannot be written to the terminal; give --png a file name")


def report_stream(arguments: Namespace, outputs: Sequence[Path]) -> TextIO:
    """Standard output, unless a result goes there."""
    taken = [path for path in outputs if _is_stdout(path)]
    if taken and arguments.json:
        raise InputError(f"--json and {taken[0]} would both be written to standard output")
    return sys.stderr if taken else sys.stdout


def write_output(path: Path, data: bytes) -> None:
    if _is_stdout(path) or _is_open_as(path, sys.stderr):
        stream = sys.stdout if _is_stdout(path) else sys.stderr
        stream.flush()
        stream.buffer.write(data)
        stream.buffer.flush()
    elif not _is_stream(path):
        write_atomically(path, data)
    else:
        try:
            with path.open("ab") as file:
                file.write(data)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise refusal(path, reason(error)) from error


def _is_read_as(path: Path, source: Path) -> bool:
    if path == DASH or not path.is_file():
        return False
    return _is_open_as(path, sys.stdin) if source == DASH else _same_file(path, source)


def _is_stream(path: Path) -> bool:
    """A pipe, a device such as /dev/null, or a file that the shell has opened for us."""
    if _is_stdout(path) or _is_open_as(path, sys.stderr):
        return True
    try:
        mode = path.stat().st_mode
    except (OSError, ValueError):
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISCHR(mode) or _same_file(path.parent, Path("/dev/fd"))


def _is_stdout(path: Path) -> bool:
    return path == DASH or (path != Path(os.devnull) and _is_open_as(path, sys.stdout))


def _is_open_as(path: Path, stream: TextIO) -> bool:
    try:
        ours, theirs = path.stat(), os.fstat(stream.fileno())
    except (OSError, ValueError, AttributeError):  # no such file, or no such stream
        return False
    return bool(ours.st_ino) and os.path.samestat(ours, theirs)  # Windows numbers no device


def _same_file(first: Path, second: Path) -> bool:
    if Path(os.devnull) in (first, second):
        return False
    try:
        return first.samefile(second)
    except OSError:
        return os.path.realpath(first) == os.path.realpath(second)
