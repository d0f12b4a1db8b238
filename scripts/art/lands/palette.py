"""Stores a picture with a small palette, which takes far less room."""

import subprocess

import numpy as np

from art.shrink import Pixels, _read, _write
from art.svg import SPRITES
from art.world.pen import clip

from .road import HEIGHT, WIDTH

_COLOURS = 224
# A colour that fills this many pixels stays exact, so the sea and sky match from picture to picture.
_FLAT = 300


def notched(drawing: str) -> str:
    """Leaves one pixel clear, as a wholly opaque picture is rendered without the alpha that sheets need."""
    return clip(f"M1 0H{WIDTH}V{HEIGHT}H0V1H1z", drawing)


def reduce(name: str) -> None:
    """Rewrites assets/sprites/NAME.png, and fills its notch."""
    path = SPRITES / f"{name}.png"
    pixels = _read(path)
    pixels[0, 0] = pixels[0, 1]
    _write(path, _quantised(pixels))
    subprocess.run(["optipng", "-quiet", "-zc9", "-zm8-9", "-zs0", "-f0", path], check=True)


def _quantised(pixels: Pixels) -> Pixels:
    keys, places, counts = np.unique(pixels.view("<u4").ravel(), return_inverse=True, return_counts=True)
    shades = keys.view(np.uint8).reshape(-1, 4)
    levels = shades.astype(np.int64)
    weights = np.where(counts >= _FLAT, 1e6 * counts, counts)
    errors, merged = np.full(len(shades), 4 * 255**2), shades.copy()
    # Each new colour is the one that is most missed.
    for _ in range(_COLOURS):
        chosen = np.argmax(errors * weights)
        distances = ((levels - levels[chosen]) ** 2).sum(axis=1)
        nearer = distances < errors
        errors[nearer], merged[nearer] = distances[nearer], shades[chosen]
    return merged[places].reshape(pixels.shape)
