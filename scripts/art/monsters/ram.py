"""The ram: the sandstone guardian of a desert tomb, which charges along a lane."""

import math

from art.characters.draw import (
    GOLD,
    SIDES,
    WHITE,
    box,
    contoured,
    flat,
    gleam,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
    tube,
)
from art.svg import INK, mix

from .frame import Act
from .parts import AMBER, RAGE, flash, mirrored, pair, puff, scatter, shadow
from .signs import alarm, boss_eyes, circling_stars

_STONE = "#e8ad68"
_WORN = "#bd7442"
_MUZZLE = "#fbdca4"
_CRACK = "#7a3f2c"
_LAPIS = "#2450d8"
_SAND = "#fff0c8"
_STEPS = 40


def _coil(step: float, across: float) -> str:
    """A point on the right horn. `across` runs from -1 at its inner edge to 1 at its outer."""
    share = step / _STEPS
    angle = math.radians(-92 + 560 * share)
    radius = 43 - 39 * share + across * (17 - 13 * share)
    return f"{74 + radius * math.sin(angle) * 0.96:.2f},{-14 - radius * math.cos(angle) * 1.25:.2f}"


def _length(first: int, last: int) -> str:
    steps = [n / 2 for n in range(2 * first, 2 * last + 1)]
    return "M" + " L".join([*(_coil(n, 1) for n in steps), *(_coil(n, -1) for n in reversed(steps))]) + "Z"


def _horn(side: int) -> str:
    inlay = "".join(_length(n, n + 1) for n in (6, 11, 16, 22))
    shine = "M" + " L".join(_coil(n / 2, 0.55) for n in range(4, 25))
    marks = gleam(moved(shine, sx=side), GOLD, 5) + inked(moved(inlay, sx=side), _LAPIS, 2.4)
    hollow = flat(oval(74 * side, -16, 26, 30), INK)
    return hollow + solid(moved(_length(0, _STEPS), sx=side), "#ffc22e", marks, depth=6)


def _eyes(act: Act, n: int) -> str:
    if act in ("dazed", "dying"):
        return boss_eyes(act, n, 23, -8, 18)
    colour = AMBER if act == "idle" else RAGE
    slit = mirrored("M9,-3 L41,-20 C43,0 26,9 9,-3Z")
    kohl = flat(mirrored("M3,-5 L50,-31 L50,-6 C42,14 16,14 3,1Z"), INK)
    light = line(slit, 6 + 2 * n, mix(colour, INK, 0.55)) + flat(slit, colour)
    return kohl + light + flat(mirrored("M20,-4 L35,-12 C35,-3 28,0 20,-4Z"), WHITE)


def _head(act: Act, n: int) -> str:
    skull = "M0,-52 L30,-48 L47,-26 L48,4 L30,34 L26,56 L-26,56 L-30,34 L-48,4 L-47,-26 L-30,-48Z"
    blaze = inked("M-17,-56 L17,-56 L5,-12 L7,26 L-7,26 L-5,-12Z", GOLD, 2.4)
    jewel = inked("M0,-47 L9,-35 L0,-21 L-9,-35Z", _LAPIS, 2.4)
    cracks = line("M-40,14 L-30,16 L-26,24 M32,-46 L27,-37 L32,-31", 2.4, _CRACK)
    nose = inked("M-15,29 Q0,24 15,29 L0,43Z", _CRACK) + line("M0,43 L0,50 M-17,56 Q0,45 17,56")
    beard = solid("M-10,58 L10,58 L13,82 L-13,82Z", _LAPIS, line("M-14,72 L14,72", 4, GOLD), depth=3)
    return (
        "".join(_horn(side) for side in SIDES)
        + beard
        + solid(skull, _STONE, blaze, jewel, cracks)
        + _eyes(act, n)
        + solid(box(-27, 20, 27, 64, 20), _MUZZLE, nose, depth=4)
    )


