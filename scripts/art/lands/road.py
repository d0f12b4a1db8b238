"""A road's course. The picture and the hero's walk both come from it, so they cannot disagree."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from art.world.pen import Point

SIZE = WIDTH, HEIGHT = 720, 544
# Where every road meets the picture's sides.
CROSSING = 300
_STEP = 16
# The game's buttons and the hero above them need this much room.
_STOP_GAP = 105
_STOP_XS, _STOP_YS = range(60, WIDTH - 59), range(150, 491)


class Road(NamedTuple):
    """A line through `corners`, each rounded off from up to `bend` away, with a stop by each of `stops`."""

    corners: Sequence[Point]
    stops: Sequence[Point]
    bend: float = 200

    def course(self, step: float) -> list[Point]:
        """Evenly spaced points, from end to end."""
        curve = [self.corners[0]]
        for before, corner, after in zip(self.corners, self.corners[1:], self.corners[2:]):
            start, end = (
                _between(corner, other, min(0.5, self.bend / math.dist(corner, other)))
                for other in (before, after)
            )
            shares = (n / 24 for n in range(25))
            curve += [_between(_between(start, corner, t), _between(corner, end, t), t) for t in shares]
        curve.append(self.corners[-1])
        along = np.cumsum([0, *(math.dist(a, b) for a, b in pairwise(curve))])
        marks = np.linspace(0, along[-1], round(along[-1] / step) + 1)
        xs, ys = (np.interp(marks, along, axis).tolist() for axis in zip(*curve))
        return list(zip(xs, ys))

    def walk(self) -> dict[str, object]:
        """This road's entry in roads.json."""
        points = [(round(x), round(y)) for x, y in self.course(_STEP)]
        stops = [points.index(min(points, key=lambda point: math.dist(point, stop))) for stop in self.stops]
        _check([points[stop] for stop in stops])
        return {"points": points, "stops": stops}


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _check(stops: Sequence[tuple[int, int]]) -> None:
    for n, stop in enumerate(stops):
        if stop[0] not in _STOP_XS or stop[1] not in _STOP_YS:
            raise ValueError(f"the stop at {stop} is too near the edge")
        for earlier in stops[:n]:
            if earlier[0] >= stop[0] or math.dist(earlier, stop) < _STOP_GAP:
                raise ValueError(f"the stop at {stop} is not far enough on from {earlier}")


def across(*corners: Point) -> list[Point]:
    """Adds the level stretches over the bridges at both sides."""
    return [(0, CROSSING), *corners, (WIDTH, CROSSING)]
