"""Makes a picture's file smaller by merging shades that the eye cannot tell apart.

Most of a sheet's bytes are the thousands of in-between shades along its smoothed outlines. Those may
move a little. Flat colour and gentle gradients may not, as there it would show as a seam or a band.
"""

import struct
import subprocess
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from art.svg import SPRITES

# The last axis is red, green, blue and alpha.
Pixels = NDArray[np.uint8]
Levels = NDArray[np.int16]

# A pixel may move one level for each MASKING levels between it and a neighbour, up to MAX_ERROR.
MASKING = 4
MAX_ERROR = 8
SIGNATURE = b"\x89PNG\r\n\x1a\n"


def shrink(name: str) -> None:
    """Rewrites assets/sprites/NAME.png. Errors add up, so it must be newly rendered."""
    path = SPRITES / f"{name}.png"
    _write(path, _merge_shades(_read(path)))


def _looks(pixels: Pixels) -> Levels:
    """Each pixel over black and over white, with the channels as the first axis."""
    channels = np.moveaxis(pixels, -1, 0)
    opacity = channels[3] / 255
    over_black = channels[:3] * opacity
    return np.asarray(np.rint([*over_black, *(over_black + 255 * (1 - opacity))]), np.int16)


def _tolerances(pixels: Pixels) -> Levels:
    looks = _looks(pixels)
    padded = np.pad(looks, ((0, 0), (1, 1), (1, 1)), "edge")
    neighbours = [padded[:, :-2, 1:-1], padded[:, 2:, 1:-1], padded[:, 1:-1, :-2], padded[:, 1:-1, 2:]]
    contrast = np.max([np.abs(looks - neighbour).max(axis=0) for neighbour in neighbours], axis=0)
    return np.asarray(np.minimum(contrast // MASKING, MAX_ERROR), np.int16)


def _merge_shades(pixels: Pixels) -> Pixels:
    """Nothing depends on a pixel's place, so what stands still in an animation does not flicker."""
    keys = pixels.view("<u4").ravel().astype(np.int64) << 8 | _tolerances(pixels).ravel()
    keys, places, counts = np.unique(keys, return_inverse=True, return_counts=True)
    shades, tolerances = (keys >> 8).astype("<u4").view(np.uint8).reshape(-1, 4), keys & 255
    # Filtering on the GPU mixes in the colour of even a faint pixel, by up to a quarter.
    bleed = shades.T[:3] // 4
    # Clear, translucent and opaque shades are too far apart ever to merge.
    kind = 1000 * np.digitize(shades[:, 3], [1, 255])
    points = np.ascontiguousarray([*_looks(shades), *bleed, kind], np.int16)

    # A shade is kept unless one near enough already is. The commonest choose first.
    errors, merged = np.full(len(shades), MAX_ERROR + 1, np.int16), shades.copy()
    for shade in np.lexsort((-counts, tolerances > 0)):
        if errors[shade] > tolerances[shade]:
            distances = np.abs(points - points[:, [shade]]).max(axis=0)
            nearer = distances < errors
            errors[nearer], merged[nearer] = distances[nearer], shades[shade]
    return merged[places].reshape(pixels.shape)


def _read(path: Path) -> Pixels:
    # With the row filters undone, a PNG is only zlib.
    subprocess.run(["optipng", "-quiet", "-force", "-nx", "-f0", "-zc1", "-zm9", "-zs0", path], check=True)
    file, at, packed = path.read_bytes(), len(SIGNATURE), b""
    width, height = struct.unpack_from(">II", file, at + 8)
    while at < len(file):
        size, kind = struct.unpack_from(">I4s", file, at)
        if kind == b"IDAT":
            packed += file[at + 8 : at + 8 + size]
        at += size + 12
    rows = np.frombuffer(zlib.decompress(packed), np.uint8).reshape(height, 1 + 4 * width)
    return rows[:, 1:].copy().reshape(height, width, 4)


def _write(path: Path, pixels: Pixels) -> None:
    """As 8-bit RGBA, which users can paint over. Flat colour packs smallest with no row filters."""
    height, width, _ = pixels.shape
    rows = np.pad(pixels.reshape(height, -1), ((0, 0), (1, 0)))
    chunks = [
        b"IHDR" + struct.pack(">II5B", width, height, 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(rows.tobytes(), 9),
        b"IEND",
    ]
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    path.write_bytes(SIGNATURE + b"".join(framed))
