import shutil
from pathlib import Path

import pytest

from game.arcade import campaign
from game.arcade.records import FILE_NAME, TABLE_LENGTH, HighScore, Progress, Records, update_file
from game.errors import InputError
from tests.arcade.shipped import LEVELS, text_of

RELEASED_FILE = Path(__file__).parents[1] / "released/da0ebd0/data-folder" / FILE_NAME
RELEASED_LEVELS = (
    "01-first-line 02-mirror 03-bubble 04-parrot 05-wave 06-blur 07-islands 08-liars "
    "09-checkerboard 10-timid 11-heart 12-ring 13-storm 14-spiral 15-whirlpool"
)


def win(key, stars, count=None, layout=None):
    return lambda records: records.changing(key, lambda kept: kept.winning(stars, count, layout))


def test_the_best_stars_count_and_layout_are_kept(tmp_path):
    for change in (win("one", 2, 6, {"n": 6}), win("one", 3, 4, {"n": 4}), win("one", 1, 9, {})):
        update_file(tmp_path / "new", [change])
    assert update_file(tmp_path / "new") == (Records({"one": Progress(3, 0, 4, {"n": 4})}), "")


def test_the_table_keeps_the_best_scores_and_only_the_first_place_is_the_high_score():
    records = Records()
    assert records.place_for(0) is None
    for score in range(1, 13):
        records = records.scoring(HighScore("ABC", score, 1))
    assert [entry.score for entry in records.scores] == list(range(12, 12 - TABLE_LENGTH, -1))
    assert [records.place_for(score) for score in (13, 12, 6, 5)] == [1, 2, 8, None]


def test_a_released_file_migrates_with_its_stars_and_scores(tmp_path):
    shutil.copy(RELEASED_FILE, tmp_path)
    update_file(tmp_path, [win("tide", 1)])
    records, news = update_file(tmp_path)
    stars = {key: records.of(key).stars for key in LEVELS if records.of(key).stars}
    assert stars == {"first-line": 3, "parrot": 2, "heart": 1, "tide": 1}
    assert (records.scores, news) == ((HighScore("AAA", 4210, 5),), "")


def test_every_released_level_still_has_its_stars_key():
    assert {campaign.unnumbered(name) for name in RELEASED_LEVELS.split()} <= LEVELS.keys()


def test_a_level_keeps_its_key_when_renumbered_or_renamed(tmp_path, monkeypatch):
    (tmp_path / "99-heart.toml").write_text(text_of("heart"), encoding="utf-8")
    (tmp_path / "1-hoop.toml").write_text('id = "ring"\n' + text_of("ring"), encoding="utf-8")
    monkeypatch.setattr(campaign, "asset", lambda name: tmp_path)
    assert [level.key for level in campaign.campaign.__wrapped__()] == ["ring", "heart"]


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\x00\x01",
        b"[]",
        b'{"version": 1, "stars": {"one": 9}, "scores": []}',
        b'{"version": 1, "stars": {}, "scores": [{"initials": 1}]}',
        b'{"version": 2, "levels": {"one": 3}, "scores": []}',
        b'{"version": 1, "stars": {}, "sco',
    ],
)
def test_each_damaged_file_is_kept_aside(tmp_path, damage):
    for _ in range(2):
        (tmp_path / FILE_NAME).write_bytes(damage)
        assert "damaged" in update_file(tmp_path, [win("one", 1)])[1]
    assert [path.read_bytes() for path in tmp_path.glob("*damaged*")] == [damage] * 2
    assert update_file(tmp_path)[0].of("one").stars == 1


def test_a_newer_file_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text('{"version": 3}')
    with pytest.raises(InputError, match="newer"):
        update_file(tmp_path, [win("one", 3)])
    assert (tmp_path / FILE_NAME).read_text() == '{"version": 3}'
