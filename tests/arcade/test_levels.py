import random
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from game.arcade.check import report
from game.arcade.levels import built_in_paths, load_level, parse_level
from game.assets_folder import asset
from game.errors import InputError

TEACH = asset("levels/03-bubble.toml").read_text(encoding="utf-8")
TUNE = asset("levels/04-parrot.toml").read_text(encoding="utf-8")


def with_field(text, name, value):
    return re.sub(rf"(?m)^{name} = .*$", f"{name} = {value}" if value else "", text, count=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_field(TEACH, "mode", '"golf"'), "mode must be one of teach, tune"),
        (with_field(TEACH, "par", ""), "par is missing"),
        (with_field(TEACH, "par", "2.5"), "par must be a whole number"),
        (with_field(TEACH, "par", "true"), "par must be a number"),
        (with_field(TEACH, "par", "0x" + "f" * 5000), "par must be a number from"),
        (with_field(TEACH, "goal", "90"), "goal must be a number from 0.5 to 1"),
        (with_field(TEACH, "goal", "nan"), "goal must be"),
        (with_field(TEACH, "title", '"' + "x" * 99 + '"'), "title must be"),
        (with_field(TEACH, "sigma2", "1234"), "sigma2 must be a step .* 1000 or 1500"),
        (with_field(TEACH, "radius", "\"__import__('os')\""), r"shape\[1\].radius must be a n"),
        (with_field(TEACH, "radius", "400"), "shape must leave each colour"),
        (with_field(TEACH, "blue", "[[200, 301]]"), r"solution.blue\[1\] y must be"),
        (TEACH.replace("centre =", "center ="), "centre is missing; is 'center' a misspelling"),
        (TEACH.replace("hint =", "hnit ="), "'hnit' is not a field"),
        (TEACH + "par = 3\n", "solution.'par' is not a field"),
        (with_field(TUNE, "stars", "[0.9, 0.8, 0.95]"), "stars must rise"),
        (with_field(TUNE, "stars", "0.9"), "stars must be a list of 3"),
        (with_field(TUNE, "points", "100000"), "points must be"),
        ("mode = teach", "not valid TOML.*line 1"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("", "mode is missing"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_names_its_field(text, message):
    with pytest.raises(InputError, match=message):
        parse_level(text)


def test_a_file_saved_by_notepad_reads_the_same(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(TEACH.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_level(path).hint == parse_level(TEACH).hint


def test_unreadable_files_name_the_cause(tmp_path):
    (tmp_path / "folder.toml").mkdir()
    (tmp_path / "huge.toml").write_text("#" * 200_000)
    (tmp_path / "wide.toml").write_text(TEACH, encoding="utf-16")
    causes = {"folder": "folder", "huge": "too large", "wide": "UTF-8", "none": "cannot be read"}
    for name, cause in causes.items():
        with pytest.raises(InputError, match=f"{name}.toml: .*{cause}"):
            load_level(tmp_path / f"{name}.toml")


def test_a_polygon_may_be_concave():
    notched = 'kind = "polygon"\ncorners = [[0, 0], [200, 0], [200, 200], [100, 50], [0, 200]]'
    target = parse_level(re.sub(r"kind = .*\n.*\n.*", notched, TEACH)).target
    spots = np.array([[100, 20], [10, 150], [190, 150], [100, 100], [300, 20]])
    assert target.is_blue(spots).tolist() == [True, True, True, False, False]


def test_mangled_levels_give_a_level_or_a_message():
    chance = random.Random(0)
    texts = [path.read_text(encoding="utf-8") for path in built_in_paths()]
    junk = ["-1", "0", "inf", "1e308", '""', "[]", "[[]]", "{}", "[{}]", "true", "2020-01-01", ""]
    for _ in range(600):
        text = chance.choice(texts)
        word = chance.choice(list(re.finditer(r'"[^"]*"|[\w.]+|\[.*\]|\S', text)))
        with suppress(InputError):
            parse_level(text[: word.start()] + chance.choice(junk) + text[word.end() :])


def test_the_check_gives_a_line_a_level_and_fails_a_bad_solution(tmp_path):
    lines, passed = report([], check=True)
    assert passed and len(lines) == len(built_in_paths())
    path = tmp_path / "wrong.toml"
    path.write_text(with_field(TEACH, "blue", "[[10, 10]]"), encoding="utf-8")
    (line,), passed = report([path], check=True)
    assert not passed and "FAIL" in line
    assert report([path], check=False)[1]


def test_the_manuals_examples_earn_three_stars(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/arcade.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert examples
    for example in examples:
        (tmp_path / "example.toml").write_text(example, encoding="utf-8")
        assert report([tmp_path / "example.toml"], check=True)[1]
