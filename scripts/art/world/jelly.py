"""Bouncing bombs and balloons, slumped at the foot so that shape tells them apart too."""

from art.sheet import Sprites
from art.svg import INK, tag

from . import balloons, bombs
from .pen import WHITE, clip, darker, fill, lighter, line, move, oval

_PINK = "#f52fa8"
_BLOB = (
    "M64 27C91 27 108 46 108 70C108 82 104 89 104 94C104 100 114 101 113 108Q111 117 92 114"
    "Q80 120 64 116Q46 120 36 114Q17 117 15 108C14 101 24 100 24 94C24 89 20 82 20 70C20 46 37 27 64 27z"
)
_BASE = 116
# Width, height and lean in degrees: to the left, squashed, to the right.
_WOBBLE = ((0.96, 1.0, 6), (1.1, 0.88, 0), (0.96, 1.0, -6))


def _body(colour: str, *detail: str) -> str:
    tones = (
        fill(_BLOB, darker(colour, 0.25)),
        move(-6, -8, fill(_BLOB, colour)),
        fill(oval(68, 80, 31, 23), lighter(colour, 0.2)),
        line("M23 108q5 3 11 1M52 109q12 3 24 0M92 108q6 2 11 0", lighter(colour, 0.65), 3.5),
        *detail,
        move(44, 49, fill(oval(0, 0, 13, 7), WHITE, 0.95), turn=-48),
        fill(oval(31, 68, 3.5), WHITE, 0.8),
    )
    return clip(_BLOB, *tones) + line(_BLOB, INK, 5.5)


def _wobbled(frame: int, *drawing: str) -> str:
    width, height, lean = _WOBBLE[frame]
    transform = f"translate(64 {_BASE}) skewX({lean}) scale({width} {height}) translate(-64 {-_BASE})"
    return tag("g", *drawing, transform=transform)


def bomb(frame: int) -> str:
    bubbles = fill(oval(80, 84, 7) + oval(62, 92, 4) + oval(86, 66, 3.5), lighter(_PINK, 0.65))
    return _wobbled(frame, _body(_PINK, bubbles), move(-3, 2, bombs.fuse(_PINK, frame)))


def sprites() -> Sprites:
    frames = range(len(_WOBBLE))
    return {"bomb_jelly": [bomb(n) for n in frames], "balloon_jelly": [balloons.jelly(n) for n in frames]}
