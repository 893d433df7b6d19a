"""Screens that ask one question."""
