"""Switches: a square plate for feet and a round target for blasts. Both lie flat, so cast no shadow."""

from art.svg import INK
from art.world.pen import (
    GOLD,
    RED,
    WHITE,
    box,
    cel,
    clip,
    fill,
    glow,
    inked,
    line,
    oval,
    polar,
    polygon,
    star,
    stud,
)

from .sigils import BACKING

_SOCKET = "#73747f"
_SOOT = "#2a2230"
_WAYS = (45, 135, 225, 315)


def _socket(colour: str) -> str:
    return cel(box(9, 9, 110, 110, 16), colour, depth=3, outline=4)


def plate_up() -> str:
    side = inked(box(17, 24, 94, 90, 12), "#8f909c", 4)
    top = cel(box(17, 14, 94, 89, 12), "#e2e3e9", depth=4, outline=4)
    studs = "".join(stud(x, y, 3, "#b4b5c0") for x in (29, 99) for y in (26, 91))
    return _socket(_SOCKET) + side + top + studs + line(oval(64, 64, 31), WHITE, 3) + _centre()


def plate_down() -> str:
    well = box(19, 19, 90, 90, 10)
    # The socket's lip shades the sunken plate.
    shade = fill("M19 19H109V32H37Q29 32 29 40V109H19z", INK, 0.5)
    studs = fill("".join(oval(x, y, 3) for x in (36, 98) for y in (39, 98)), "#4a4a56")
    return (
        _socket("#8a8b96") + clip(well, fill(well, "#666773"), shade, studs) + line(well, INK, 4) + _centre()
    )


def _centre() -> str:
    return inked(oval(64, 64, 29), BACKING, 3)


def _bullseye(ring: str, gap: str, sight: str, *marks: str) -> str:
    rings = fill(oval(64, 64, 47), gap) + fill(oval(64, 64, 38), ring)
    sights = "".join(
        polygon(polar(64, 64, r, way + a) for r, a in ((68, -12), (68, 12), (40, 0))) for way in _WAYS
    )
    disc = cel(oval(64, 64, 56), ring, rings, *marks, depth=2, outline=4)
    return disc + inked(sights, sight, 3.5)


def target() -> str:
    return _bullseye(RED, "#fff8ec", GOLD) + _centre()


def target_hit() -> str:
    burn = fill(star(64, 64, 56, 35, 11, 8), _SOOT, 0.8)
    cracks = line("M58 36L64 24L57 17L60 8M91 70L102 65L109 73L119 70M40 80L31 79L25 88L14 87", INK, 3.5)
    embers = fill(oval(85, 34, 2.6) + oval(27, 58, 2.4) + oval(72, 101, 2.6) + oval(97, 82, 1.8), "#ff8a2e")
    smudge = glow(oval(64, 64, 64), _SOOT, (0.8, 0.7), (1, 0))
    return smudge + _bullseye("#8a4a50", "#b5a9ab", "#6b6058", burn, cracks, embers) + _centre()
