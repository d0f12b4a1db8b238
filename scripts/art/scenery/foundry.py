"""The plant round the works floor, with turning gears and a drone."""

from art.sheet import Sprites
from art.svg import INK
from art.world.outside import PLATING
from art.world.pen import box, cel, cord, fill, glow, inked, line, move, oval, polar, polygon, stud

from .parts import clump, row, shadow

_IRON = "#7686b0"
_DARK = "#4b5880"
_COPPER = "#c97a48"


def _pipe(path: str, colour: str, width: int) -> str:
    return cord(path, colour, width, 5) + move(-3, -3, line(path, "#ffffff", 3.5, 0.35))


def _flange(x: int, y: int, width: int, height: int) -> str:
    return cel(box(x, y, width, height, 3), _IRON, depth=4, outline=4)


def _chimney() -> str:
    bands = fill(box(-30, -100, 60, 14) + box(-30, -72, 60, 14), "#d8d2c8")
    return (
        shadow(42)
        + clump("#8d86a8", (26, -152, 12), (10, -142, 14), (-2, -128, 11))
        + cel("M-27 -14L-18 -112H18L27 -14z", "#b0564a", bands)
        + _flange(-24, -122, 48, 14)
        + cel(box(-35, -26, 70, 32, 4), _DARK, inked(box(-14, -16, 28, 13, 4), "#f7902f", 3), depth=5)
    )


def _tank() -> str:
    seams = line("M-42 -104Q0 -94 42 -104M-42 -56Q0 -46 42 -56", "#24586a", 3.5)
    rungs = "M14 -112V0M32 -112V0" + "".join(f"M14 {y}h18" for y in range(-102, 0, 18))
    return (
        shadow(48)
        + cord("M-28 -34L-34 2M28 -34L34 2", _DARK, 7)
        + _flange(-11, -154, 22, 16)
        + cel(box(-41, -144, 82, 118, 32), "#3f9a9a", seams, depth=10)
        + cord(rungs, "#b9c2dc", 3, 2.5)
        + inked(oval(-16, -76, 11), "#e4e9f5", 4)
        + line("M-16 -76l5 -5", INK, 3)
    )


def _crane() -> str:
    lattice = "M-42 -10V-140M-18 -10V-140L-42 -118L-18 -96L-42 -74L-18 -52L-42 -30L-18 -12"
    return (
        shadow(50)
        + cord(lattice, "#d9a03a", 4, 3.5)
        + line("M38 -140V-92", INK, 4)
        + cord("M38 -88V-78C56 -70 44 -52 30 -62", "#b9c2dc", 5, 3.5)
        + _flange(29, -102, 18, 16)
        + cel("M-54 -156H10L54 -146V-134H-54z", "#d9a03a", depth=5)
        + cel(box(-55, -16, 52, 22, 4), _DARK, depth=5)
    )


def _stacks() -> str:
    return (
        shadow(50)
        + _pipe("M22 -8V-74Q22 -94 0 -94H-20", "#6f9a7a", 17)
        + _pipe("M-22 -8V-120Q-22 -142 0 -142H16", _COPPER, 21)
        + _flange(14, -160, 16, 36)
        + "".join(_flange(x, y, 38, 14) for x, y in ((-41, -8), (3, -8), (-41, -70), (3, -48)))
    )


def _valve() -> str:
    return (
        shadow(54)
        + _pipe("M-36 -6V-18Q-36 -36 -18 -36H18Q36 -36 36 -18V-6", _COPPER, 18)
        + _flange(-54, -6, 36, 14)
        + _flange(18, -6, 36, 14)
        + cord("M0 -48V-70", _IRON, 5)
        + _flange(-11, -54, 22, 35)
        + cord(oval(0, -72, 22, 8), "#d9584a", 5, 3.5)
    )


def _anvil() -> str:
    shape = "M-54 -54H46V-38Q18 -34 18 -20Q18 -10 36 -6V6H-30V-6Q-12 -10 -12 -20Q-12 -30 -22 -32"
    return shadow(46) + cel(shape + "Q-46 -36 -54 -54z", _IRON, line("M-18 -45H34", "#c3cdee", 3.5))


def _ingots() -> str:
    bar = cel("M-25 0L-19 -21H19L25 0z", "#a9b6d6", depth=5)
    return shadow(54) + "".join(move(x, y, bar) for x, y in ((-27, 6), (27, 6), (0, -15)))


def _cones() -> str:
    cone = cel("M-18 -6L-5 -60H5L18 -6z", "#e8803c", fill(box(-20, -40, 40, 13), "#f0e8dc"), depth=4)
    cone += inked(box(-25, -8, 50, 10, 3), "#b85a34", 4.5)
    return shadow(50) + move(24, -8, cone, scale=0.85) + move(-20, 6, cone)


def _gear(x: int, y: int, teeth: int, colour: str, steps: float) -> str:
    """Turned by `steps` teeth. It has no spokes, so that one tooth's turn is a whole loop."""
    radius, pitch = teeth * 4.6, 360 / teeth
    profile = ((-7, -0.3), (5, -0.16), (5, 0.16), (-7, 0.3))
    rim = polygon(
        polar(x, y, radius + out, (tooth + steps + along) * pitch)
        for tooth in range(teeth)
        for out, along in profile
    )
    hub = inked(oval(x, y, radius * 0.42), "#3a3554", 3.5) + stud(x, y, 4.5, "#a9b6d6")
    return cel(rim, colour, depth=4, outline=4.5) + hub


def _gears(frame: int) -> str:
    return (
        shadow(50)
        + cel("M-34 -4L-18 -70L14 -126H32L36 -4z", "#3f4668", depth=5)
        + _gear(-12, -62, 9, "#b0764a", frame / 4)
        + _gear(23, -121, 6, "#7480a4", 0.15 - frame / 4)
        + cel(box(-46, -12, 92, 18, 4), _DARK, depth=5)
    )


def _drone(frame: int) -> str:
    span = (15, 7)[frame]
    rotors = "".join(
        fill(oval(x, -17, 17, 5), "#cfd8ea", 0.3) + cord(f"M{x - span} -17h{span * 2}", "#cfd8ea", 2.5, 2)
        for x in (-21, 21)
    )
    return (
        cord("M-21 -15V-6H21V-15M-9 10l-4 9M9 10l4 9", _IRON, 3, 2.5)
        + rotors
        + cel(box(-18, -9, 38, 22, 10), "#d9a03a", depth=4, outline=4)
        + glow(oval(13, 2, 16), "#55f2ff", (0.2, 0.7 - frame * 0.4), (1, 0))
        + inked(oval(13, 2, 5.5), "#55f2ff", 3)
    )


def sprites() -> Sprites:
    tall = _chimney(), _tank(), _crane(), _stacks()
    low = _valve(), _anvil(), _ingots(), _cones()
    return row(PLATING, (*tall, *low), _gears, _drone)
