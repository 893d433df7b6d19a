"""Points, presets, edits, history and the worker. No pygame."""
