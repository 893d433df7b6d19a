"""Chapter 5: choosing without the truth."""

from dataclasses import replace

from game.language import N_
from game.sandbox.board import Sample
from game.sandbox.dials import SIGMA2
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.sandbox.course.activities.folds import Folds
from game.ui.sandbox.course.activities.keys import Learn, Switch, TurnReach, unseen_above
from game.ui.sandbox.course.activities.tuning import TakeBest
from game.ui.sandbox.course.chapters.common import CHECK, LEARN, WHAT_IS_AN_SVM
from game.ui.sandbox.course.facts import CROSS_VALIDATED, SEEN, Figure
from game.ui.sandbox.course.step import Chapter, Question, Step
from game.ui.sandbox.features.model_box import WEIGHTS

LADDER = (30.0, 100.0, 300.0, 1500.0, 5000.0, 30_000.0, 100_000.0, 1e6)
SHORT, GOOD = 30.0, 5000.0
RECALL = Figure(N_("Recall of blue"), "recall", "truth")


def chapter() -> Chapter:
    # Without their recipes, these are like anyone's own points: no more can be had.
    moons = replace(make_board(Sample("moons", 100, 0.1)), sample=None)
    uneven = replace(make_board(Sample("unbalanced", 150)), sample=None)
    islands, smooth = Problem(moons, Settings(SHORT)), Problem(moons, Settings(GOOD))
    lazy = Problem(uneven, Settings(30_000.0, 0.1))
    fair = Problem(uneven, replace(lazy.settings, class_weight="balanced"))
    moral = N_(
        "Judge an SVM on points that it did not learn from: cross-validation hides each in turn. "
        "If one colour is rare, look at its recall too."
    )
    steps = (
        Step(
            N_("Full marks"),
            islands,
            WHAT_IS_AN_SVM,
            task=LEARN,
            activity=Learn(),
            finding=N_(
                "Right on {seen} of its examples! But that is like sitting an exam after seeing "
                "the answers. We want to know how it does on new points, and we have no more."
            ),
            figures=(SEEN,),
        ),
        Step(
            N_("Hide some points"),
            islands,
            N_("So hide a fifth of the points, learn from the rest, and test on the hidden ones."),
            Question(
                N_("How many of those will it get right?"),
                (N_("All, as before"), N_("Far fewer")),
                1,
            ),
            N_(
                "Press Space to hide each fifth in turn. Its points are drawn large, and mistakes "
                "are ringed."
            ),
            Folds(),
            N_(
                "Every point was tested once, by an SVM that had never seen it, and only {unseen} "
                "were right. This honest score is called cross-validated, and each fifth a fold."
            ),
            (
                Figure(N_("Fifths hidden so far"), "folds"),
                Figure(N_("Right on this fifth"), "fold", "truth"),
            ),
        ),
        Step(
            N_("Choose by it"),
            islands,
            N_("σ² (sigma squared) sets how far each point's colour reaches: see the ring."),
            task=N_("Find a σ² whose cross-validated score is above 87%."),
            activity=TurnReach(SIGMA2, LADDER, GOOD, unseen_above(0.87)),
            finding=N_(
                "The score on its own points fell to {seen}, while the honest one rose to "
                "{unseen}. It now ignores the odd points and follows the pattern."
            ),
            figures=(SEEN, CROSS_VALIDATED),
        ),
        Step(
            N_("Try them all"),
            islands,
            N_(
                "A second setting, C, is what a mistake costs. Each cell here is one choice of σ² "
                "and C, with its cross-validated score."
            ),
            task=N_("Click the cell with the star, or press B."),
            activity=TakeBest(),
            finding=N_(
                "σ² = {sigma2} and C = {c} score {unseen}. That is how settings are chosen in "
                "practice. The winner of so many tries was partly lucky, so expect a little less."
            ),
            figures=(CROSS_VALIDATED,),
        ),
        Step(
            N_("A rare colour"),
            lazy,
            N_("New points, of which few are blue. Suppose an SVM gets nine in ten right."),
            Question(
                N_("How many of the blue points must it have found?"),
                (N_("Nearly all"), N_("At least half"), N_("Perhaps none")),
                2,
            ),
            LEARN,
            Learn(),
            N_(
                "It calls everything red, and scores {unseen} because most points are red. The "
                "share of a colour that is found is its recall. Blue's recall is {recall}."
            ),
        ),
        Step(
            N_("Balanced weights"),
            lazy,
            N_("Balanced weights make a mistake on the rare colour cost more."),
            task=N_("Press I to balance the weights."),
            activity=Switch(WEIGHTS, N_("balance"), fair),
            finding=N_(
                "The overall score has hardly moved, but blue's recall has leapt to {recall}. One "
                "number can hide a lot."
            ),
            figures=(CROSS_VALIDATED, RECALL),
        ),
        Step(
            CHECK,
            smooth,
            question=Question(
                N_("Which score should choose the settings?"),
                (N_("The one on its own points"), N_("The cross-validated one")),
                1,
            ),
            finding=moral,
            figures=(SEEN, CROSS_VALIDATED),
        ),
    )
    teaser = N_("Which score can you trust?")
    further = N_("In the sandbox, the Scores and Tuning tabs do all this for your own points.")
    return Chapter(
        "choosing", N_("Choosing without the truth"), teaser, moral, further, smooth, steps
    )
