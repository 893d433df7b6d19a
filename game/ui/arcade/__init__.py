"""The arcade's screens. The rules are in game.arcade."""
