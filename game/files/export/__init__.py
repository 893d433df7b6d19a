"""Points and models, written for other programs."""
