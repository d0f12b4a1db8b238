"""What stands in more than one land. Each is drawn with its foot at the origin."""

from art.svg import INK
from art.world.pen import box, cel, clip, darker, fill, inked, lighter, line, move, oval

from .ground import OUTLINE, points

LAMPLIGHT = "#ffe27a"
DOOR = "#5a3848"
# How far down the picture it stands, and its drawing.
Standing = tuple[float, str]


def stand(drawing: str, spots: str, scale: float = 1) -> list[Standing]:
    return [(y, move(x, y, drawing, scale=scale)) for x, y in points(spots)]


def scene(*groups: list[Standing]) -> str:
    """Back to front."""
    return "".join(drawing for _, drawing in sorted(thing for group in groups for thing in group))


def solid(shape: str, colour: str, *detail: str, depth: float = 4) -> str:
    return cel(shape, colour, *detail, depth=depth, outline=OUTLINE)


def shade(radius: float) -> str:
    return fill(oval(4, 1, radius, 5 + radius * 0.1), INK, 0.15)


def arch(x: float, y: float, half: float, height: float) -> str:
    return f"M{x - half} {y}v{half - height}a{half} {half} 0 0 1 {2 * half} 0V{y}z"


def window(x: float, y: float) -> str:
    return inked(box(x - 6, y - 6, 12, 12, 2), LAMPLIGHT, 2) + line(
        f"M{x} {y - 6}v12M{x - 6} {y}h12", DOOR, 2
    )


def house(half: int, height: int, wall: str, roof: str, *front: str) -> str:
    """The gable faces us, and the roof runs back from it."""
    eave, ridge, back = half + 7, -height - half * 0.7, half * 0.75
    gable = f"M{-half} 0V{-height}L0 {ridge}L{half} {-height}V0z"
    verge = f"M{-eave} {5 - height}L0 {ridge}L{eave} {5 - height}"
    slopes = ""
    for side, colour in ((-1, roof), (1, darker(roof, 0.2))):
        slope = f"M0 {ridge}L{side * eave} {5 - height}v{-back}L0 {ridge - back}z"
        rows = "".join(f"M{side * x} 0v-200" for x in range(10, eave, 10))
        slopes += clip(slope, fill(slope, colour), line(rows, darker(colour, 0.18), 2))
        slopes += line(slope, INK, OUTLINE)
    walls = clip(gable, fill(gable, wall), line(verge, darker(wall, 0.18), 17)) + line(gable, INK, OUTLINE)
    trim = line(verge, INK, 8) + line(verge, lighter(roof), 4)
    return shade(half + 12) + walls + "".join(front) + slopes + trim


def smoke(colour: str) -> str:
    return fill(
        oval(2, -8, 6) + oval(12, -22, 9) + oval(22, -25, 8) + oval(42, -38, 12) + oval(56, -36, 9), colour
    )


def flag(colour: str) -> str:
    return line("M0 0V-24", INK, OUTLINE) + inked("M0 -24q10 0 20 6q-10 5 -20 5z", colour, 2)


def crate() -> str:
    lid = inked(box(-10, -24, 20, 8), "#f6d8a0", 2)
    return (
        lid
        + fill(box(-10, -17, 20, 17), "#e2ac68")
        + line("M-9 -16L9 -1M9 -16L-9 -1", "#a8703f", 2)
        + line(box(-10, -17, 20, 17), INK, 2)
    )
