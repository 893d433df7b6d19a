"""Levels, rules and scores. No pygame."""
