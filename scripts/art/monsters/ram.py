"""The ram: a steam bulldozer with a sheep's horns, which charges along a lane."""

from art.characters.draw import (
    GOLD,
    SIDES,
    STEEL,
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
    star,
    tube,
)
from art.svg import INK, mix

from .frame import Act
from .parts import SMOKE, SOOT, flash, mirrored, pair, puff, scatter, shadow
from .signs import alarm, boss_eyes, circling_stars

_IRON = "#5d6699"
_TREAD = "#3b3560"
_BRASS = "#f5a833"
_HEAT = "#ff4a26"
_HORN = (
    "M22,-52 C44,-92 112,-80 114,-26 C115,12 76,26 58,6 C48,-6 52,-24 66,-28 C62,-14 70,-8 78,-11 "
    "C92,-18 86,-44 66,-44 C54,-44 46,-36 42,-26Z"
)
_RIDGES = (
    "M46,-71 Q56,-58 53,-41 M76,-73 Q80,-58 71,-44 M103,-56 Q98,-44 84,-36 "
    "M114,-22 Q102,-16 87,-22 M96,9 Q86,4 81,-12"
)


def _treads(roll: float) -> str:
    links = "".join(f"M70,{y + roll} L124,{y + roll}" for y in range(-8, 120, 18))
    return "".join(
        solid(moved(box(74, 4, 120, 112, 16), sx=side), _TREAD, line(moved(links, sx=side), 6, "#7f7bb0"))
        for side in SIDES
    )


def _boiler(colour: str) -> str:
    stacks = pair("M36,-60 L38,-104 L30,-120 L68,-120 L60,-104 L62,-60Z", _TREAD)
    stacks += pair(box(27, -126, 71, -115, 4), _BRASS, depth=2)
    hull = "M-88,80 L-88,-20 C-88,-112 88,-112 88,-20 L88,80Z"
    rivets = flat(mirrored(oval(76, 30, 3, 3) + oval(76, 44, 3, 3) + oval(22, -76, 3, 3)), STEEL)
    return place(stacks, y=10) + solid(hull, colour, rivets, depth=10)


def _gauge(needle: float) -> str:
    dial = solid(oval(0, 0, 15, 15), _BRASS, depth=2) + flat(oval(0, 0, 10.5, 10.5), WHITE)
    return place(
        dial, flat("M0,0 L6,-9 Q12,-3 10,4Z", _HEAT), place(line("M0,1 L0,-8", 3), turn=needle), y=-86
    )


def _head(act: Act, n: int) -> str:
    fierce = act in ("winding", "attacking")
    plate = mix(STEEL, _HEAT, 0.3 + 0.15 * n) if act == "winding" else STEEL
    skull = "M-30,-62 L30,-62 L54,-36 L52,4 L32,46 L-32,46 L-52,4 L-54,-36Z"
    crest = inked("M-13,-64 L13,-64 L8,-34 L0,-26 L-8,-34Z", "#e82c42")
    visor = inked("M-56,-38 L0,-24 L56,-38 L54,2 L0,6 L-54,2Z", _TREAD)
    nostrils = inked(mirrored(oval(14, 17, 6, 4.5)), _HEAT if fierce else INK, 2.6)
    furnace = inked(box(-24, 29, 24, 46, 5), GOLD if fierce else "#ff7a1a" if act == "idle" else _TREAD)
    bars = line("M-12,30 L-12,45 M0,30 L0,45 M12,30 L12,45", 4)
    return (
        pair(_HORN, _BRASS, _RIDGES, 7)
        + gleam("M-102,-38 Q-98,-58 -80,-65", _BRASS, 5)
        + solid(skull, plate, crest, visor, gleam("M-42,-42 L-28,-55", plate))
        + boss_eyes(act, n, 27, -13, 21 if act == "dazed" else 17)
        + solid(box(-34, 6, 34, 54, 16), mix(plate, _IRON, 0.35))
        + nostrils
        + furnace
        + bars
    )


