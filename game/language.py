"""The window's language. Every sentence on screen passes whole through `_` or `ngettext`.

Until `speak` is called everything is English, which is how the command line stays so.
"""

import gettext

_catalogue = gettext.NullTranslations()


def speak(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(sentence: str) -> str:
    return _catalogue.gettext(sentence) if sentence else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(sentence: str) -> str:
    """Marks a sentence in a table, to be passed through `_` when it is shown."""
    return sentence
