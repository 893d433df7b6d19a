"""The margin, the slack of those who offend against it, and what the two cost."""