def _leg(side: int, lift: float) -> str:
    anklet = inked(box(-80, 76, 80, 86, 0), _LAPIS, 2.4)
    shin = solid(moved(box(28, 20, 72, 98, 8), sx=side), _STONE, anklet)
    hoof = solid(moved("M28,92 L72,92 L78,116 L22,116Z", sx=side), GOLD, depth=4)
    return place(shin, hoof, line(f"M{50 * side},102 L{50 * side},116"), y=-lift)


def _body(left: float, right: float) -> str:
    haunches = pair("M60,22 C100,26 114,62 102,96 L60,96Z", _WORN, "M84,48 L92,58 L86,66") + pair(
        "M74,86 L106,86 L110,104 L74,104Z", GOLD
    )
    courses = line("M-30,66 L30,66 M-30,82 L30,82 M8,66 L8,82 M-8,82 L-8,100", 2.4, _CRACK)
    trunk = solid(box(-78, -40, 78, 98, 26), _WORN, courses)
    beads = line("M0,0 L-72,34 M0,0 L-50,60 M0,0 L-20,74 M0,0 L20,74 M0,0 L50,60 M0,0 L72,34", 4, GOLD)
    collar = solid(oval(0, 2, 72, 52), GOLD, depth=4) + solid(oval(0, 0, 62, 44), _LAPIS, beads, depth=0)
    return haunches + trunk + _leg(-1, left) + _leg(1, right) + collar


def _statue(act: Act, n: int, nod: float, tilt: float = 0, lifts: tuple[float, float] = (0, 0)) -> str:
    return contoured(_body(*lifts) + place(_head(act, n), y=nod, turn=tilt))


def _dying(n: int) -> str:
    if n == 0:
        return _statue("dying", 0, -56) + flash(-70, 50, 30) + flash(84, -112, 26, 20)
    heap = "M-112,112 L-100,76 L-68,68 L-50,40 L44,36 L66,64 L98,72 L112,112Z"
    rubble = solid(heap, _WORN, line("M-68,68 L-56,92 L-70,112 M66,64 L56,90 L72,112", 3, _CRACK))
    if n == 1:
        chip = inked("M-12,-8 L6,-13 L14,4 L-4,12Z", _STONE)
        head = place(_head("dying", 1), y=0, turn=14, size=0.8)
        return scatter(chip, -24, 112, 5) + contoured(rubble + head)
    dune = solid("M-116,114 Q-80,78 -30,90 Q60,66 116,114 Q0,126 -116,114Z", _STONE)
    head = place(_head("dying", 2), y=46, turn=-12, size=0.8)
    return puff(46, -40, 20, _SAND) + puff(-12, -70, 13, _SAND) + contoured(head + dune)


def figure(act: Act, n: int) -> str:
    ground = shadow(124, 32, 92)
    if act == "winding":
        signs = "".join(alarm(98 * side, -122, 0.8 + 0.15 * n) for side in SIDES)
        snort = "".join(puff(side * (40 + 10 * n), 2 + 8 * n, 11 + 4 * n, WHITE) for side in SIDES)
        return ground + _statue(act, n, -48, lifts=(0, 20 - 16 * n)) + snort + signs
    if act == "attacking":
        rush = tube(mirrored(f"M24,{-132 + 14 * n} L24,-92 M72,{-122 - 14 * n} L72,-100"), 3, WHITE)
        dust = "".join(puff(100 * side, 98, 14 + 6 * ((side > 0) == n), _SAND) for side in SIDES)
        return ground + rush + _statue(act, n, -4, lifts=(16 * n, 16 - 16 * n)) + dust
    if act == "dazed":
        return ground + place(_statue(act, n, -20, 5), x=1.6 * n - 1.6) + circling_stars(-114, 84, n)
    if act == "dying":
        return ground + _dying(n)
    return ground + _statue(act, n, -48 - 1.6 * n)
