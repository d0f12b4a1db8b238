"""What monsters share: a scowl, teeth, a shadow, and the smoke and stars of a beating."""

import math

from art.characters.draw import (
    GOLD,
    SIDES,
    WHITE,
    clipped,
    flat,
    fluff,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
    star,
)
from art.svg import INK, tag

# No player has yellow or red eyes, so they mark whatever is hostile.
AMBER = "#ffe83d"
RAGE = "#ff2e2e"
MAW = "#6e1038"
TONGUE = "#ff6b8a"
SMOKE = "#e6e2f5"
SOOT = "#77708f"

_GLARE = "M-1,-.25 L1,-.9 C1.35,.4 .6,1 0,1 C-.6,1 -1,.5 -1,-.25Z"


def mirrored(path: str) -> str:
    return path + moved(path, sx=-1)


def pair(path: str, colour: str, marking: str = "", depth: float = 4) -> str:
    """A form and its mirror image, both lit from the same side."""
    return "".join(
        solid(moved(path, sx=side), colour, line(moved(marking, sx=side), 2.4), depth=depth) for side in SIDES
    )


def squashed(*parts: str, wide: float = 1, tall: float = 1, lean: float = 0, ground: float = 0) -> str:
    """Stretches about a point on the ground, and leans to the right by degrees."""
    stretch = f"skewX({-lean:.2f}) scale({wide:.3f} {tall:.3f})"
    return tag("g", *parts, transform=f"translate(0 {ground}) {stretch} translate(0 {-ground})")


def faded(opacity: float, *parts: str) -> str:
    return tag("g", *parts, opacity=opacity)


def shadow(rx: float, ry: float = 13, y: float = 3) -> str:
    return flat(oval(0, y, rx, ry), INK, 0.13) + flat(oval(0, y, rx - 5, ry - 3), INK, 0.16)


def glare(x: float, y: float, r: float, side: int, colour: str = AMBER) -> str:
    """An eye whose brow is high towards `side`."""
    shape = moved(_GLARE, x, y, r * side, r)
    pupil = flat(oval(x - side * r * 0.15, y + r * 0.15, r * 0.3, r * 0.52), AMBER if colour == RAGE else INK)
    glint = flat(oval(x - side * r * 0.15 - r * 0.14, y, r * 0.14, r * 0.14), WHITE)
    brow = line(moved("M-1.15,-.2 L1.2,-.97", x, y, r * side, r), 2.4 + r * 0.2)
    return flat(shape, colour) + clipped(shape, pupil, glint) + line(shape, 2.8) + brow


def crossed(x: float, y: float, r: float) -> str:
    cross = moved("M-1,-1 L1,1 M1,-1 L-1,1", x, y, r * 0.65, r * 0.65)
    return line(cross, 4.5 + r * 0.3) + line(cross, 1 + r * 0.25, WHITE)


def eyes(x: float, y: float, r: float, *, alert: bool = False, dead: bool = False) -> str:
    if dead:
        return crossed(-x, y, r) + crossed(x, y, r)
    return "".join(glare(x * side, y, r, side, RAGE if alert else AMBER) for side in SIDES)


def teeth(left: float, right: float, y: float, length: float, count: int, sag: float = 0) -> str:
    """A row that hangs from `y`, or stands on it if `length` is negative. Its middle drops by `sag`."""
    half = (right - left) / count / 2
    tooth = "M-1,0 Q-.7,.6 0,1 Q.7,.6 1,0Z"
    shares = ((n + 0.5) / count for n in range(count))
    row = (moved(tooth, left + (right - left) * t, y + sag * 4 * t * (1 - t), half, length) for t in shares)
    return inked("".join(row), WHITE, 2.4)


def ring(radius: float, count: int, turn: float = 0) -> list[tuple[float, float, float]]:
    """Evenly spaced (x, y, degrees), clockwise from straight up."""
    angles = (turn + 360 * n / count for n in range(count))
    return [(radius * math.sin(math.radians(a)), -radius * math.cos(math.radians(a)), a) for a in angles]


def scatter(piece: str, y: float, radius: float, count: int, size: float = 1, turn: float = 0) -> str:
    """Copies of `piece` flying apart, with their tops outwards."""
    return "".join(place(piece, x=dx, y=y + dy, turn=a, size=size) for dx, dy, a in ring(radius, count, turn))


def puff(x: float, y: float, r: float, colour: str = SMOKE) -> str:
    return solid(fluff(x, y, r), colour, depth=r / 4)


def flash(x: float, y: float, r: float, turn: float = 0) -> str:
    rays = inked(star(0, 0, r, 8), "#ff8a1f") + flat(star(0, 0, r * 0.74, 8), GOLD)
    return place(rays, flat(oval(0, 0, r * 0.27, r * 0.27), WHITE), x=x, y=y, turn=turn)
