"""Chapter 3: the kernel trick."""

from game.language import N_
from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.kit import controls
from game.ui.sandbox.course.activities.keys import Learn, Switch
from game.ui.sandbox.course.activities.lifting import (
    DROPPED,
    FLAT,
    RISEN,
    SLICED,
    Build,
    Lifted,
    Play,
    Rig,
    Swing,
)
from game.ui.sandbox.course.chapters.common import CHECK, LEARN, WHAT_IS_AN_SVM
from game.ui.sandbox.course.facts import SEEN, Figure
from game.ui.sandbox.course.step import Chapter, Question, Step
from game.ui.sandbox.course.tags import BOUNDARY

BOWL = Settings(c=1000.0, kernel_name="polynomial", degree=2)
YES_OR_NO = (N_("Yes"), N_("No"))


def chapter() -> Chapter:
    rings, moons = make_board(Sample("rings", 120)), make_board(Sample("moons", 60))
    bowl, bumps = Problem(rings, BOWL), Problem(moons, Settings(7000.0, 100.0))
    bowl_rig, bump_rig = Rig(), Rig()
    moral = N_(
        "A kernel gives the points new directions, in which one flat cut can part the colours. "
        "Back on the field, that cut is a curved boundary."
    )
    steps = (
        Step(
            N_("Two rings"),
            Problem(rings, Settings(kernel_name="linear")),
            WHAT_IS_AN_SVM,
            Question(N_("Can one straight line part these colours?"), YES_OR_NO, 1),
            LEARN,
            Learn(),
            N_(
                "Its line, the boundary, is right on only {seen} of the points. Yet a straight cut "
                "is all that an SVM can make. We need a trick."
            ),
            tags=(BOUNDARY,),
        ),
        Step(
            N_("A new direction"),
            bowl,
            N_(
                "The trick is a new direction: up. The further from the middle, the higher a point."
            ),
            Question(N_("What shape will the points make?"), (N_("A bowl"), N_("A slope")), 0),
            N_("Press Space to lift the points."),
            Play(bowl_rig, FLAT, RISEN, N_("lift")),
            N_("A bowl, with blue at the bottom and red round the rim."),
        ),
        Step(
            N_("Up in the air"),
            bowl,
            question=Question(N_("Can one flat sheet part the colours now?"), YES_OR_NO, 0),
            task=N_("Press Space to slide a sheet in."),
            activity=Play(bowl_rig, RISEN, SLICED, N_("cut")),
            finding=N_(
                "All of red is above the sheet, and all of blue below. Up here, a straight cut is "
                "enough."
            ),
        ),
        Step(
            N_("From all sides"),
            bowl,
            N_("Look at the bowl and the sheet from other sides."),
            task=N_("Drag the picture to turn it, or use ← and →."),
            activity=Swing(bowl_rig, SLICED),
            finding=N_(
                "The new direction came from a kernel: a formula for how alike two points are. "
                "Using it works just as if the points were lifted, with no lifting to do. That is "
                "the kernel trick."
            ),
        ),
        Step(
            N_("Back to the field"),
            bowl,
            N_("The bright line is where the sheet cuts the bowl."),
            task=N_("Press Space to drop the cut onto the field."),
            activity=Play(bowl_rig, SLICED, DROPPED, N_("drop")),
            finding=N_(
                "The flat cut up there is a round boundary down here, right on {seen} of the "
                "points. This kernel is called polynomial."
            ),
        ),
        Step(
            N_("Another kernel"),
            Problem(moons, BOWL),
            N_("A bowl is too simple for these two moons. Another kernel gives other directions."),
            Question(N_("Could a flat cut ever part the moons?"), YES_OR_NO, 0),
            task=N_("Press K for the Gaussian kernel."),
            activity=Switch(controls.KERNEL, N_("change the kernel"), bumps),
            finding=N_(
                "The Gaussian kernel calls two points alike when they are near. With it, a flat "
                "cut can make a boundary of any shape. Next, see how."
            ),
            figures=(SEEN,),
        ),
        Step(
            N_("Bump by bump"),
            bumps,
            N_(
                "The large points, called support vectors, shape the boundary. Each adds one bump: "
                "blue up, red down."
            ),
            task=N_("Press B until every bump is in."),
            activity=Build(bump_rig, DROPPED),
            finding=N_(
                "{support} bumps join up, and one flat cut gives the winding boundary. The height "
                "that you see is only one of the kernel's many directions: the one the SVM chose."
            ),
            figures=(Figure(N_("Bumps"), "bumps", "support"),),
        ),
        Step(
            CHECK,
            bumps,
            question=Question(
                N_("What does a kernel do?"),
                (
                    N_("It drops the awkward points"),
                    N_("It lets a flat cut make a curved boundary"),
                    N_("It adds more points"),
                ),
                1,
            ),
            activity=Lifted(bump_rig, DROPPED),
            finding=moral,
        ),
    )
    teaser = N_("What if no line will do?")
    further = N_(
        "In the sandbox, K changes the kernel, and the Lift tab lifts any points you draw."
    )
    return Chapter("kernel", N_("The kernel trick"), teaser, moral, further, bowl, steps)
