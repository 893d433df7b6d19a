"""The sandbox: its scene, the bench that its parts share, its features and its views."""
