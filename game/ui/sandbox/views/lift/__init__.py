"""The kernel trick: the points lifted to their height f, where a flat plane parts them."""

from game.ui.sandbox.views.lift.view import LiftView

__all__ = ["LiftView"]
