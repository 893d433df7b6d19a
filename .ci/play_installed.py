"""Plays the installed game headless, in Japanese, as far as a level: that needs every asset."""

import sys

from game.assets_folder import asset
from game.testing import Player

assert asset("font.txt").is_relative_to(sys.prefix)
with Player(lang="ja") as player:
    assert player.press("l").settle().side((20, 20)) == "blue"
    assert "サポートベクター" in player.text
    player.press("u", "g").settle().press("return").settle().press("return").settle()
    assert len(player.shell.scenes) == 4
print("the installed game plays")
