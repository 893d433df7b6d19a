"""Wording for one-line messages that hold text from files."""

import errno
from collections.abc import Iterable, Sequence

from game.language import N_, _

MOST_LISTED = 12
JOINERS = "\u200c\u200d"  # invisible, but part of Persian and Indic words
SYSTEM_REASONS: dict[int | None, str] = {
    errno.ENOENT: N_("no such file or directory"),
    errno.EACCES: N_("permission denied"),
    errno.ENOSPC: N_("no space left on device"),
    errno.EROFS: N_("read-only file system"),
    errno.ENOTDIR: N_("not a directory"),
}


def shown(text: object) -> str:
    """Text that is safe on one line of a terminal or the screen."""
    spaced = (" " if letter.isspace() else letter for letter in str(text))
    return "".join(
        letter if letter.isprintable() or letter in JOINERS else "?" for letter in spaced
    )


def brief(text: str, room: int = 40) -> str:
    return shown(text if len(text) <= room else text[: room - 3] + "...")


def quoted(text: str) -> str:
    return f"'{brief(text)}'"


def listing(names: Sequence[str]) -> str:
    text = ", ".join(brief(name, 60) for name in names[:MOST_LISTED])
    if len(names) <= MOST_LISTED:
        return text
    return _("{names} and {count:,} more").format(names=text, count=len(names) - MOST_LISTED)


def line_list(lines: Iterable[int]) -> str:
    """Rising line numbers, as in "1-3, 17"."""
    runs: list[list[int]] = []
    for line in lines:
        if runs and line == runs[-1][1] + 1:
            runs[-1][1] = line
        else:
            runs.append([line, line])
    texts = [str(a) if a == b else f"{a}-{b}" for a, b in runs[:MOST_LISTED]]
    return ", ".join(texts + ["..."] * (len(runs) > MOST_LISTED))


def reason(error: Exception) -> str:
    if usual := SYSTEM_REASONS.get(getattr(error, "errno", None)):
        return _(usual)
    return shown(getattr(error, "strerror", None) or error).lower()
