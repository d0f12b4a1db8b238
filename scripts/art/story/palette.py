"""Stores a picture with a palette, which makes a smaller file and suits flat colour."""

import subprocess

import numpy as np

from art.shrink import Pixels, _read, _write
from art.svg import SPRITES

_COLOURS = 256


def to_palette(name: str) -> None:
    """Rewrites assets/sprites/NAME.png."""
    path = SPRITES / f"{name}.png"
    _write(path, _reduced(_read(path)))
    # optipng makes the palette once the colours fit in one.
    subprocess.run(["optipng", "-quiet", "-f0", "-zc9", "-zm8-9", "-zs0", path], check=True)


def _reduced(pixels: Pixels) -> Pixels:
    """Keeps adding the shade that is worst served, so that wide areas keep their exact colour."""
    keys, places, counts = np.unique(pixels.view("<u4").ravel(), return_inverse=True, return_counts=True)
    shades = keys.view(np.uint8).reshape(-1, 4)
    points = shades.astype(np.int64)
    errors, nearest = np.full(len(shades), 4 * 255**2), shades.copy()
    for _ in range(_COLOURS):
        worst = np.argmax(errors * counts)
        distances = ((points - points[worst]) ** 2).sum(axis=1)
        nearer = distances < errors
        errors[nearer], nearest[nearer] = distances[nearer], shades[worst]
    return nearest[places].reshape(pixels.shape)
