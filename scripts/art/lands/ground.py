"""The lie of the land: cliffs, hills, pools and the road's surface."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

from art.svg import INK, mix, tag
from art.world.pen import Point, box, clip, darker, fill, inked, lighter, line, move, oval, polyline

from .road import HEIGHT, WIDTH, Road

OUTLINE = 2.5


def points(numbers: str) -> list[Point]:
    """Reads "x,y x,y", which keeps a long list on one line."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in numbers.split())]


def blob(corners: str, drop: float = 0) -> str:
    """A closed shape with every corner rounded off."""
    ring = [(x, y + drop) for x, y in points(corners)]
    sides = [(a, f"{(a[0] + b[0]) / 2} {(a[1] + b[1]) / 2}") for a, b in zip(ring, ring[1:] + ring[:1])]
    return f"M{sides[-1][1]}" + "".join(f"Q{x} {y} {middle}" for (x, y), middle in sides) + "z"


def plateau(corners: str, top: str, rock: str, height: int, *cover: str) -> str:
    """`corners` go round the top, and the cliff hangs below it."""
    shape = blob(corners)
    cliff = "".join(blob(corners, drop) for drop in range(0, height + 1, 2))
    dice = random.Random(corners)
    facets = "".join(
        box(x + dice.randrange(10), 0, dice.randrange(7, 17), HEIGHT) for x in range(0, WIDTH, 30)
    )
    face = fill(cliff, rock) + fill(facets, darker(rock, 0.18)) + fill(blob(corners, 7), darker(rock, 0.36))
    turf = fill(blob(corners, 4), mix(darker(top, 0.12), rock, 0.25)) + fill(shape, top)
    rim = clip(shape, *cover, line(shape, lighter(top, 0.35), 6))
    return line(cliff, INK, 2 * OUTLINE) + clip(cliff, face) + turf + rim


def pool(corners: str, water: str, bank: str, *floating: str) -> str:
    shape = blob(corners)
    depths = fill(blob(corners, 8), darker(water, 0.15)) + fill(blob(corners, 14), water)
    return clip(shape, fill(shape, bank), depths, *floating) + line(shape, INK, OUTLINE)


def hill(half: int, height: int, colour: str) -> str:
    shape = f"M{-half} 0C{-half} {-height * 1.33} {half} {-height * 1.33} {half} 0Q0 {half / 3} {-half} 0z"
    lit = move(-half * 0.3, -2, fill(shape, colour), scale=1.02)
    dapples = oval(-half * 0.3, -height * 0.66, 6, 9) + oval(-half * 0.55, -height * 0.36, 3.5, 5)
    tones = fill(shape, darker(colour, 0.16)) + lit + fill(dapples, lighter(colour, 0.35))
    return clip(shape, tones) + line(shape, INK, OUTLINE)


def peak(half: int, height: int, rock: str, cap: str) -> str:
    w, h = half / 10, height / 10
    shape = f"M{-half} 0L{-6 * w} {-4.4 * h}L{-4.6 * w} {-5 * h}L{-w} {-9.6 * h}Q0 {-10.4 * h} {w} {-9.6 * h}"
    shape += f"L{5 * w} {-4.2 * h}L{6.4 * w} {-3.6 * h}L{half} 0Q0 {2.4 * w} {-half} 0z"
    hem = ((-10, -5), (-3.6, -5.6), (-2, -6.6), (-0.6, -5.2), (1.4, -6.4), (2.8, -5.2), (10, -7), (0, -14))
    ridge = ((0, -11), (0.8, -7.6), (-0.2, -6), (2.2, -3.4), (1.2, -2), (3.4, 3), (12, 3), (12, -11))
    snow, shade = (polyline((x * w, y * h) for x, y in outline) for outline in (hem, ridge))
    shaded = clip(shade, fill(shape, darker(rock, 0.25)), fill(snow, mix(cap, rock, 0.36)))
    return clip(shape, fill(shape, rock), fill(snow, cap), shaded) + line(shape, INK, OUTLINE)


def sprinkle(road: Road, mark: str, count: int) -> str:
    """Tufts or ripples, kept apart and off the road."""
    dice, taken, marks = random.Random(mark), road.course(20), list[str]()
    for _ in range(count * 20):
        spot = dice.randrange(50, WIDTH - 50), dice.randrange(110, HEIGHT - 10)
        if len(marks) < count and all(math.dist(spot, other) > 38 for other in taken):
            taken.append(spot)
            marks.append(move(*spot, mark))
    return "".join(marks)


def track(road: Road, colour: str, verge: str) -> str:
    course = polyline(road.course(5))
    return (
        line(course, verge, 33) + line(course, darker(colour, 0.2), 27) + move(0, 1, line(course, colour, 24))
    )


def planks(course: Sequence[Point], width: float) -> str:
    """A boardwalk with one board between each two points."""
    path = polyline(course)
    gaps = ""
    for (x, y), (next_x, next_y) in pairwise(course):
        reach = width / 2 / math.dist((x, y), (next_x, next_y))
        dx, dy = (y - next_y) * reach, (next_x - x) * reach
        gaps += polyline([(round(x - dx) + 0.5, y - dy), (round(x + dx) + 0.5, y + dy)])
    side = move(0, 5, line(path, INK, width + 5), line(path, "#8a5638", width))
    deck = line(path, INK, width + 4) + line(path, "#e2ac68", width) + line(gaps, "#a8703f", 1)
    return tag("g", side, deck, stroke_linecap="butt")


def post(x: float, y: float, height: int = 16) -> str:
    return inked(box(x - 4, y - height, 8, height, 3), "#a8703f", 2) + fill(
        oval(x, y - height + 3.5, 2.6, 1.8), "#f6d8a0"
    )
