"""The benchmarks: `python -m tests.bench [solver|window|features]` prints Markdown tables."""

import argparse
import importlib
import os

PARTS = ("solver", "window", "features")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="run only this part")
    chosen = parser.parse_args().part
    # As in the game. numpy reads it on import, so the parts are imported late.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for part in [chosen] if chosen else PARTS:
        importlib.import_module(f"tests.bench.{part}").main()


if __name__ == "__main__":
    main()
