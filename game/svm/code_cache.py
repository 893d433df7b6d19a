"""Keeps the compiled code between runs.

Compiling holds the interpreter for seconds, so another process does it. That one is left to
finish if the program ends first, or a user of short commands would never get the code.
"""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path

import numpy as np

SOURCES = Path(__file__).parent
NAME = f"numba-{sys.implementation.cache_tag}"
SEAL = "seal"  # written last: a digest of the code and of all that it was made from
BUSY = "busy"  # touched again and again while some process is compiling
BEAT_SECONDS, DEAD_SECONDS = 0.5, 5.0


def filled(on_delay: Callable[[], None] = lambda: None) -> Path | None:
    """The cache's folder, once it is whole and up to date. None if it cannot be made so."""
    for folder in _folders():
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()  # Numba reads only where it can write
            while not _sealed(folder):
                on_delay()
                if _claim(folder):
                    _compile_elsewhere(folder)
                    return folder if _sealed(folder) else None
                time.sleep(BEAT_SECONDS)
            return folder
    on_delay()
    return None


@contextlib.contextmanager
def filling(folder: Path) -> Iterator[None]:
    """For the process that compiles: empty the folder first, and seal it afterwards."""
    done = threading.Event()

    def beat() -> None:
        while not done.wait(BEAT_SECONDS):
            (folder / BUSY).touch()

    heart = threading.Thread(target=beat)
    heart.start()
    try:
        made_from = _origin()
        for old in filter(Path.is_dir, folder.iterdir()):
            shutil.rmtree(old)
        yield
        (folder / SEAL).write_bytes(_digest(folder, made_from))
    finally:
        done.set()
        heart.join()
        (folder / BUSY).unlink(missing_ok=True)


def _folders() -> Iterator[Path]:
    """Beside Python's own cache, or for a read-only install among the user's."""
    yield SOURCES / "__pycache__" / NAME
    from platformdirs import user_cache_path

    install = hashlib.sha256(os.fsencode(SOURCES)).hexdigest()[:8]
    yield user_cache_path("svm-arcade", appauthor=False) / f"{NAME}-{install}"


def _sealed(folder: Path) -> bool:
    """Damaged machine code can crash a process, so none is read unchecked."""
    try:
        return (folder / SEAL).read_bytes() == _digest(folder, _origin())
    except FileNotFoundError:
        return False


def _origin() -> bytes:
    """Numba itself notices only a change to the file of the outermost function."""
    numba = find_spec("numba")
    assert numba and numba.origin
    stamps = [np.__version__, str(SOURCES), Path(numba.origin).stat().st_mtime]
    return b"".join([repr(stamps).encode(), *map(Path.read_bytes, sorted(SOURCES.glob("*.py")))])


def _digest(folder: Path, origin: bytes) -> bytes:
    code = map(Path.read_bytes, sorted(folder.glob("*/*")))
    return hashlib.sha256(b"".join([origin, *code])).digest()


def _claim(folder: Path) -> bool:
    """True for just one of the processes that want to compile."""
    with contextlib.suppress(FileNotFoundError):
        if abs(time.time() - (folder / BUSY).stat().st_mtime) > DEAD_SECONDS:
            (folder / BUSY).unlink()
    try:
        (folder / BUSY).touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _compile_elsewhere(folder: Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "game.svm.compiling", str(folder)],
        cwd=SOURCES.parents[1],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
