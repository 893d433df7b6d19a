"""The window: loop, controls, drawing and sound."""
