"""`svm-arcade levels`."""

from argparse import Namespace

from game.arcade.check import report


def run(arguments: Namespace) -> int:
    lines, passed = report(arguments.levels, arguments.check)
    print(*lines, sep="\n")
    return 0 if passed else 1
