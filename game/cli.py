"""The svm-arcade command: reads the arguments and runs one module of game.commands."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.errors import InputError
from game.files.messages import reason, shown

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

# Our matrices are too small to gain from more threads, and the window's loop needs a core.
ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}


def main(argv: Sequence[str] | None = None) -> int:
    for name, value in ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a class may be named in any script
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        print(end="", flush=True)  # so that a failed write is caught here
    except InputError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop_output()
        return PIPE_CLOSED if _is_closed_pipe(error) else _refuse(reason(error))
    return status


def _run(argv: Sequence[str]) -> int:
    from game.commands.arguments import parse  # imports numpy, which reads the environment
    from game.svm.compiler import suit_a_command

    try:
        command, arguments = parse(argv)
    except SystemExit:  # after --help or --version
        return 0
    suit_a_command()
    status: int = import_module(f"game.commands.{command}").run(arguments)
    return status


def _refuse(message: str) -> int:
    print(f"svm-arcade: {shown(message)}", file=sys.stderr)
    return BAD_INPUT


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or isinstance(error, BrokenPipeError)


def _drop_output() -> None:
    """Or Python tries to write the rest again on its way out, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
