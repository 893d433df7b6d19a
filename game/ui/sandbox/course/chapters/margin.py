"""Chapter 1: two points, a line and the widest street."""

import numpy as np

from game.language import N_
from game.sandbox.board import BLUE, RED, Board, Sample
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.sandbox.course.activities.keys import Learn
from game.ui.sandbox.course.activities.points import Carry, Place
from game.ui.sandbox.course.activities.street import Street
from game.ui.sandbox.course.chapters.common import CHECK, LEARN, WHAT_IS_AN_SVM
from game.ui.sandbox.course.facts import SUPPORT, WIDTH, Figure
from game.ui.sandbox.course.step import Chapter, Question, Step
from game.ui.sandbox.course.tags import BOUNDARY, MARGIN, SUPPORT_VECTOR

STRICT = Settings(kernel_name="linear", c=1000.0)
PAIR = ((RED, (110.0, 110.0)), (BLUE, (290.0, 190.0)))
BYSTANDER, FRONT = 16, 0  # two of the clouds' blue points


def chapter() -> Chapter:
    labels, spots = zip(*PAIR, strict=True)
    pair = Problem(Board(np.array(spots), np.array(labels)), STRICT)
    clouds = Problem(make_board(Sample("blobs", 24)), STRICT)
    moral = N_(
        "The margin is the empty street between the colours. An SVM makes it as wide as it can, "
        "and only the support vectors hold it in place."
    )
    steps = (
        Step(
            N_("Two points"),
            Problem(Board(), STRICT),
            WHAT_IS_AN_SVM,
            task=N_(
                "Click the field to add a red point, then a blue one far from it. Or use the "
                "arrows and Space."
            ),
            activity=Place(PAIR),
            finding=N_(
                "It has learned a rule: any new point on one side of the line is red, and on the "
                "other side blue. That line is called the boundary."
            ),
            tags=(BOUNDARY,),
        ),
        Step(
            N_("The margin"),
            pair,
            N_("The band between these two points is an empty street. It is called the margin."),
            Question(
                N_("If blue moves towards red, what will the boundary do?"),
                (N_("Stay where it is"), N_("Keep to the middle")),
                1,
            ),
            N_("Drag the blue point into the ring, or steer it with the arrows."),
            Carry(1, (170.0, 190.0)),
            N_(
                "The boundary keeps to the middle, as far from both points as it can be. The "
                "margin has shrunk to {width} dots. (Dots are our ruler: the field is 400 dots "
                "wide.)"
            ),
            tags=(BOUNDARY, MARGIN),
            early_tags=(MARGIN,),
        ),
        Step(
            N_("Your own line"),
            clouds,
            N_(
                "Many lines part these two clouds. Here is one, with the street that fits along it."
            ),
            Question(
                N_("Which line is safest for points that come later?"),
                (N_("One with a wide street"), N_("One that grazes the points")),
                0,
            ),
            N_(
                "Drag the line round, or use ← and →, until its street is {goal} dots wide or more."
            ),
            Street(66, 105),
            N_(
                "Your street is {street} dots wide. The wider it is, the further a new point can "
                "stray from its cloud and still land on the right side."
            ),
            (Figure(N_("Your street, in dots"), "street", "chosen"),),
        ),
        Step(
            N_("The widest street"),
            clouds,
            N_("Now it is the SVM's turn, on the same points."),
            task=LEARN,
            activity=Learn(),
            finding=N_(
                "{width} dots: no line has a wider street. That is the whole idea of an SVM. Of "
                "all the boundaries that part the colours, it picks the one with the widest "
                "margin."
            ),
            figures=(WIDTH,),
            tags=(BOUNDARY, MARGIN),
        ),
        Step(
            N_("A point at the back"),
            clouds,
            N_("The marked point stands well behind the margin."),
            Question(
                N_("If it moves far away, what will the boundary do?"),
                (N_("Follow it a little"), N_("Nothing at all")),
                1,
            ),
            N_("Drag the blue point into the ring, or steer it with the arrows."),
            Carry(BYSTANDER, (365.0, 60.0)),
            N_(
                "The boundary stayed put. Only the {support} large points that touch the margin "
                "count. They hold it up, and so are called support vectors. (Vector is a "
                "mathematician's word for a point.)"
            ),
            (WIDTH,),
            (SUPPORT_VECTOR,),
        ),
        Step(
            N_("A support vector"),
            clouds,
            N_("This time the marked point is a support vector."),
            Question(
                N_("If it steps into the street, what will the margin do?"),
                (N_("Get narrower"), N_("Get wider"), N_("Nothing at all")),
                0,
            ),
            N_("Drag the blue point into the ring, or steer it with the arrows."),
            Carry(FRONT, (185.0, 170.0)),
            N_(
                "The margin gave way, down to {width} dots, and took the boundary with it. The "
                "support vectors alone decide where the boundary runs."
            ),
            (WIDTH, SUPPORT),
            (SUPPORT_VECTOR, MARGIN),
        ),
        Step(
            CHECK,
            clouds,
            question=Question(
                N_("What is the margin?"),
                (
                    N_("The line where the colour changes"),
                    N_("The points at the back"),
                    N_("The empty street between the colours"),
                ),
                2,
            ),
            finding=moral,
            tags=(BOUNDARY, MARGIN, SUPPORT_VECTOR),
        ),
    )
    teaser = N_("Where should the line go?")
    further = N_("In the sandbox, K changes to straight lines, and the Margin tab measures them.")
    return Chapter("margin", N_("The widest street"), teaser, moral, further, clouds, steps)
