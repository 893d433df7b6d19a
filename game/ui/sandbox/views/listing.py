"""Every view, in the order of the tabs."""

from game.ui.sandbox.views.base import View
from game.ui.sandbox.views.compare import CompareView
from game.ui.sandbox.views.neighbour import NeighbourView
from game.ui.sandbox.views.smo import SmoView
from game.ui.sandbox.views.truth import TruthView
from game.ui.sandbox.views.tuning import TuningView
from game.ui.sandbox.views.why import WhyView
from game.ui.sandbox.views.wobble import WobbleView

VIEWS: list[type[View]] = [
    View,
    WhyView,
    CompareView,
    NeighbourView,
    TruthView,
    WobbleView,
    SmoView,
    TuningView,
]
