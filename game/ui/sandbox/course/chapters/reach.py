"""Chapter 4: σ² and overfitting."""

from game.language import N_
from game.sandbox.board import Sample
from game.sandbox.dials import SIGMA2
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.sandbox.course.activities.keys import Learn, Thin, TurnReach, unseen_above
from game.ui.sandbox.course.activities.rivals import NEIGHBOUR, Meet
from game.ui.sandbox.course.chapters.common import CHECK, LEARN, WHAT_IS_AN_SVM
from game.ui.sandbox.course.facts import SEEN, SUPPORT, UNSEEN
from game.ui.sandbox.course.step import Chapter, Question, Step
from game.ui.sandbox.course.tags import BOUNDARY, SUPPORT_VECTOR

LADDER = (30.0, 100.0, 300.0, 1500.0, 5000.0, 30_000.0, 100_000.0)
SHORT, GOOD, LONG = 30.0, 1500.0, 100_000.0


def chapter() -> Chapter:
    board = make_board(Sample())
    islands, smooth, stiff = (Problem(board, Settings(sigma2)) for sigma2 in (SHORT, GOOD, LONG))
    moral = N_(
        "σ² sets how far each point's pull reaches. Too short a reach memorises the points, which "
        "is overfitting. Too long a reach blurs the pattern away."
    )
    steps = (
        Step(
            N_("A hidden pattern"),
            smooth,
            WHAT_IS_AN_SVM,
            task=LEARN,
            activity=Learn(),
            finding=N_(
                "A checkerboard! The line between the colours is the boundary. The {support} large "
                "points near it are called support vectors: each pulls the ground around it "
                "towards its own colour."
            ),
            tags=(BOUNDARY, SUPPORT_VECTOR),
        ),
        Step(
            N_("Which points matter?"),
            smooth,
            question=Question(
                N_("If all but the support vectors go, what will the boundary do?"),
                (N_("Fall apart"), N_("Shift a little"), N_("Stay where it is")),
                2,
            ),
            task=N_("Press O to drop the small points and learn again."),
            activity=Thin(),
            finding=N_("{outcome} The support vectors alone hold the boundary."),
            figures=(SUPPORT,),
        ),
        Step(
            N_("The reach σ"),
            smooth,
            N_("The ring shows how far one point's pull reaches: σ, or sigma. The gauge sets σ²."),
            Question(
                N_("What will a short reach give?"),
                (N_("Sharper squares"), N_("Little islands")),
                1,
            ),
            N_("Lower σ² to 30, and watch the ring shrink."),
            TurnReach(SIGMA2, LADDER, SHORT),
            N_(
                "Each point now claims only the ground that it stands on, so {support} of the "
                "{count} are support vectors. Yet it is right on {seen} of them. Perfect?"
            ),
            (SEEN,),
        ),
        Step(
            N_("Unseen points"),
            smooth,
            N_(
                "Unseen points are new ones from the same pattern, which the SVM never learned "
                "from."
            ),
            Question(
                N_("This map gets {unseen} right. How will the islands do?"),
                (N_("Better"), N_("Worse")),
                1,
            ),
            N_("Lower σ² to 30 again, and watch both scores."),
            TurnReach(SIGMA2, LADDER, SHORT),
            N_(
                "Right on {seen} of its own points, but on only {unseen} of unseen ones. It has "
                "memorised the examples and missed the pattern. That is called overfitting."
            ),
            (SEEN, UNSEEN),
        ),
        Step(
            N_("The other extreme"),
            islands,
            question=Question(
                N_("So is the longest reach the best of all?"), (N_("Yes"), N_("No")), 1
            ),
            task=N_("Raise σ² as far as it goes."),
            activity=TurnReach(SIGMA2, LADDER, LONG),
            finding=N_(
                "Now every point pulls on the whole field, and the squares blur away. It is right "
                "on only {seen} even of its own points. That is called underfitting."
            ),
            figures=(SEEN, UNSEEN),
        ),
        Step(
            N_("In between"),
            stiff,
            task=N_("Find a σ² that is right on more than 93% of unseen points."),
            activity=TurnReach(SIGMA2, LADDER, GOOD, unseen_above(0.93)),
            finding=N_(
                "{unseen}. This reach is long enough to join neighbours up, and short enough to "
                "keep the squares apart."
            ),
            figures=(SEEN, UNSEEN),
        ),
        Step(
            N_("A relative"),
            smooth,
            N_("A simpler rule, nearest neighbour, copies the colour of the nearest example."),
            task=N_("Press 6 to see its map."),
            activity=Meet(NEIGHBOUR),
            finding=N_(
                "Much the same map: right on {rival} of unseen points, to the SVM's {unseen}. But "
                "it must keep all {count} points, where the SVM keeps {support}."
            ),
        ),
        Step(
            CHECK,
            smooth,
            question=Question(
                N_("What does σ² set?"),
                (
                    N_("How far each point's pull reaches"),
                    N_("How many points there are"),
                    N_("How long learning goes on"),
                ),
                0,
            ),
            finding=moral,
        ),
    )
    teaser = N_("Learned, or just memorised?")
    further = N_("In the sandbox, ↑ and ↓ change σ², and the Compare tab shows three at once.")
    return Chapter("reach", N_("σ² and overfitting"), teaser, moral, further, islands, steps)
