"""Where the font, icon and levels are."""

from pathlib import Path


def asset(name: str) -> Path:
    """A wheel holds assets/ inside the package; a checkout holds it beside the package."""
    package = Path(__file__).parent
    installed = package / "assets"
    return (installed if installed.is_dir() else package.parent / "assets") / name
