import os

import pytest

from game.ui.kit.typeface import system_typeface

# CI installs one, so there these tests may not be skipped.
needs_japanese = pytest.mark.skipif(
    not (system_typeface().japanese or "CI" in os.environ), reason="no Japanese font is installed"
)
