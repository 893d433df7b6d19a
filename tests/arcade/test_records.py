import pytest

from game.arcade.records import FILE_NAME, TABLE_LENGTH, HighScore, Records


def test_the_best_stars_and_scores_are_kept(tmp_path):
    records = Records(tmp_path / "new")
    assert not records.makes_the_table(0)
    records.add_stars("one", 3)
    records.add_stars("one", 1)
    for score in range(1, 13):
        records.add_score(HighScore("ABC", score, 1))
    again = Records(tmp_path / "new")
    assert again.stars == {"one": 3}
    assert [entry.score for entry in again.scores] == list(range(12, 12 - TABLE_LENGTH, -1))
    assert again.makes_the_table(6) and not again.makes_the_table(5)
    assert not again.problem


def test_two_windows_keep_each_others_results(tmp_path):
    first, second = Records(tmp_path), Records(tmp_path)
    first.add_stars("one", 2)
    second.add_stars("two", 3)
    assert Records(tmp_path).stars == {"one": 2, "two": 3}


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\x00\x01",
        b"[]",
        b'{"version": 1, "stars": {"one": 9}, "scores": []}',
        b'{"version": 1, "stars": {}, "scores": [{"initials": 1}]}',
        b'{"version": 1, "stars": {}, "sco',
    ],
)
def test_each_damaged_file_is_kept_aside(tmp_path, damage):
    for _ in range(2):
        (tmp_path / FILE_NAME).write_bytes(damage)
        records = Records(tmp_path)
        assert "damaged" in records.problem
        records.add_stars("one", 1)
    assert [path.read_bytes() for path in tmp_path.glob("*damaged*")] == [damage] * 2
    assert Records(tmp_path).stars == {"one": 1}


def test_a_newer_file_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text('{"version": 2}')
    records = Records(tmp_path)
    records.add_stars("one", 3)
    assert "newer" in records.problem
    assert records.stars == {"one": 3}
    assert (tmp_path / FILE_NAME).read_text() == '{"version": 2}'


def test_play_goes_on_when_nothing_can_be_saved(tmp_path):
    (tmp_path / "file").write_text("")
    records = Records(tmp_path / "file" / "data")
    records.add_score(HighScore("ABC", 10, 1))
    assert "not saved" in records.problem
    assert records.best_score == 10
