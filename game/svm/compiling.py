"""Hands the solver's functions to Numba. Run as a program, it fills the cache in a folder."""

import inspect
import os
import sys
from functools import cache, partial
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.extending import overload, register_jitable

from game.svm import loops, vectors
from game.svm.compiler import COMPILABLE, Function
from game.svm.dual import dual_of, standing
from game.svm.gaussian_sums import add_sums, tiles_of
from game.svm.gram import gram_of
from game.svm.held import none_held
from game.svm.improve import improve
from game.svm.working_set import choose, merged, part

_FLOATS, _INTS, _PLACES = np.zeros(1), np.zeros(1, np.int64), np.zeros((2, 2))
_DUAL = dual_of(_FLOATS, _FLOATS, _FLOATS, _FLOATS)
_GRAM, _HELD = gram_of(_PLACES, 1.0, _INTS, np.zeros(9999)), none_held(2, np.zeros(8))

# What Python calls, each with arguments of the right types.
ENTRIES: dict[Function, tuple[object, ...]] = {
    add_sums: (tiles_of(_PLACES), _PLACES, _FLOATS, 1.0),
    choose: (_DUAL, _PLACES, 1.0, _FLOATS, 1.0),
    improve: (_DUAL, _GRAM, _HELD, _INTS, _PLACES, 1.0, 1, 1.0),
    merged: (_DUAL, _INTS, _DUAL, _FLOATS),
    part: (_DUAL, _INTS),
    standing: (_DUAL,),
}
# Without a check at each division, a loop can work on many elements at once.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}
# Only the long calls let other threads run, since winning the interpreter back takes time.
# The steps make no arrays, and counting references to theirs would halve their speed.
OWN_OPTIONS: dict[Function, dict[str, bool]] = {
    add_sums: {"nogil": True},
    choose: {"nogil": True},
    improve: {"nogil": True, "_nrt": False},
}


def compile_entries(folder: Path | None) -> dict[Function, Function]:
    """Read them from the cache in `folder`, or else compile them."""
    _register()
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        jit: Any = partial(numba.njit, cache=bool(folder), error_model="numpy")
        compiled = {
            function: jit(function, **OWN_OPTIONS.get(function, {})) for function in ENTRIES
        }
    finally:
        config.CACHE_DIR = usual
    for function, arguments in ENTRIES.items():
        compiled[function].compile(tuple(map(numba.typeof, arguments)))
    return compiled


@cache
def _register() -> None:
    jitable: Any = register_jitable
    twin_of: Any = overload
    for function in COMPILABLE:
        jitable(**OPTIONS)(function)
    for name, twin in inspect.getmembers(loops, inspect.isfunction):
        if (plain := getattr(vectors, name, twin)) is not twin:
            twin_of(plain, jit_options=OPTIONS, strict=False)(_always(twin))


def _always(twin: Function) -> Function:
    return lambda *types: twin


if __name__ == "__main__":
    from game.svm.code_cache import filling

    if hasattr(os, "nice"):
        os.nice(10)
    with filling(Path(sys.argv[1])):
        compile_entries(Path(sys.argv[1]))
