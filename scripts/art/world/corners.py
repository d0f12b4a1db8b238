"""Belts that turn: the straight belt bent round a corner of its tile, so that the two meet exactly."""

from collections.abc import Iterable
from itertools import pairwise

from art.svg import INK, tag

from . import ground
from .pen import CELL, GOLD, STEEL, Point, darker, fill, line, oval, place, polar, polygon, polyline

# A chevron's sides are cut into this many pieces, so that they curve.
_PIECES = 6


def _bend(x: float, y: float) -> Point:
    """Moves a point of the upward belt to the belt that comes up and leaves to the right."""
    return polar(CELL, CELL, CELL - x, -90 * y / CELL)


def _bent(corners: Iterable[Point]) -> str:
    return polygon(
        _bend(x + (next_x - x) * n / _PIECES, y + (next_y - y) * n / _PIECES)
        for (x, y), (next_x, next_y) in pairwise(corners)
        for n in range(_PIECES)
    )


def _strip(x: float, width: float, colour: str, opacity: float = 1) -> str:
    return line(oval(CELL, CELL, CELL - x - width / 2), colour, width, opacity)


def _rubber(frame: int) -> str:
    period = ground.BELT_PERIOD
    laps = [y - period * frame / ground.FRAMES for y in range(-period, CELL + period, period)]
    slats = "".join(
        polyline([_bend(25, y + step), _bend(100, y + step)]) for y in laps for step in range(0, period, 16)
    )
    chevron = ((64, 10), (97, 35), (97, 54), (64, 29), (31, 54), (31, 35), (64, 10))
    chevrons = "".join(_bent((x, y + lap) for x, y in chevron) for lap in laps)
    return line(slats, ground.SLAT, 3) + line(chevrons, ground.CHEVRON_EDGE, 6) + fill(chevrons, GOLD)


def _unsmoothed(*drawing: str) -> str:
    """Smoothed edges would add over half to these frames' bytes, and scaling down smooths them anyway."""
    return tag("g", *drawing, shape_rendering="crispEdges")


def _up_right(frame: int) -> str:
    # The inner rail is too short for more than one rivet.
    rivets = [*(_bend(10, y) for y in range(16, CELL, 32)), _bend(118, CELL / 2)]
    bed = _unsmoothed(
        _strip(0, CELL, INK, 0.25),
        _strip(10, 108, ground.RUBBER),
        _rubber(frame),
        *(_strip(x, 5, INK, 0.3) for x in (17, 106)),
        *(_strip(x, 14, INK) for x in (3, 111)),
        _strip(114, 8, STEEL),
    )
    heads = fill("".join(oval(x, y, 2.5) for x, y in rivets), darker(STEEL, 0.55))
    # Steps would show on the outer rail, which is long, bright and still.
    return bed + _strip(6, 8, STEEL) + _unsmoothed(heads)


def belts() -> list[str]:
    """Coming in up, right, down and left; for each, the frames of a right turn and then of a left."""
    right = [_up_right(frame) for frame in range(ground.FRAMES)]
    left = [tag("g", frame, transform=f"translate({CELL} 0) scale(-1 1)") for frame in right]
    return [place(64, 64, frame, turn=turn) for turn in (0, 90, 180, 270) for frame in right + left]
