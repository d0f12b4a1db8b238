"""Water balloons: see-through, sagging, and spurting where a bomb has its fuse.

A level rim, a pattern round the belly or a turquoise skin would make one look like the desert's urns.
"""

import math

from art.sheet import Sprites
from art.svg import INK, mix, tag

from . import bombs
from .pen import WHITE, Point, clip, darker, fill, inked, line, move, oval, place, polar, polygon, polyline

_COLOURS = bombs.Colours(plain="#1479ff", hot="#f52c3c", remote="#1450dc", piercing="#8a3df0")
_JELLY = "#f52fa8"
_SPRAY = "#7fdcff"
_FRAMES = 3
_DROP = "M0 -10C3 -5 6 -2 6 2A6 6 0 0 1 -6 2C-6 -2 -3 -5 0 -10z"


def _phase(frame: int) -> float:
    return math.tau * frame / _FRAMES


def _skin(frame: int, lobes: int, wobble: float) -> str:
    """Only the belly moves: the shoulders keep a bomb's shape, because the owner's band lies on them."""

    def edge(degrees: int) -> Point:
        loose = min(max((125 - abs(degrees - 180)) / 55, 0), 1)
        ripple = wobble * math.sin(lobes * math.radians(degrees) + _phase(frame))
        sag = 3 + 2 * math.sin(math.radians(degrees)) ** 2
        return polar(64, 71, 46 + math.sin(loose * math.pi / 2) ** 2 * (sag + ripple), degrees)

    return polygon(edge(degrees) for degrees in range(0, 360, 4))


def _water(colour: str, frame: int) -> str:
    """It climbs one side and then the other."""
    phase = _phase(frame)
    surface = [
        (x, 78 + 0.17 * (x - 64) * math.cos(phase + 0.5) + 4 * math.sin(x / 10 + phase))
        for x in range(0, 132, 4)
    ]
    return fill(polygon([*surface, (128, 128), (0, 128)]), colour) + line(polyline(surface), WHITE, 4)


def _body(colour: str, frame: int, lobes: int = 3, wobble: float = 2.2) -> str:
    skin, pale = _skin(frame, lobes, wobble), mix(colour, WHITE, 0.55)
    rise = 3 * frame
    bubbles = oval(80, 101 - rise, 6) + oval(63, 107 - rise, 3.5) + oval(46, 101 - rise, 4.5)
    inside = (
        fill(skin, pale),
        _water(colour, frame),
        line(skin, darker(colour, 0.15), 14, 0.55),
        # Water focuses light on the side away from the lamp, where a solid has its shade.
        clip("M64 84H128V128H50z", move(11.5, 13.5, line(skin, pale, 5.5), scale=0.82)),
        fill(bubbles, WHITE, 0.3) + line(bubbles, WHITE, 2.5, 0.9),
        line("M26 76Q24 84 28 92M42 38Q47 33 54 32", WHITE, 6),
    )
    return clip(skin, *inside) + line(skin, INK, 5.5)


def _knot(colour: str, frame: int) -> str:
    rubber = mix(colour, WHITE, 0.35)
    teat = "M-10 6Q-4 1 -3 -7H3Q4 -3 10 -3"
    nozzle = inked("M-2 -9L-6 -19Q0 -22 6 -19L2 -9z", rubber, 3.5)
    knot = inked(teat, mix(colour, WHITE, 0.55), 4.5) + nozzle + inked(oval(0, -8, 6.5, 4.5), colour, 3.5)
    return move(62, 27, knot, scale=1.12, turn=(30, 38, 24)[frame])


def _spurt(frame: int) -> str:
    sprays = (
        ((91, 11, 0.95, 265), (107, 23, 1.25, 315)),
        ((96, 12, 1.15, 280), (114, 30, 1.1, 330)),
        ((101, 15, 1.3, 295), (117, 38, 0.9, 345)),
    )
    drop = inked(_DROP, _SPRAY, 3) + fill(oval(1, 2, 2), WHITE)
    return "".join(move(x, y, drop, scale=size, turn=turn) for x, y, size, turn in sprays[frame])


def _neck(colour: str, frame: int) -> str:
    return _knot(colour, frame) + _spurt(frame)


def _mirrored(drawing: str) -> str:
    return tag("g", drawing, transform="translate(128 0) scale(-1 1)")


def jelly(frame: int) -> str:
    return _body(_JELLY, frame, lobes=7, wobble=4) + _neck(_JELLY, frame)


def sprites() -> Sprites:
    plain, hot, remote, piercing = _COLOURS.plain, _COLOURS.hot, _COLOURS.remote, _COLOURS.piercing
    return {
        "balloon": [_body(plain, frame) + _neck(plain, frame) for frame in range(_FRAMES)],
        "balloon_hot": bombs.hot_halo() + _body(hot, 1, lobes=5) + _neck(hot, 1) + _mirrored(_spurt(0)),
        # The knot leans left, out of the aerial's way.
        "balloon_remote": [
            _body(remote, frame) + _mirrored(_neck(remote, frame)) + bombs.receiver(lit)
            for frame, lit in enumerate((False, True))
        ],
        "balloon_spiked": [
            bombs.spiked(place(64, 64, _body(piercing, frame), scale=0.96), _neck(piercing, frame))
            for frame in range(2)
        ],
    }
