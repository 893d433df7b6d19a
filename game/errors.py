"""The one exception that users are meant to read."""

from game.language import _


class InputError(ValueError):
    """Bad input, or a file that cannot be read or written. The message is one plain line."""


def explained(error: Exception) -> str:
    """A line for the screen about a job that failed."""
    if isinstance(error, InputError):
        return str(error)[:1].upper() + str(error)[1:]
    return _("Learning failed: {cause}").format(cause=f"{type(error).__name__}: {error}")
