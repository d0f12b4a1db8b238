"""Fire and water: nested bands whose edges move, but settle to fixed widths at every join."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from art.svg import INK

from .pen import CELL, WHITE, Point, fill, line, oval, polar, polygon

_MID = CELL / 2
_FRAMES = range(4)
# Bands run flat for this long either side of a join, so no outline is cut off by the cell.
_CALM = 5


@dataclass(frozen=True)
class Band:
    colour: str
    half_width: float
    swing: float


@dataclass(frozen=True)
class Element:
    bands: tuple[Band, ...]
    # One repeat of the edge as a cubic spline's control points: (0..1 along, -1..1 outward).
    motif: tuple[Point, ...]
    fleck: Callable[[float, float, float], str]
    bluntness: float


def _cubic(a: Point, b: Point, c: Point, d: Point, t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    terms = list(zip(weights, (a, b, c, d)))
    return sum(w * p[0] for w, p in terms), sum(w * p[1] for w, p in terms)


def _edge(element: Element, swing: float, repeats: int, dice: Random) -> list[Point]:
    """Uneven repeats of the motif, as (0..1 along, pixels outward)."""
    motif = element.motif
    curve = [
        _cubic(motif[i], motif[i + 1], motif[i + 2], motif[i + 3], step / 10)
        for i in range(0, len(motif) - 1, 3)
        for step in range(11)
    ]
    knots = [0, *((i + 0.7 * dice.random() - 0.35) / repeats for i in range(1, repeats)), 1]
    points: list[Point] = []
    for start, end in zip(knots, knots[1:]):
        height = swing * (0.7 + 0.3 * dice.random())
        points += [(start + (end - start) * along, out * height) for along, out in curve]
    return points


def _mirrored(side: list[Point]) -> str:
    """Closes a list of (x, distance from the axis) into a symmetric shape."""
    return polygon([(x, _MID - h) for x, h in side] + [(x, _MID + h) for x, h in side[::-1]])


def _paint(element: Element, shapes: list[list[str]], flecks: list[Point], dice: Random) -> str:
    outline = "".join(line(shape, INK, 8) for shape in shapes[0])
    bands = (fill(s, band.colour) for band, parts in zip(element.bands, shapes) for s in parts)
    specks = (element.fleck(x, y, 3 + 2.5 * dice.random()) for x, y in flecks)
    return outline + "".join(bands) + "".join(specks)


def _flecks(dice: Random, reach: float) -> list[Point]:
    spots = [(16 + reach * (i + 0.7 * dice.random()) / 2, 20 + 9 * dice.random()) for i in (0, 1)]
    return [(x, _MID + side * h) for x, h in spots for side in (-1, 1)]


def _arm(element: Element, frame: int) -> str:
    dice = Random(frame + 10)
    shapes = []
    for index, band in enumerate(element.bands):
        edge = _edge(element, band.swing, 3 - (index + frame % 2) // 3, dice)
        side = [(_CALM + t * (CELL - 2 * _CALM), band.half_width + out) for t, out in edge]
        shapes.append([_mirrored([(-16, band.half_width), *side, (CELL + 16, band.half_width)])])
    return _paint(element, shapes, _flecks(dice, 104), dice)


def _tip(element: Element, frame: int) -> str:
    dice = Random(frame + 20)
    shapes = []
    for band in element.bands:
        h = band.half_width
        length = 66 + h * 1.04 - 3 * (frame % 2)
        nose = (length * element.bluntness, h * 0.85)
        guide = ((_CALM, h), (length * 0.6, h), nose, (length, 0.0))
        side = [(-16.0, h)]
        for t, out in _edge(element, band.swing, 4 if h > 20 else 2, dice):
            (x, y), (next_x, next_y) = _cubic(*guide, t), _cubic(*guide, t + 0.01)
            slope = math.atan2(next_y - y, next_x - x)
            side.append((x - out * math.sin(slope), max(0, y + out * math.cos(slope))))
        shapes.append([_mirrored(side)])
    return _paint(element, shapes, _flecks(dice, 64), dice)


def _cross(h: float, flare: float) -> str:
    """Four arms of half-width `h`, with the crooks between them pushed out by `flare`."""
    join, crook = _MID - _CALM, h + flare
    guide = ((join, h), ((join + h) / 2, h), (crook + 1, h + flare * 0.3), (crook, crook))
    eighth = [(_MID + 16, h), *(_cubic(*guide, step / 10) for step in range(11))]
    quarter = eighth + [(y, x) for x, y in eighth[::-1]]
    half = quarter + [(-x, y) for x, y in quarter[::-1]]
    return _mirrored([(_MID + x, y) for x, y in half])


def _centre(element: Element, frame: int) -> str:
    dice = Random(frame + 30)
    rim, *inner = element.bands
    shapes = [[_cross(rim.half_width, (10, 7, 11, 8)[frame])]]
    for band in inner:
        radius = 24 + band.half_width * 0.72 + 2 * (frame % 2)
        edge = _edge(element, band.swing, 8, dice)
        burst = (polar(_MID, _MID, radius + out, 360 * t + 11 * frame) for t, out in edge)
        shapes.append([_cross(band.half_width, 8 + 5 * dice.random()), polygon(burst)])
    flecks = [polar(_MID, _MID, 48, 35 + 90 * i + 20 * dice.random()) for i in range(4)]
    return _paint(element, shapes, flecks, dice)


def centres(element: Element) -> list[str]:
    return [_centre(element, frame) for frame in _FRAMES]


def arms(element: Element) -> list[str]:
    return [_arm(element, frame) for frame in _FRAMES]


def tips(element: Element) -> list[str]:
    return [_tip(element, frame) for frame in _FRAMES]


def _ember(x: float, y: float, size: float) -> str:
    return fill(oval(x, y, size * 1.3, size * 0.55), "#fff7b8")


def _bubble(x: float, y: float, size: float) -> str:
    return fill(oval(x, y, size), "#8fe3ff") + line(oval(x, y, size), WHITE, 2.2)


FIRE = Element(
    bands=(
        Band("#f0352b", 45, 7),
        Band("#ff8c1a", 35, 9),
        Band("#ffdc3a", 24, 9),
        Band("#fffdea", 11, 6),
    ),
    motif=((0, 0), (0.25, 0), (0.4, 1), (0.85, 1), (0.66, 0.3), (0.6, -1.3), (1, 0)),
    fleck=_ember,
    bluntness=0.8,
)
WATER = Element(
    bands=(
        Band("#f2fcff", 45, 7),
        Band("#1670e8", 36, 6),
        Band("#2fa9ff", 26, 6),
        Band("#8fe3ff", 14, 7),
        Band("#f2fcff", 4, 5),
    ),
    motif=((0, 0), (0.05, 1.1), (0.55, 1.4), (0.64, -0.1), (0.74, 0.8), (0.95, 0.8), (1, 0)),
    fleck=_bubble,
    bluntness=1,
)
