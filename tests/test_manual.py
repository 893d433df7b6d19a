"""The manual's Python examples run as printed."""

import re
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "architecture.md"


def test_the_examples_run(tmp_path):
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL):
        exec(example, names)
    assert names["model"].converged and names["field"].shape == (400, 300)
    names["test_learning_tints_the_corner_blue"](tmp_path)
