"""How colours look to different eyes, and on a poor projector."""

from itertools import combinations

import numpy as np

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "typical": np.eye(3),
    "protan": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    "deutan": [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "tritan": [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def light(colours):
    """Linear RGB."""
    shares = np.asarray(colours) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def contrast(a, b):
    """WCAG's ratio, which is also all that a greyscale print keeps."""
    darker, lighter = sorted(light([a, b]) @ TO_XYZ[1])
    return (lighter + 0.05) / (darker + 0.05)


def seen(colours, eyes):
    return (light(colours) @ np.transpose(EYES[eyes])).clip(0, 1)


def washed_out(colours):
    """A fifth of the screen's light is the room's, and a third of the colour is lost."""
    linear = light(colours)
    return 0.2 + 0.8 * (linear * 2 / 3 + (linear @ TO_XYZ[1])[:, None] / 3)


def lab(linear):
    x, y, z = np.cbrt(np.maximum(linear @ TO_XYZ.T / TO_XYZ.sum(axis=1), 0.002)).T
    return np.column_stack([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def least_difference(linear):
    """CIE76 ΔE between the two most alike. About 2.3 can just be noticed."""
    return min(np.linalg.norm(a - b) for a, b in combinations(lab(linear), 2))
