"""How numbers are written, in the window and on the command line."""

import math


def number(value: float) -> str:
    """1500, 0.03, 38.7 or 250,000."""
    if 10_000 <= abs(value) < 1e7:
        return f"{value:,.0f}"
    return f"{value:.0f}" if 100 <= abs(value) < 10_000 else f"{value:.3g}"


def short_number(value: float) -> str:
    """For axes: 300, 1.5k or 1M."""
    for size, suffix in ((1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"


def percent(share: float) -> str:
    """Never rounds up to a perfect score. NaN, for not known, is a dash."""
    if math.isnan(share):
        return "–"
    return "100%" if share >= 1 else f"{min(share, 0.999):.1%}"
