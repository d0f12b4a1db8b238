"""Outlined, cel-shaded shapes.

Paths use only absolute commands with points written as `x,y`, so that they can be moved and
mirrored as geometry. An SVG transform would mirror the lighting along with the shape.
"""

import colorsys
import hashlib
import math
import re

from art.svg import INK, mix, tag

WHITE = "#ffffff"
CREAM = "#fff3d6"
GOLD = "#ffd23c"
STEEL = "#c3cfe6"
LINE = 3.8
SIDES = (-1, 1)

_POINT = re.compile(r"(-?[\d.]+),(-?[\d.]+)")
_INK_STROKE = re.compile(rf'stroke="{INK}" stroke-width="([\d.]+)"')


def moved(path: str, x: float = 0, y: float = 0, sx: float = 1, sy: float = 1) -> str:
    """`path` scaled about the origin and then shifted."""
    return _POINT.sub(lambda p: f"{float(p[1]) * sx + x:.2f},{float(p[2]) * sy + y:.2f}", path)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    circle = "M0,-1 C.55,-1 1,-.55 1,0 C1,.55 .55,1 0,1 C-.55,1 -1,.55 -1,0 C-1,-.55 -.55,-1 0,-1Z"
    return moved(circle, x, y, rx, ry)


def box(left: float, top: float, right: float, bottom: float, r: float) -> str:
    return (
        f"M{left + r},{top} L{right - r},{top} Q{right},{top} {right},{top + r} "
        f"L{right},{bottom - r} Q{right},{bottom} {right - r},{bottom} "
        f"L{left + r},{bottom} Q{left},{bottom} {left},{bottom - r} "
        f"L{left},{top + r} Q{left},{top} {left + r},{top}Z"
    )


def _around(x: float, y: float, radii: list[float]) -> list[str]:
    """Points evenly spaced round a centre, clockwise from straight up."""
    step = math.tau / len(radii)
    return [
        f"{x + r * math.sin(i * step):.2f},{y - r * math.cos(i * step):.2f}"
        for i, r in enumerate(radii)
    ]


def star(x: float, y: float, r: float, points: int = 5) -> str:
    return "M" + " L".join(_around(x, y, [r, r * 0.48] * points)) + "Z"


def fluff(x: float, y: float, r: float, lobes: int = 6) -> str:
    """A scalloped ball, for fur."""
    ring = _around(x, y, [r * 0.9, r * 1.14, r * 1.14] * lobes)
    return f"M{ring[0]} C" + " ".join([*ring[1:], ring[0]]) + "Z"


def place(*parts: str, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> str:
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({size})"
    return tag("g", *parts, transform=transform)


def flat(path: str, colour: str, opacity: float = 1) -> str:
    return tag("path", d=path, fill=colour, opacity=opacity)


def line(path: str, width: float = 3.2, colour: str = INK) -> str:
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width)


def inked(path: str, colour: str, width: float = 3) -> str:
    return flat(path, colour) + line(path, width)


def tube(path: str, width: float, colour: str) -> str:
    return line(path, width + 2 * LINE - 1) + line(path, width, colour)


def gleam(path: str, colour: str, width: float = 4.5) -> str:
    """A highlight stroke on a surface of `colour`."""
    return line(path, width, mix(colour, WHITE, 0.7))


def clipped(path: str, *parts: str) -> str:
    # Naming a clip after its shape makes repeated ids harmless and the output stable.
    name = "c" + hashlib.sha256(path.encode()).hexdigest()[:12]
    clip = tag("clipPath", tag("path", d=path), id=name)
    return clip + tag("g", *parts, clip_path=f"url(#{name})")


def _shadow_tint(colour: str) -> str:
    """Warm colours shade towards crimson, because a blue shadow turns them muddy."""
    hue = colorsys.rgb_to_hsv(*(channel / 255 for channel in bytes.fromhex(colour[1:])))[0]
    if hue < 0.06 or hue > 0.85:
        return "#90104f"
    if hue < 0.2:
        return "#c8401e"
    return "#00586a" if hue < 0.5 else "#35269e"


def solid(path: str, colour: str, *markings: str, depth: float = 6) -> str:
    """A rounded form: markings lie under the shade, which is `depth` thick at bottom right."""
    unlit = box(-200, -200, 200, 200, 0) + moved(path, -depth * 0.85, -depth)
    shade = tag("path", d=unlit, fill=_shadow_tint(colour), fill_rule="evenodd", opacity=0.3)
    return flat(path, colour) + clipped(path, *markings, shade) + line(path, LINE)


def contoured(figure: str) -> str:
    """Backs `figure` with a fatter copy, so its silhouette is bolder than its inner lines."""
    fat = _INK_STROKE.sub(
        lambda m: f'stroke="{INK}" stroke-width="{float(m[1]) + 3.6:.1f}"', figure
    )
    return fat + figure
