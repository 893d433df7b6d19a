"""Chapter 2: mistakes and C."""

from dataclasses import replace

import numpy as np

from game.language import N_
from game.sandbox.board import RED, Sample
from game.sandbox.dials import COST
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.sandbox.course.activities.keys import Learn, Turn, TurnCost, unseen_above
from game.ui.sandbox.course.activities.points import Carry
from game.ui.sandbox.course.chapters.common import CHECK, LEARN, WHAT_IS_AN_SVM
from game.ui.sandbox.course.facts import OFFENDERS, SEEN, UNSEEN, WIDTH
from game.ui.sandbox.course.step import Chapter, Question, Step
from game.ui.sandbox.course.tags import BOUNDARY, MARGIN, OFFENDER, Tag

HOME, ASTRAY = (110.0, 95.0), (300.0, 108.0)
LADDER = (0.01, 0.1, 1.0, 10.0, 100.0, 1000.0)
LAX, MILD, STRICT = 0.01, 1.0, 1000.0
FLUKE = Tag(N_("the fluke"), lambda fit: ASTRAY)


def chapter() -> Chapter:
    sample = Sample("blobs", 24)
    tidy = make_board(sample).adding(np.array([HOME]), RED)
    # One fluke does not change where new points come from.
    fluked = replace(tidy.moving(len(tidy) - 1, ASTRAY), sample=sample)
    lax, mild, strict = (
        Problem(fluked, Settings(kernel_name="linear", c=c)) for c in (LAX, MILD, STRICT)
    )
    clean = Problem(tidy, strict.settings)
    moral = N_(
        "C is the fine for a point that enters or crosses the margin. A high C bends to every "
        "fluke. A lower C buys a wider margin, and far too low a C ignores the points."
    )
    steps = (
        Step(
            N_("A tidy problem"),
            clean,
            WHAT_IS_AN_SVM,
            task=LEARN,
            activity=Learn(),
            finding=N_(
                "The line is the boundary. The empty street along it is the margin, which an SVM "
                "makes as wide as it can: here {width} dots, on a field 400 dots wide."
            ),
            tags=(BOUNDARY, MARGIN),
        ),
        Step(
            N_("One fluke"),
            clean,
            N_("Real examples hold flukes and mistakes."),
            Question(
                N_("If just one red point moves near the blues, what will change?"),
                (N_("Very little"), N_("A great deal")),
                1,
            ),
            N_("Drag the red point into the ring, or steer it with the arrows."),
            Carry(len(tidy) - 1, ASTRAY),
            N_(
                "One point has swung the boundary round and squeezed the margin to {width} dots. "
                "Should a single fluke have such power?"
            ),
            (WIDTH,),
            (FLUKE,),
        ),
        Step(
            N_("The cost C"),
            strict,
            N_("A point may enter the margin, or even cross it, for a fine. C sets the fine."),
            Question(
                N_("What will a lower C do to the margin?"),
                (N_("Widen it"), N_("Narrow it")),
                0,
            ),
            N_("Lower C to 1."),
            TurnCost(COST, LADDER, MILD),
            N_(
                "Fines are cheap now, so the SVM pays them and gets a margin {width} dots wide. "
                "The {offenders} points that pay are called offenders. The longer its line, "
                "the more each pays."
            ),
            (WIDTH,),
            (OFFENDER, FLUKE),
            (MARGIN,),
        ),
        Step(
            N_("Unseen points"),
            mild,
            N_(
                "Unseen points are new ones from the same clouds, which the SVM never learned from."
            ),
            Question(
                N_("Which C gets more of them right?"), (N_("This low one"), N_("A high one")), 0
            ),
            N_("Raise C to 1000, and watch both scores."),
            Turn(COST, LADDER, STRICT),
            N_(
                "It is right on {seen} of its own points, but on unseen ones it has fallen to "
                "{unseen}. Pleasing the fluke made it worse where it matters."
            ),
            (SEEN, UNSEEN),
        ),
        Step(
            N_("The other extreme"),
            strict,
            question=Question(N_("So is the lowest C the best of all?"), (N_("Yes"), N_("No")), 1),
            task=N_("Lower C as far as it goes."),
            activity=Turn(COST, LADDER, LAX),
            finding=N_(
                "With fines so small, it hardly heeds the points. The margin swallows the field, "
                "and all of it goes to red, the commoner colour. {unseen} is a coin toss."
            ),
            figures=(OFFENDERS, UNSEEN),
        ),
        Step(
            N_("In between"),
            lax,
            task=N_("Find a C that is right on more than 99% of unseen points."),
            activity=Turn(COST, LADDER, MILD, unseen_above(0.99)),
            finding=N_(
                "C = {c} gives up on the fluke, heeds the rest, and is right on {unseen} of unseen "
                "points."
            ),
            figures=(SEEN, UNSEEN),
            tags=(FLUKE,),
        ),
        Step(
            CHECK,
            mild,
            question=Question(
                N_("What does a higher C do?"),
                (
                    N_("It widens the margin"),
                    N_("It makes offenders cost more"),
                    N_("It always scores better"),
                ),
                1,
            ),
            finding=moral,
            tags=(MARGIN, OFFENDER),
        ),
    )
    teaser = N_("What if a point is a fluke?")
    further = N_("In the sandbox, ← and → change C, and the Margin tab adds up the fines.")
    return Chapter("cost", N_("Mistakes and C"), teaser, moral, further, mild, steps)
