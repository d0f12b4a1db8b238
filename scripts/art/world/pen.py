"""The drawing vocabulary: shapes are path data, and painters turn them into elements."""

import hashlib
import math
from collections.abc import Iterable

from art.svg import INK, mix, tag

Point = tuple[float, float]

CELL = 128
WHITE = "#ffffff"
GOLD = "#ffd23c"
RED = "#f23c3c"
STEEL = "#cfd8ea"


def box(x: float, y: float, width: float, height: float, r: float = 0) -> str:
    across, down, arc = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}z"
    )


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx} {rx if ry is None else ry} 0 1 1"
    return f"M{x - rx:.2f} {y:.2f}{arc} {2 * rx} 0{arc} {-2 * rx} 0z"


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "z"


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Angles run clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def star(x: float, y: float, outer: float, inner: float, points: int, turn: float = 0) -> str:
    return polygon(
        polar(x, y, inner if i % 2 else outer, turn + 180 * i / points) for i in range(2 * points)
    )


def twinkle(x: float, y: float, r: float) -> str:
    pull = r * 0.14
    corners = [(1, -1, r, 0), (1, 1, 0, r), (-1, 1, -r, 0), (-1, -1, 0, -r)]
    sides = (f"Q{x + a * pull} {y + b * pull} {x + dx} {y + dy}" for a, b, dx, dy in corners)
    return f"M{x} {y - r}{''.join(sides)}z"


def darker(colour: str, share: float = 0.3) -> str:
    """Shade leans violet, which keeps it from going muddy."""
    return mix(colour, "#34175e", share)


def lighter(colour: str, share: float = 0.4) -> str:
    return mix(colour, "#fffdf0", share)


def fill(shape: str, colour: str, opacity: float = 1) -> str:
    return tag("path", d=shape, fill=colour, fill_opacity=opacity)


def line(shape: str, colour: str = INK, width: float = 5, opacity: float = 1) -> str:
    return tag(
        "path", d=shape, fill="none", stroke=colour, stroke_width=width, stroke_opacity=opacity
    )


def inked(shape: str, colour: str, width: float = 5) -> str:
    return tag("path", d=shape, fill=colour, stroke=INK, stroke_width=width)


def cord(shape: str, colour: str, width: float, outline: float = 4) -> str:
    return line(shape, INK, width + 2 * outline) + line(shape, colour, width)


def move(x: float, y: float, *body: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.3f})"
    return tag("g", *body, transform=transform)


def place(x: float, y: float, *body: str, scale: float = 1, turn: float = 0) -> str:
    """Puts the centre of a whole-cell drawing at (x, y)."""
    return move(x, y, move(-CELL / 2, -CELL / 2, *body), scale=scale, turn=turn)


def _name(content: str) -> str:
    # Naming by content means that definitions which share an id are interchangeable.
    return "d" + hashlib.sha256(content.encode()).hexdigest()[:12]


def clip(shape: str, *body: str) -> str:
    name = _name(shape)
    definition = tag("clipPath", tag("path", d=shape), id=name)
    return definition + tag("g", *body, clip_path=f"url(#{name})")


def glow(shape: str, colour: str, *stops: tuple[float, float]) -> str:
    """A radial fade through (offset, opacity) stops."""
    ramp = "".join(tag("stop", offset=at, stop_color=colour, stop_opacity=a) for at, a in stops)
    name = _name(ramp)
    return tag("radialGradient", ramp, id=name) + fill(shape, f"url(#{name})")


def cel(shape: str, colour: str, *detail: str, depth: float = 7, outline: float = 5) -> str:
    """The house style: a lit rim at top left, a shade at bottom right and an outline."""
    rim = outline / 2 + min(depth * 0.4, 3)
    lit = fill(shape, lighter(colour)) + move(depth * 0.8 + rim, depth + rim, fill(shape, colour))
    tones = fill(shape, darker(colour)) + move(-depth * 0.8, -depth, clip(shape, lit))
    return clip(shape, tones, *detail) + line(shape, INK, outline)


def stud(x: float, y: float, r: float, colour: str) -> str:
    return (
        fill(oval(x + 0.7, y + 1.2, r + 1.6), INK, 0.7)
        + fill(oval(x, y, r), colour)
        + fill(oval(x - r * 0.3, y - r * 0.3, r * 0.4), lighter(colour, 0.7))
    )


def stripes(shape: str, colour: str, other: str, period: int = 32) -> str:
    """Diagonal hazard bands; a period that divides the cell lines up with its neighbours."""
    half = period / 2
    bands = "".join(
        f"M{x} 0h{half}l{-CELL} {CELL}h{-half}z" for x in range(-period, 2 * CELL, period)
    )
    return clip(shape, fill(shape, colour), fill(bands, other))
