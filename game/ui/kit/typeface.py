"""Finds the system's font, for text that the pixel font does not have."""

import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FONTCONFIG_PATTERN = "Noto Sans CJK JP,sans\\-serif:lang=ja:charset=41"  # with Latin letters too
WINDOWS_FONTS = ("meiryo.ttc", "YuGothM.ttc", "YuGothR.ttc", "msgothic.ttc")
MAC_FONTS = ("ヒラギノ角ゴシック W4.ttc", "ヒラギノ角ゴシック W3.ttc", "Hiragino Sans GB.ttc")


@dataclass(frozen=True)
class Typeface:
    file: str | None = None  # None is pygame's own
    japanese: bool = False


@cache
def system_typeface() -> Typeface:
    """One that has Japanese, if there is one.

    pygame's own search lists every font, and gives up on a busy machine after a second.
    """
    if sys.platform == "win32":
        return _first(Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), WINDOWS_FONTS)
    if sys.platform == "darwin":
        return _first(Path("/System/Library/Fonts"), MAC_FONTS)
    command = ["fc-match", "--format", "%{lang}\n%{file}", FONTCONFIG_PATTERN]
    try:
        answer = subprocess.run(command, capture_output=True, check=True, timeout=20).stdout
    except (OSError, subprocess.SubprocessError):
        return Typeface()
    languages, _, file = os.fsdecode(answer).partition("\n")
    return Typeface(file or None, "ja" in languages.split("|"))


def _first(folder: Path, names: tuple[str, ...]) -> Typeface:
    found = (Typeface(str(folder / name), True) for name in names if (folder / name).exists())
    return next(found, Typeface())
