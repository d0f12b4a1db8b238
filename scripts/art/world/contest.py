"""Marks for matches that are won on points. The white ones are tinted with a side's colour."""

import math
from itertools import pairwise

from art.sheet import Sprites
from art.svg import INK

from .pen import (
    GOLD,
    WHITE,
    box,
    cel,
    clip,
    cord,
    fill,
    glow,
    inked,
    line,
    move,
    oval,
    place,
    polar,
    polyline,
    twinkle,
)

_PATTERN = "#b4b4b4"
_EDGE = "#8c8c8c"
_PULSES = 4


def _splat() -> str:
    """Squarish, round-lobed and without ink: flames and danger marks are spiky, and items are inked."""
    top = ((1, 10), (18, -1), (32, 19), (46, 15), (52, 1), (72, 2), (76, 17), (90, 17), (100, 3))
    right = ((122, 6), (123, 26), (109, 35), (112, 48), (127, 54), (126, 74), (110, 78), (112, 92))
    bottom = ((128, 106), (118, 126), (99, 122), (91, 109), (78, 112), (72, 127), (46, 126), (42, 110))
    left = ((30, 112), (20, 125), (2, 116), (4, 98), (18, 90), (16, 78), (1, 72), (2, 50), (18, 46), (18, 32))
    corners = [*top, *right, *bottom, *left]
    middles = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise([*corners, corners[0]])]
    curves = (f"Q{x} {y} {u} {v}" for (x, y), (u, v) in zip(corners, middles, strict=True))
    flecks = oval(39, 6, 3.5) + oval(122, 85, 3.5) + oval(6, 37, 4) + oval(86, 122, 3.5)
    return polyline(middles[-1:]) + "".join(curves) + "z" + flecks


def _patterns() -> list[str]:
    """Coarse enough to tell apart on a tile 40 pixels wide."""
    steps = (28, 64, 100)
    dots = "".join(oval(x, y, 11.5) for x in steps for y in steps)
    diagonals = "".join(f"M{x} 0l-128 128" for x in range(0, 257, 43))
    checks = "".join(box(32 * x, 32 * y, 32, 32) for x in range(4) for y in range(4) if (x + y) % 2)
    waves = "".join(
        polyline((x, y + 9 * math.cos((x - 64) / 7.5)) for x in range(0, 130, 2)) for y in (28, 64, 100)
    )
    rings = oval(64, 64, 17) + oval(64, 64, 42)
    crosses = "".join(
        box(x - 20, y - 6, 40, 12) + box(x - 6, y - 20, 12, 40) for x in (39, 89) for y in (39, 89)
    )
    triangles = "".join(f"M{x} {y}l23 40h-46z" for x in (39, 89) for y in (17, 66))
    bars = "".join(box(0, y - 9, 128, 18) for y in steps)
    return [
        fill(dots, _PATTERN),
        line(diagonals, _PATTERN, 14),
        fill(checks, _PATTERN),
        line(waves, _PATTERN, 11),
        line(rings, _PATTERN, 12),
        fill(crosses, _PATTERN),
        fill(triangles, _PATTERN),
        fill(bars, _PATTERN),
    ]


def _paint(pattern: str) -> str:
    splat = _splat()
    # The margin keeps it from bleeding into the next cell when the sheet is scaled down.
    return place(64, 64, fill(splat, WHITE), clip(splat, pattern), line(splat, _EDGE, 3), scale=0.95)


def _return_mark(frame: int) -> str:
    """A ring closes on the spot, since what spreads outward reads as a blast."""
    share = frame / _PULSES
    radius = 46 + 2 * math.cos(math.tau * share)
    glints = "".join(twinkle(*polar(64, 64, radius, angle + 90 * share), 11) for angle in range(0, 360, 90))
    return (
        glow(oval(64, 64, radius), WHITE, (0, 0.7), (1, 0.3))
        + line(oval(64, 64, 38 - 24 * share), WHITE, 7)
        + cord(oval(64, 64, radius), WHITE, 8, 3)
        + line(glints, INK, 5)
        + fill(glints, WHITE)
        + inked(twinkle(64, 64, 18 + 12 * share), WHITE, 3.5)
    )


def _leader() -> str:
    """Round and with tails, where the crown is wide and pointed."""
    tail = cel("M-14 0H14V60L0 50L-14 60z", "#2f7cf5", depth=4, outline=6)
    petals = "".join(oval(*polar(64, 53, 34, angle), 10.5) for angle in range(0, 360, 30))
    return (
        move(58, 60, tail, turn=22)
        + move(70, 60, tail, turn=-22)
        + line(petals, INK, 12)
        + fill(petals, "#f5a623")
        + inked(oval(64, 53, 33), GOLD, 4)
        + line("M39 49A26 26 0 0 1 48 33", WHITE, 4)
        + line("M55 43L66 35V70M55 71H76", INK, 9)
    )


def sprites() -> Sprites:
    return {
        "paint": [_paint(pattern) for pattern in _patterns()],
        "return_mark": [_return_mark(frame) for frame in range(_PULSES)],
        "leader": _leader(),
    }
