"""Chapter 6: more colours, novelty, regression and rivals."""

from game.language import N_
from game.sandbox.board import Sample
from game.sandbox.dials import EPSILON, NU
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.sandbox.course.activities.keys import Learn, Turn
from game.ui.sandbox.course.activities.points import Place
from game.ui.sandbox.course.activities.rivals import LOGISTIC, Meet, Train
from game.ui.sandbox.course.chapters.common import CHECK, LEARN, WHAT_IS_AN_SVM
from game.ui.sandbox.course.facts import SUPPORT, Figure
from game.ui.sandbox.course.step import Chapter, Question, Step

LIME = 2
LIMES = [(LIME, spot) for spot in ((110.0, 240.0), (150.0, 255.0), (75.0, 255.0))]
REACH = 5000.0
OUTSIDE = Figure(N_("Points left outside"), "seen", "wrong")


def chapter() -> Chapter:
    settings = Settings(REACH)
    clouds = Problem(make_board(Sample("blobs", 24)).adding_class(), settings)
    strays = Problem(make_board(Sample("strays", 150)), Settings(2 * REACH, task="novelty"))
    wave = Problem(make_board(Sample("sine", 80)), Settings(REACH, task="regress", epsilon=5.0))
    moons = Problem(make_board(Sample("moons", 120)), settings)
    moral = N_(
        "One idea sorts many colours, spots the unusual and fits curves. Rivals can do as well: "
        "compare them on points that none of them has seen."
    )
    steps = (
        Step(
            N_("A third colour"),
            clouds,
            WHAT_IS_AN_SVM,
            Question(
                N_("One SVM parts two colours. Can SVMs cope with three?"),
                (N_("Yes, as a team"), N_("No, never")),
                0,
            ),
            task=N_("Click an empty part of the field three times, or press Space, to add lime."),
            activity=Place(LIMES),
            finding=N_(
                "There are now {machines} SVMs, one for each pair of colours, and at every spot "
                "they vote."
            ),
        ),
        Step(
            N_("Only one colour"),
            strays,
            N_("Here every point has the same colour."),
            Question(
                N_("Is there anything left to learn?"),
                (N_("No, nothing"), N_("Yes, what is usual")),
                1,
            ),
            LEARN,
            Learn(),
            N_(
                "It has fenced in the usual points. Whatever falls outside is a novelty: perhaps a "
                "faulty part, or a stolen bank card."
            ),
        ),
        Step(
            N_("The share ν"),
            strays,
            N_("ν, or nu, is about the share of the points that the fence may leave outside."),
            Question(
                N_("What will a higher ν do to the fence?"),
                (N_("Tighten it"), N_("Loosen it")),
                0,
            ),
            N_("Raise ν to 0.5."),
            Turn(NU, (0.05, 0.1, 0.2, 0.3, 0.5), 0.5),
            N_(
                "The fence now holds only the heart of the crowd, and {seen} of the points are out."
            ),
            (OUTSIDE,),
        ),
        Step(
            N_("No colour at all"),
            wave,
            N_("Sometimes the answer is a number, not a colour: here, each point's height."),
            task=LEARN,
            activity=Learn(),
            finding=N_(
                "Fitting a curve is called regression. Points inside the thin tube along it are "
                "near enough. The {support} large ones are not inside, so they pull on the curve: "
                "they are its support vectors."
            ),
        ),
        Step(
            N_("The tube ε"),
            wave,
            N_("ε, or epsilon, is how far the tube reaches above and below the curve."),
            Question(
                N_("How many support vectors will a wider tube need?"),
                (N_("More"), N_("Fewer")),
                1,
            ),
            N_("Raise ε to 20."),
            Turn(EPSILON, (2.0, 5.0, 10.0, 15.0, 20.0), 20.0),
            N_("Just {support} of the {count} points now hold up much the same curve."),
            (SUPPORT,),
        ),
        Step(
            N_("A straight rival"),
            moons,
            N_(
                "This SVM is right on {unseen} of new points. A rival, logistic regression, "
                "parts colours despite its name, but only with a straight line."
            ),
            Question(N_("How will it do?"), (N_("About as well"), N_("Clearly worse")), 1),
            N_("Press 6 to see its map."),
            Meet(LOGISTIC),
            N_(
                "It is right on {rival}, to the SVM's {unseen}. But it is tiny and quick, and "
                "where a line will do, it is hard to beat."
            ),
        ),
        Step(
            N_("A bendy rival"),
            moons,
            N_(
                "A neural network starts at random, and bends its line bit by bit to fit the "
                "points."
            ),
            Question(N_("How will it do?"), (N_("About as well"), N_("Clearly worse")), 0),
            N_("Press 6 to watch it learn."),
            Train(),
            N_(
                "It is right on {rival}, to the SVM's {unseen}. Another random start would give it "
                "another map, while the SVM gives the same one every time."
            ),
        ),
        Step(
            CHECK,
            moons,
            question=Question(
                N_("How do you tell which learner suits your points?"),
                (N_("The SVM always wins"), N_("Test each on new points"), N_("Take the newest")),
                1,
            ),
            finding=moral,
        ),
    )
    cover = Problem(make_board(Sample("pinwheel", 120)), settings)
    teaser = N_("What else can it learn?")
    further = N_("In the sandbox, + adds a colour, J changes the task, and 6 opens the Rivals tab.")
    return Chapter("more", N_("Beyond red and blue"), teaser, moral, further, cover, steps)
