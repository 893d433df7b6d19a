"""The benchmarks: `python -m tests.bench [PART]` prints the Markdown tables of docs/speed.md."""

import argparse
import importlib
import os
import subprocess
import sys

PARTS = ("solver", "tuning", "window", "features")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="run only this part")
    chosen = parser.parse_args().part
    # As in the game. numpy reads it on import, so the parts are imported late.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if chosen:
        compiler = importlib.import_module("game.svm.compiler")
        compiler.suit_a_command()
        compiler.load()
        importlib.import_module(f"tests.bench.{chosen}").main()
        return
    for part in PARTS:  # a process each, or the peers' threads and memory count against the window
        subprocess.run([sys.executable, "-m", "tests.bench", part], check=True)


if __name__ == "__main__":
    main()
