"""Boats, buoys and rocks in the bay, with a lighthouse and a gull."""

from art.sheet import Sprites
from art.svg import INK
from art.world.outside import SEA
from art.world.pen import box, cel, cord, fill, glow, inked, line, move, oval, star

from .parts import clump, rocks, row

_WHITE = "#f4eee0"
_RED = "#d9584a"
_WOOD = "#a8744c"
_ROCK = "#7480a0"


def _wake(radius: int) -> str:
    ring = oval(0, 2, radius, 5 + radius * 0.17)
    return fill(ring, "#7fdcff", 0.25) + line(ring, "#bfeaff", 3, 0.6)


def _hull(colour: str) -> str:
    shape = "M-52 -28Q0 -20 55 -34Q48 -2 30 6H-36Q-50 -6 -52 -28z"
    return cel(shape, colour, line("M-52 -18Q0 -10 55 -24", _WHITE, 4), depth=6)


def _sailboat() -> str:
    stripe = fill("M-60 -76H0V-62H-60z", _RED)
    return (
        _wake(58)
        + cord("M2 -24V-158", _WOOD, 4, 3.5)
        + inked("M4 -162L28 -154L4 -146z", _RED, 3.5)
        + cel("M-4 -146Q-44 -100 -48 -40H-4z", _WHITE, stripe, depth=5, outline=4.5)
        + cel("M9 -130Q44 -92 48 -44L9 -40z", "#f2d08a", depth=5, outline=4.5)
        + _hull("#3f9a9a")
    )


def _tug() -> str:
    windows = fill(box(-22, -60, 15, 15, 4) + box(1, -60, 15, 15, 4), "#2f5f8a")
    return (
        _wake(58)
        + clump("#b9c2dc", (-36, -144, 12), (-20, -130, 10))
        + cel(box(-22, -112, 23, 44, 3), "#e0a83c", fill(box(-24, -112, 28, 12), "#4a4562"), depth=4)
        + cel(box(-32, -72, 58, 54, 4), _WHITE, windows, depth=5)
        + inked(box(-38, -79, 70, 11, 4), "#4a4562", 4)
        + _hull(_RED)
    )


def _beacon() -> str:
    return _wake(42) + move(
        0,
        0,
        cord("M-20 -20L-7 -96H7L20 -20M-16 -44L12 -68H-12L16 -44z", "#4fae6e", 4, 3.5),
        glow(oval(0, -110, 30), "#c8ffb0", (0.2, 0.6), (1, 0)),
        inked(box(-9, -120, 18, 22, 7), "#e4ffc0", 4),
        cel("M-32 -22H32L27 4Q0 11 -27 4z", "#4fae6e", fill(box(-34, -13, 68, 7), _WHITE), depth=5),
        turn=6,
    )


def _sea_stack() -> str:
    shape = "M-42 2L-34 -50L-26 -60L-24 -112L12 -120L24 -78L34 -66L44 2Q0 12 -42 2z"
    strata = line("M-26 -60L-4 -64M24 -78L6 -84M-36 -28L-8 -32L8 -24M16 -48L36 -46", "#4b5074", 3.5)
    turf = clump("#5aa85a", (-18, -118, 12), (10, -122, 12), (-4, -126, 14))
    return _wake(54) + cel(shape, _ROCK, strata, depth=10) + turf


def _rowboat() -> str:
    return (
        _wake(58)
        + cel("M-50 -26Q-46 4 -28 6H20Q46 0 55 -30z", _WOOD, depth=6)
        + inked("M-50 -26Q-52 -46 -20 -46Q26 -48 55 -30Q26 -10 -20 -12Q-48 -12 -50 -26z", "#6e4a3c")
        + cord("M-22 -42V-16M14 -41V-18", "#d9a86c", 7, 2.5)
        + cord("M-6 -32L26 2", "#e4c890", 3, 3)
        + move(30, 6, inked(oval(0, 0, 11, 6), "#e4c890", 3.5), turn=46)
    )


def _moorings() -> str:
    def post(x: int, y: int, height: int) -> str:
        trunk = cel(f"M-12 {-height}V0A12 5 0 0 0 12 0V{-height}z", "#8a5a48", depth=5)
        return move(x, y, _wake(22), trunk, inked(oval(0, -height, 12, 6), "#c8986c", 4))

    return post(-30, -4, 60) + post(32, 4, 46) + cord("M-42 -46H-18Q0 -12 20 -28H44", "#e0c184", 4, 3)


def _islet() -> str:
    return (
        _wake(58)
        + cord("M-14 -20V-62M-14 -36Q-32 -38 -32 -56M-14 -44Q4 -46 4 -66", "#f2808a", 7)
        + cel("M-50 2Q-30 -30 4 -26Q34 -26 50 2Q0 14 -50 2z", "#e8cc8c", depth=5)
        + inked(star(18, -9, 12, 6, 5, 12), "#f2904c", 3)
    )


def _lighthouse(frame: int) -> str:
    # The beam points left, at the player, right and away.
    reach, glare = ((-62, 24), (0, 40), (62, 24), (0, 14))[frame]
    beam = fill(f"M0 -124L{reach} -146Q{reach * 1.04} -124 {reach} -102z", "#fff3a0", 0.45)
    bands = fill("M-40 -90H40V-70H-40zM-40 -50H40V-30H-40z", "#b8504c")
    return (
        _wake(54)
        + beam
        + cel("M-28 -10L-17 -106H17L28 -10z", "#d0d4d4", bands)
        + cel("M-46 4L-38 -16L-14 -20L4 -13L30 -21L46 4Q0 14 -46 4z", "#606f94", depth=5)
        + inked(box(-13, -136, 26, 28), "#c8a850" if frame == 3 else "#fff3a0", 4)
        + inked(box(-24, -111, 48, 9, 3), "#4a4562", 4)
        + cel("M-20 -136L0 -157L20 -136z", "#b8504c", depth=4, outline=4)
        + glow(oval(0, -124, glare), "#fffbe0", (0.1, 0.9), (1, 0))
    )


def _gull(frame: int) -> str:
    wing = ("M8 0Q10 -24 -26 -34Q-12 -16 -12 0z", "M8 0Q8 22 -22 30Q-10 14 -12 0z")[frame]
    body = "M-34 -4L-18 -2Q0 -8 10 -6C12 -20 30 -16 28 -4Q24 14 -4 13Q-22 11 -34 -4z"
    return (
        inked("M26 -10L40 -4L26 -1z", "#ffb02e", 3)
        + cel(body, "#ffffff", depth=3, outline=4)
        + inked(wing, "#b9c2dc", 4)
        + fill(oval(21, -7, 2.3), INK)
    )


def sprites() -> Sprites:
    tall = _sailboat(), _tug(), _beacon(), _sea_stack()
    low = _wake(58) + rocks(_ROCK), _rowboat(), _moorings(), _islet()
    return row(SEA, (*tall, *low), _lighthouse, _gull)
