import random
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from game.arcade.check import report
from game.arcade.level_file import load_level, parse_level
from game.arcade.samples import Sample
from game.arcade.search import search
from game.arcade.tune import Attempt
from game.errors import InputError
from tests.arcade.shipped import LEVELS, PATHS, text_of

TEACH = text_of("bubble")
TUNE = (Path(__file__).parents[1] / "released/da0ebd0/tune.toml").read_text(encoding="utf-8")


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
        (text_of("high-street").replace("red = [", "red = [[399, 299], "), "straight gap"),
        (text_of("dead-wood").replace("[given]", "[gift]"), "needs points of two colours"),
        (TEACH + "lime = [[1, 1]]", "a colour that no shape has"),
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
    assert target.labels_at(spots).tolist() == [1, 1, 1, 0, 0]


def test_mangled_levels_give_a_level_or_a_message():
    chance = random.Random(0)
    texts = [TUNE, *map(text_of, LEVELS)]
    junk = ["-1", "0", "inf", "1e308", '""', "[]", "[[]]", "{}", "[{}]", "true", "2020-01-01", ""]
    for _ in range(250):
        text = chance.choice(texts)
        word = chance.choice(list(re.finditer(r'"[^"]*"|[\w.]+|\[.*\]|\S', text)))
        with suppress(InputError):
            parse_level(text[: word.start()] + chance.choice(junk) + text[word.end() :])


def test_the_check_gives_a_line_a_level_and_fails_a_bad_solution(tmp_path):
    lines, passed = report([PATHS[key] for key in ("mirror", "high-street", "liars")], check=True)
    assert passed and len(lines) == 3
    assert len(report([], check=False)[0]) == len(LEVELS)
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


@pytest.mark.parametrize(
    "text",
    [
        "a." * 49_000 + "a=1",
        "[" + "a." * 49_000 + "a]",
        "[[" + "a . " * 24_000 + "a]]",
        "x = {" + "'a'.\"b\"." * 12_000 + "a=1}",
        't = """#""""\n' + "1." * 49_000 + "a=1",
    ],
    ids=["key", "table", "tables", "quoted", "after a string"],
)
def test_a_deeply_dotted_key_is_refused_before_it_is_parsed(text, monkeypatch):
    monkeypatch.setattr("tomllib.loads", pytest.fail)
    with pytest.raises(InputError, match="too many dotted parts"):
        parse_level(text)


def test_dots_in_texts_comments_and_numbers_are_no_keys():
    dotted = "a." * 20
    text = with_field(with_field(TEACH, "hint", f'"{dotted}"'), "red", str([[1.5, 2.5]] * 90))
    assert parse_level(f"# {dotted}\n{text}").hint == dotted


def test_a_released_tune_level_keeps_its_sample_its_marks_and_its_gauges():
    level = parse_level(TUNE)
    hits = [Attempt(Sample(level, tries), level.solution.settings).judge().hits for tries in (0, 5)]
    assert hits == [932] * 2
    assert [len(dial.ladder) for dial in level.dials] == [37, 17]


@pytest.mark.parametrize("key", ["mirror", "dead-wood", "liars"])
def test_the_search_finds_a_solution_that_can_be_pasted_in(key, tmp_path, monkeypatch):
    monkeypatch.setattr("game.arcade.search.STARTS", 1)
    path, unsolved = tmp_path / "mine.toml", text_of(key).partition("[solution]")[0]
    path.write_text(unsolved, encoding="utf-8")
    assert not report([path], check=True)[1]
    lines = list(search(path))
    assert key == "liars" or f"best = {LEVELS[key].par}" in lines
    path.write_text(unsolved + "\n".join(lines[lines.index("[solution]") :]), encoding="utf-8")
    assert report([path], check=True)[1]
