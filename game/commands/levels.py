"""`svm-arcade levels`."""

from argparse import Namespace

from game.arcade.check import report
from game.errors import InputError


def run(arguments: Namespace) -> int:
    if arguments.mark:
        if not arguments.levels:
            raise InputError("--mark needs the level, and then the RESULT files to mark")
        from game.arcade.homework import mark

        print(mark(arguments.mark, arguments.levels), end="")
        return 0
    if arguments.search:
        from game.arcade.search import search

        if arguments.levels:
            raise InputError("--search takes one level")
        for line in search(arguments.search):
            print(line, flush=True)
        return 0
    lines, passed = report(arguments.levels, arguments.check)
    print(*lines, sep="\n")
    return 0 if passed else 1
