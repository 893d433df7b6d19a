"""The daily puzzle. Its shape is the map of a hidden layout, so it can always be won at par."""

import math
from datetime import date, timedelta
from random import Random

from game.arcade.learning import MOST_STARS
from game.arcade.level_file import TEACH_COST
from game.arcade.level_parts import fitted_map
from game.arcade.levels import TeachLevel, board_of
from game.arcade.records import Records
from game.language import N_, _
from game.sandbox.board import HEIGHT, WIDTH, Board, Spot
from game.sandbox.dials import SIGMA2
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings

POINTS_BY_WEEKDAY = (5, 6, 6, 7, 7, 8, 9)
HIDDEN_SIGMA2S = (5000.0, 7000.0, 10_000.0)
GOAL = 0.9
EDGE, SPACING = 30, 70  # dots
SMALLER_SHARE = 0.25
TITLE = N_("Daily puzzle")
HINT = N_("An SVM drew this shape from a few hidden points. Find them, or do it with fewer.")
LESSON = N_("A few support vectors and one σ² store a whole map. There is a new one tomorrow.")


def daily_key(day: date) -> str:
    return f"daily-{day.isoformat()}"


def daily_level(day: date) -> TeachLevel:
    # Random.random is the one stream that Python promises never to change.
    draw, count = Random(day.toordinal()).random, POINTS_BY_WEEKDAY[day.weekday()]
    while True:
        spots: list[Spot] = []
        while len(spots) < count:
            x, y = (EDGE + round(draw() * (side - 2 * EDGE)) for side in (WIDTH, HEIGHT))
            if all(math.dist((x, y), other) >= SPACING for other in spots):
                spots.append((x, y))
            elif draw() < 0.02:
                spots.clear()  # there may be no room left
        settings = Settings(HIDDEN_SIGMA2S[int(draw() * len(HIDDEN_SIGMA2S))], TEACH_COST)
        hidden = Problem(board_of([spots[::2], spots[1::2]]), settings)
        target = fitted_map(hidden)
        if target.shares.min() > SMALLER_SHARE and _tangled(hidden):
            return TeachLevel(
                title=TITLE,
                hint=HINT,
                lesson=LESSON,
                start=Settings(c=TEACH_COST),
                dials=(SIGMA2,),
                given=Board(),
                target=target,
                solution=hidden,
                key=daily_key(day),
                shipped=True,
                goal=GOAL,
                par=count,
            )


def _tangled(hidden: Problem) -> bool:
    """Every point's nearest neighbour is of the other colour, so each one shapes the map."""
    board = hidden.board
    nearest = [board.distances((x, y)).argsort(kind="stable")[1] for x, y in board.points]
    return bool((board.labels[nearest] != board.labels).all())


def streak(records: Records, today: date) -> int:
    """Days won in a row, up to today or, if today's is still open, yesterday."""
    days = 0
    last = today if records.of(daily_key(today)).stars else today - timedelta(1)
    while records.of(daily_key(last - timedelta(days))).stars:
        days += 1
    return days


def share_line(day: date, stars: int, points: int, par: int) -> str:
    line = _("SVM Arcade {date}: {stars} {points} points, par {par}")
    row = "★" * stars + "·" * (MOST_STARS - stars)
    return line.format(date=day.isoformat(), stars=row, points=points, par=par)
