"""Writes a file whole or not at all."""

import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from game.errors import InputError
from game.files.messages import reason, shown


def check_writable(path: Path) -> None:
    """Refuse what is sure to fail, and what a rename would wrongly replace, such as a device."""
    try:
        if path.is_dir():
            raise _refusal(path, "it is a folder")
        if path.exists() and not path.is_file():
            raise _refusal(path, "it is not an ordinary file")
        if path.exists() and not os.access(path, os.W_OK):
            raise _refusal(path, "the file is read-only")
        if not path.parent.is_dir():
            raise _refusal(path, "its folder does not exist")
    except OSError as error:
        raise _refusal(path, reason(error)) from error


def write_atomically(path: Path, data: bytes) -> None:
    check_writable(path)
    try:
        _replace(Path(os.path.realpath(path)), data)  # a link stays a link
    except (OSError, ValueError) as error:
        raise _refusal(path, reason(error)) from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".svm-arcade-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # a new file, or a disk with no permissions
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _refusal(path: Path, cause: str) -> InputError:
    return InputError(f"cannot write {shown(path)}: {cause}")
