"""The Scores view and its pages."""
