"""The window's language. Every sentence on screen passes whole through `_` or `ngettext`.

Until `choose` is called everything is English, which is how the command line stays so.
"""

import gettext
import io
import locale
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.assets_folder import asset

# Each by its own name. All but English have a catalogue, assets/translations/CODE.po.
LANGUAGES = {"en": "English", "ja": "日本語"}
MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"

now = "en"
_catalogue = gettext.NullTranslations()


def choose(code: str) -> None:
    global now, _catalogue
    _catalogue, now = catalogue(code), code


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    import polib

    entries = polib.pofile(str(asset("translations") / f"{code}.po"), encoding="utf-8")
    return gettext.GNUTranslations(io.BytesIO(entries.to_binary()))


def of_the_system() -> str:
    """The first of the user's languages that we have, or English."""
    codes = (name[:2].lower() for name in _named_in_environment() or _set_on_desktop())
    return next((code for code in codes if code in LANGUAGES), "en")


def _(sentence: str) -> str:
    return _catalogue.gettext(sentence) if sentence else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(sentence: str) -> str:
    """Marks a sentence in a table, to be passed through `_` when it is shown."""
    return sentence


def _named_in_environment() -> list[str]:
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    names = next(filter(None, settings), "C").split(":")
    return [name for name in names if name.partition(".")[0] not in ("C", "POSIX")]


def _set_on_desktop() -> list[str]:
    if sys.platform == "win32":
        from ctypes import windll

        return [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError):
            return list(
                plistlib.loads((Path.home() / MAC_PREFERENCES).read_bytes())["AppleLanguages"]
            )
    return []
