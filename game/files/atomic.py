"""Writes a file whole or not at all."""

import hashlib
import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from game.errors import InputError
from game.files.messages import reason, shown
from game.language import _


def check_writable(path: Path) -> None:
    """Refuse what is sure to fail, and what a rename would wrongly replace, such as a device."""
    try:
        if path.is_dir():
            raise refusal(path, _("it is a folder"))
        if path.exists() and not path.is_file():
            raise refusal(path, _("it is not an ordinary file"))
        if path.exists() and not os.access(path, os.W_OK):
            raise refusal(path, _("the file is read-only"))
        if not path.parent.is_dir():
            raise refusal(path, _("its folder does not exist"))
    except OSError as error:
        raise refusal(path, reason(error)) from error


def write_atomically(path: Path, data: bytes) -> None:
    check_writable(path)
    try:
        _replace(Path(os.path.realpath(path)), data)  # a link stays a link
    except (OSError, ValueError) as error:
        raise refusal(path, reason(error)) from error


def fingerprint(path: Path) -> bytes | None:
    """Differs once the file's content does. None unless it is an ordinary, readable file."""
    try:
        return hashlib.sha256(path.read_bytes()).digest() if path.is_file() else None
    except OSError:
        return None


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


def refusal(path: Path, cause: str) -> InputError:
    return InputError(_("cannot write {path}: {cause}").format(path=shown(path), cause=cause))
