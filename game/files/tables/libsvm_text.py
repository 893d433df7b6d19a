"""LIBSVM's data format: `label 1:x 2:y`, where a feature that is left out is 0."""

import re
from collections import defaultdict
from collections.abc import Sequence

from game.errors import InputError
from game.files.messages import quoted
from game.files.tables.cells import Notation
from game.files.tables.table import MAX_COLUMNS, Column, Table, spread
from game.files.tables.text import Limit, Line
from game.language import _

_LINE = re.compile(r"(?:[^ :,;]+ )?(?:qid:\d+ )?\d+:[^ :,;]+(?: \d+:|$)")
_FEATURE = re.compile(r"([0-9]{1,9}):(\S+)")
_NAME = re.compile(r"feature ([0-9]{1,9})")


def is_libsvm(lines: Sequence[Line]) -> bool:
    # A label alone is a point at the origin, but says nothing about the format.
    starts = (_words(text)[:4] for _number, text in spread(lines))
    sample = [" ".join(words) for words in starts if len(words) > 1 or ":" in "".join(words)]
    return bool(sample) and 2 * sum(bool(_LINE.match(text)) for text in sample) >= len(sample)


def parse_libsvm(lines: Sequence[Line], limit: Limit) -> Table:
    """The label comes last, so that --x 1 means feature 1."""
    comments = [number for number, text in lines if text.lstrip().startswith("#")]
    lines = [(number, text) for number, text in lines if text.lstrip()[:1] not in ("#", "")]
    limit.check_rows(len(lines))
    labels, numbers = [], [number for number, _text in lines]
    given: dict[int, list[str]] = defaultdict(lambda: ["0"] * len(lines))
    for row, (number, text) in enumerate(lines):
        label, features = _point(number, _words(text))
        labels.append(label)
        for index, value in features.items():
            given[index][row] = value
    first, zeros = 0 if 0 in given else 1, ["0"] * len(lines)
    indices = range(first, max(first + 1, *given, 0) + 1)
    named = {f"feature {index}": given.get(index, zeros) for index in indices} | {"label": labels}
    columns = tuple(
        Column(place, name, cells, numbers, Notation())
        for place, (name, cells) in enumerate(named.items(), 1)
    )
    return Table(columns, has_header=False, passed_over=comments, sparse=True)


def feature_index(name: str) -> int | None:
    """The number of a column that came from LIBSVM text."""
    feature = _NAME.fullmatch(name)
    return int(feature[1]) if feature else None


def _words(text: str) -> list[str]:
    return text.partition("#")[0].split()


def _point(line: int, words: list[str]) -> tuple[str, dict[int, str]]:
    label = "" if ":" in words[0] else words.pop(0)
    features: dict[int, str] = {}
    for word in words:
        if word.startswith("qid:"):
            continue
        if not (feature := _FEATURE.fullmatch(word)):
            wrong = _("line {line}: {word} is not LIBSVM's index:value")
            raise InputError(wrong.format(line=line, word=quoted(word)))
        index = int(feature[1])
        if index in features:
            twice = _("line {line} gives feature {index} twice")
            raise InputError(twice.format(line=line, index=index))
        if index > MAX_COLUMNS:
            high = _("line {line} has feature {index}; the most is {count}")
            raise InputError(high.format(line=line, index=index, count=MAX_COLUMNS))
        features[index] = feature[2]
    return label, features
