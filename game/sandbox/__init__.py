"""Boards, presets, settings, history and the sums behind each view. No pygame."""