def _blade() -> str:
    bands = flat("".join(moved("M0,50 L16,50 L-14,110 L-30,110Z", x) for x in range(-88, 140, 32)), INK)
    tines = "".join(solid(moved("M-13,96 L13,96 L0,119Z", x), STEEL, depth=3) for x in range(-80, 81, 32))
    plough = solid("M-98,58 L0,68 L98,58 L104,96 L0,104 L-104,96Z", GOLD, bands, depth=5)
    return tines + plough + tube("M-98,58 L0,68 L98,58", 6, STEEL)


def _machine(act: Act, n: int, nod: float, tilt: float = 0, size: float = 1) -> str:
    hull = mix(_IRON, _HEAT, 0.55 + 0.2 * n) if act == "winding" else _IRON
    hull = mix(hull, SMOKE, 0.4) if act == "dazed" else hull
    needle = {"idle": 14 * n - 14, "winding": 70, "attacking": 50}.get(act, -110)
    roll = 9 * n if act in ("winding", "attacking") else 0
    return contoured(
        _treads(roll)
        + _boiler(hull)
        + _gauge(needle)
        + place(_head(act, n), y=nod, turn=tilt, size=size)
        + place(_blade(), y=-8 if act == "winding" else 0, turn=-tilt / 5)
    )


def _exhaust(r: float, rise: float, colour: str = SMOKE) -> str:
    return "".join(puff(side * (49 + rise), -126 - rise / 2, r, colour) for side in SIDES)


def _dying(n: int) -> str:
    if n == 0:
        return _machine("dying", 0, 0, -8) + flash(-74, -84, 34) + flash(84, 36, 30, 20)
    cog = inked(star(0, 0, 14, 8), _BRASS) + inked(oval(0, 0, 8, 8), _BRASS) + flat(oval(0, 0, 3, 3), INK)
    chassis = _treads(0) + solid("M-84,84 L-84,20 L-56,36 L-34,12 L0,34 L30,10 L54,34 L84,16 L84,84Z", _IRON)
    if n == 1:
        parts = chassis + _blade() + place(_head("dying", 1), y=-62, turn=16, size=0.8)
        return flash(0, -14, 118) + contoured(parts) + scatter(cog, -34, 106, 6, turn=30)
    heap = (
        chassis + place(_head("dying", 2), x=-6, y=42, turn=-18, size=0.8) + place(_blade(), y=8, size=0.94)
    )
    return puff(40, -52, 28, SOOT) + puff(-10, -92, 18, SOOT) + contoured(heap)


def figure(act: Act, n: int) -> str:
    ground = shadow(126, 34, 92)
    if act == "winding":
        signs = "".join(alarm(98 * side, -108, 0.8 + 0.15 * n) for side in SIDES)
        snort = "".join(puff(side * (44 + 12 * n), 20 + 6 * n, 12 + 4 * n) for side in SIDES)
        fire = "".join(flash(49 * side, -124, 20 + 6 * n) for side in SIDES)
        return ground + fire + place(_machine(act, n, -12), x=4 * n - 2) + snort + signs
    if act == "attacking":
        rush = tube(
            mirrored(f"M92,{-132 + 14 * n} L92,{-84 + 14 * n} M114,{-110 - 14 * n} L114,-62"), 3, WHITE
        )
        sparks = "".join(flash(104 * side, 102, 15 + 6 * ((side > 0) == n), 20) for side in SIDES)
        return ground + rush + _exhaust(20 - 4 * n, 6 * n) + _machine(act, n, 18 + 3 * n, size=1.06) + sparks
    if act == "dazed":
        slumped = _machine(act, n, 16, 10 - 3 * n, 0.98)
        return ground + slumped + circling_stars(-114, 92, n)
    if act == "dying":
        return ground + _dying(n)
    return ground + _exhaust(10 + 3.5 * n, 6 * n) + _machine(act, n, 2 * n - 4)
