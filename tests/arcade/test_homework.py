import csv
import json
import random
import re
from pathlib import Path

import numpy as np
import pytest

from game.arcade.homework import ResultFile, mark, stored_round
from game.arcade.level_file import load_level
from game.arcade.positions import stored
from game.arcade.samples import Sample
from game.arcade.teach import Teach
from game.arcade.tune import Tune
from game.errors import InputError
from game.sandbox.settings import Settings
from tests.arcade.shipped import LEVELS, text_of

OWN_POINTS = 'mode = "tune"\ntitle = "Ours"\ndata = "ours.csv"\nturn = "c"\nc = 0.01\nlearns = 2\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def hand_in(path, moves):
    return ResultFile(path, load_level(path), Path()).save(moves)


def rows(level, *results):
    return list(csv.DictReader(mark(level, list(results)).splitlines()))


def solved(key):
    return stored(Teach(LEVELS[key], LEVELS[key].solution))


def test_a_result_from_the_handout_is_marked_by_the_teachers_copy():
    teachers = written("teacher.toml", text_of("bubble"))
    handout = written("handout.toml", text_of("bubble").partition("[solution]")[0])
    won, lost = hand_in(handout, solved("bubble")), hand_in(handout, {"sigma2": 100, "stars": 3})
    assert [won.name, lost.name] == ["handout-result.json", "handout-result-2.json"]
    marked = [(row["status"], row["stars"], row["points"]) for row in rows(teachers, won, lost)]
    assert marked == [("ok", "3", "3"), ("ok", "0", "0")]
    easier = written("easier.toml", re.sub("goal = .*", "goal = 0.5", text_of("bubble")))
    assert rows(teachers, hand_in(easier, solved("bubble")))[0]["status"] == "other level"


def test_a_result_never_replaces_a_classmates_and_a_folder_is_marked_whole():
    path = written("level.toml", text_of("bubble"))
    first, second = (ResultFile(path, load_level(path), Path()) for _ in range(2))
    assert first.save({"sigma2": 100}) == first.save({"sigma2": 200})
    first.path.rename("first.json")
    second.save(solved("bubble"))
    first.save({"sigma2": 300})
    assert {row["file"]: row["stars"] for row in rows(path, Path())} == {
        "first.json": "0",
        "level-result.json": "3",
        "level-result-2.json": "0",
    }


def test_a_result_goes_to_the_spare_folder_when_the_levels_cannot_be_written():
    file = ResultFile(Path("unplugged/level.toml"), LEVELS["bubble"], Path())
    assert file.save({}) == file.save(solved("bubble")) == Path("level-result.json")
    with pytest.raises(InputError, match="cannot write"):
        ResultFile(Path("unplugged/level.toml"), LEVELS["bubble"], Path("gone")).save({})


@pytest.mark.parametrize(
    ("key", "moves"),
    [
        ("bubble", {"sigma2": 4321}),
        ("bubble", {"sigma2": 100, "red": [[1, 1]] * 99}),
        ("bubble", {"sigma2": 100, "red": [[1, 999]]}),
        ("bubble", {"sigma2": 100, "lime": [[1, 1]]}),
        ("dead-wood", {"red": [[150, 150]], "blue": [[250, 100]]}),
        ("high-street", {"red": [[1, 1]]}),
        ("liars", {"sample": 0, "drizzles": 0, "learns": [], "tested": {"sigma2": 7000, "c": 3}}),
    ],
)
def test_moves_that_break_the_rules_earn_nothing(key, moves):
    level = written("level.toml", text_of(key))
    (row,) = rows(level, hand_in(level, moves))
    assert (row["status"], row["stars"]) == ("damaged", "") and row["problem"]


def test_a_damaged_result_is_a_row_and_its_name_stays_text():
    level = written("level.toml", text_of("mirror"))
    whole, chance = hand_in(level, solved("mirror")).read_text(), random.Random(0)
    texts = ["", whole[:50], "[" * 9000, json.dumps({"stars": 3})]
    for word in re.finditer(r'"[^"]*"|[\d.]+|\[.*?\]', whole):
        junk = chance.choice(["NaN", "null", "[]", "{}", '"x"', "1e999", "true", "9" * 5000])
        texts.append(whole[: word.start()] + junk + whole[word.end() :])
    results = [written(f"={number},.json", text) for number, text in enumerate(texts)]
    Path("empty").mkdir()
    marked = rows(level, *results, Path("missing.json"), Path("empty"))
    assert [row["file"] for row in marked[:-2]] == [f"'{path}" for path in results]
    assert all(row["status"] == "damaged" for row in marked[:4] + marked[-2:])


def test_an_unclear_data_file_asks_for_the_levels_own_fields():
    rows = [f"{n},{n * n / 7},{n / 3},{'ab'[n % 2]},{'cd'[n > 9]}" for n in range(20)]
    written("ours.csv", "\n".join(["p,q,r,s,t", *rows]))
    with pytest.raises(InputError, match="name its columns with x, y and label"):
        load_level(written("ours.toml", OWN_POINTS))
    assert len(load_level(written("ours.toml", OWN_POINTS + 'x="p"\ny="q"\nlabel="t"')).given) == 20


def test_a_teachers_own_points_are_dealt_into_a_sample_and_its_rain():
    points = np.random.default_rng(0).normal(size=(90, 2))
    lines = [f"{x},{y},{'big' if x + y > 0.6 else 'small'}" for x, y in points]
    written("ours.csv", "\n".join(["length,width,size", *lines]))
    path = written("ours.toml", OWN_POINTS)
    sample = Sample(load_level(path), 1)
    parts = [set(map(tuple, part.points)) for part in (sample.board, sample.rain, sample.drizzles)]
    assert sum(map(len, parts)) == len(set.union(*parts)) == 90
    start = Tune.begin(sample)
    tuned = start.drizzling().setting(Settings(c=10)).learning()
    marked = rows(path, *(hand_in(path, stored_round(game)) for game in (start, tuned)))
    assert [(row["stars"], row["try"]) for row in marked] == [("0", "2"), ("3", "2")]
    assert marked[0]["percent"] == "50.0"
