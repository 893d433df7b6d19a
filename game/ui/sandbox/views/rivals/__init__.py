"""The Rivals view."""
