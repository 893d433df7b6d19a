from functools import cache

import pytest

from game.arcade.campaign import built_in_paths, campaign, unnumbered
from game.arcade.samples import Sample
from game.arcade.score_map import score_map
from game.jobs.work import finish

LEVELS = {level.key: level for level in campaign()}
PATHS = {unnumbered(path.stem): path for path in built_in_paths()}


def of_mode(*modes):
    return [level for level in LEVELS.values() if level.mode in modes]


def each(*modes):
    return pytest.mark.parametrize("level", of_mode(*modes), ids=lambda level: level.key)


def text_of(key):
    return PATHS[key].read_text(encoding="utf-8")


@cache
def first_scores(level):
    return finish(score_map(Sample(level, 0)))
