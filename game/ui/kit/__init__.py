"""What every screen is made of: canvas, font, layout, theme, controls, sound and panels."""
