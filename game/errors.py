"""The one exception that users are meant to read."""


class InputError(ValueError):
    """Bad input, or a file that cannot be read or written. The message is one plain line."""
