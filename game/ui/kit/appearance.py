"""The theme and the language, which belong to the whole process, lent out for a while."""

from collections.abc import Iterator
from contextlib import contextmanager

from game import language
from game.errors import InputError
from game.ui.kit import theme
from game.ui.kit.typeface import system_typeface

# Not translated: it is said because the translation cannot be shown.
NO_FONT = "no Japanese font is installed. Install one, such as Noto Sans CJK JP, and start again."


class NoFont(InputError):
    pass


def prepare(code: str) -> None:
    """The slow part of changing the language. Refuses one that cannot be shown."""
    if code not in language.LANGUAGES:
        raise InputError(f"there is no language {code!r}: use {' or '.join(language.LANGUAGES)}")
    if code == "ja" and not system_typeface().japanese:
        raise NoFont(NO_FONT)
    language.catalogue(code)


@contextmanager
def appearance(look: str | None = None, lang: str | None = None) -> Iterator[None]:
    """Draw in this theme and language. On leaving, both go back, whatever changed them since."""
    before = theme.now, language.now
    if look and look not in theme.THEMES:
        raise InputError(f"there is no theme {look!r}: use {' or '.join(theme.THEMES)}")
    prepare(lang or language.now)
    try:
        theme.use(look or theme.name())
        language.choose(lang or language.now)
        yield
    finally:
        theme.now = before[0]
        language.choose(before[1])
