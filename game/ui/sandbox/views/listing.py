"""Every view, in the order of the tabs."""

from game.ui.sandbox.views.base import View
from game.ui.sandbox.views.compare import CompareView
from game.ui.sandbox.views.lift.view import LiftView
from game.ui.sandbox.views.margin.view import MarginView
from game.ui.sandbox.views.rivals.view import RivalsView
from game.ui.sandbox.views.scores.view import ScoresView
from game.ui.sandbox.views.smo import SmoView
from game.ui.sandbox.views.truth import TruthView
from game.ui.sandbox.views.tuning import TuningView
from game.ui.sandbox.views.why import WhyView
from game.ui.sandbox.views.wobble import WobbleView

VIEWS: list[type[View]] = [
    View,
    MarginView,
    LiftView,
    WhyView,
    CompareView,
    RivalsView,
    TruthView,
    WobbleView,
    ScoresView,
    SmoView,
    TuningView,
]
