"""Swaps the solver's hot functions for compiled ones, once Numba is ready.

Set SVM_ARCADE_NUMBA=0 to do without.
"""

import atexit
import contextlib
import gc
import os
import threading
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any, TypeVar, cast

import numpy as np

from game.jobs.work import Work

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

INSTALLED = os.environ.get("SVM_ARCADE_NUMBA") != "0" and find_spec("numba") is not None
COMPILABLE: list[Function] = []
LOADING_SECONDS = 0.4  # about what it takes to import Numba and read the cache

_compiled: dict[Function, Function] = {}
_patience = 0.03  # seconds of plain work left before Numba is sent for
_asked = threading.Lock()  # taken for good by the first to ask
_in_llvm = threading.Lock()
_not_imminent = threading.Event()  # the code has come, will not come, or is still being compiled


def compilable(function: F) -> F:
    """Mark a function that compiled code may call. It stays an ordinary function."""
    COMPILABLE.append(function)
    return function


def fast(function: F) -> F:
    """The compiled form of one of `compiling.ENTRIES` if it is ready, or else the function."""
    return cast(F, _compiled.get(function) or partial(_timed, function))


def is_loaded() -> bool:
    return bool(_compiled)


def suit_a_command() -> None:
    """Process-wide settings for a short-lived program."""
    global _patience
    _patience = LOADING_SECONDS
    atexit.register(gc.freeze)  # or leaving takes a last walk through all Numba's objects
    # Once it has freed one large block, glibc reuses memory instead of returning it. Otherwise
    # every large temporary array is paged in afresh, at more cost than its arithmetic.
    np.empty(24_000_000, dtype=np.uint8)


def load_in_background() -> None:
    """Returns at once. Only the first call does anything."""
    if INSTALLED and not _compiled and _asked.acquire(blocking=False):
        threading.Thread(target=_load_if_possible, name="numba", daemon=True).start()


def before_long_work() -> Work[None]:
    """Send for the code, and give it a moment if it only has to be read: it will repay that."""
    load_in_background()
    while INSTALLED and not _compiled and not _not_imminent.wait(0.002):
        yield 0.0


def load() -> bool:
    """Wait for the compiled code. False if Numba is missing or switched off."""
    if INSTALLED and not _compiled:
        from game.svm import code_cache

        folder = code_cache.filled(on_delay=_not_imminent.set)
        # A process that has frozen its heap cannot afford collections of all Numba's objects.
        freezing = gc.isenabled() and gc.get_freeze_count() > 10_000  # Python freezes a few itself
        if freezing:
            gc.disable()
        try:
            from game.svm.compiling import compile_entries

            with _in_llvm:
                _compiled.update(_compiled or compile_entries(folder))
        finally:
            if freezing:
                gc.freeze()
                gc.enable()
    return INSTALLED


def _load_if_possible() -> None:
    atexit.register(_in_llvm.acquire, timeout=LOADING_SECONDS)  # LLVM must not be torn down in use
    with contextlib.suppress(Exception):  # a broken Numba is as good as none
        load()
    _not_imminent.set()


def _timed(function: Function, *arguments: object) -> object:
    global _patience
    began = time.perf_counter()
    result = function(*arguments)
    _patience -= time.perf_counter() - began
    if _patience < 0:
        load_in_background()
    return result
