"""LIBSVM's data format: `label 1:x 2:y`, where a feature that is left out is 0."""

import re
from collections.abc import Sequence

from game.errors import InputError
from game.files.messages import quoted
from game.files.tables.cells import Notation
from game.files.tables.table import MAX_COLUMNS, Table, spread
from game.files.tables.text import TOO_MANY_ROWS, Line
from game.sandbox.board import MAX_POINTS

_LINE = re.compile(r"(?:[^ :,;]+ )?(?:qid:\d+ )?\d+:[^ :,;]+(?: \d+:|$)")
_FEATURE = re.compile(r"([0-9]{1,9}):(\S+)")
_NAME = re.compile(r"feature ([1-9][0-9]{0,8})")


def is_libsvm(lines: Sequence[Line]) -> bool:
    # A label alone is a point at the origin, but says nothing about the format.
    starts = (_words(text)[:4] for _, text in spread(lines))
    sample = [" ".join(words) for words in starts if len(words) > 1 or ":" in "".join(words)]
    return bool(sample) and 2 * sum(bool(_LINE.match(text)) for text in sample) >= len(sample)


def parse_libsvm(lines: Sequence[Line]) -> Table:
    """The label comes last, so that --x 1 means feature 1."""
    lines = [(number, text) for number, text in lines if text.partition("#")[0].strip()]
    if len(lines) > MAX_POINTS:
        raise InputError(TOO_MANY_ROWS)
    points = [_point(number, _words(text)) for number, text in lines]
    seen = {index for _, features in points for index in features}
    first = 0 if 0 in seen else 1
    indices = range(first, max(first + 1, *seen, 0) + 1)
    return Table.of(
        [*(f"feature {index}" for index in indices), "label"],
        [[*(features.get(i, "0") for i in indices), label] for label, features in points],
        [number for number, _ in lines],
        Notation(),
        has_header=False,
    )


def feature_indices(names: tuple[str, str]) -> tuple[int, int]:
    """Where two axes go in LIBSVM text: back where they came from, or else 1 and 2."""
    x, y = (_NAME.fullmatch(name) for name in names)
    return (int(x[1]), int(y[1])) if x and y and x[1] != y[1] else (1, 2)


def _words(text: str) -> list[str]:
    return text.partition("#")[0].split()


def _point(line: int, words: list[str]) -> tuple[str, dict[int, str]]:
    label = "" if ":" in words[0] else words.pop(0)
    features: dict[int, str] = {}
    for word in words:
        if word.startswith("qid:"):
            continue
        if not (feature := _FEATURE.fullmatch(word)):
            raise InputError(f"line {line}: {quoted(word)} is not LIBSVM's index:value")
        index = int(feature[1])
        if index in features:
            raise InputError(f"line {line} gives feature {index} twice")
        if index > MAX_COLUMNS:
            raise InputError(f"line {line} has feature {index}; the most is {MAX_COLUMNS}")
        features[index] = feature[2]
    return label, features
