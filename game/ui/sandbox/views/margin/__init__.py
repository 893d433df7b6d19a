"""The margin, the slack of those who offend against it, and what the two cost."""

from game.ui.sandbox.views.margin.view import MarginView

__all__ = ["MarginView"]
