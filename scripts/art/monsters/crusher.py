"""The crusher: a steam press on treads, with the chimney hat and moustache of a mill owner."""

from art.characters.draw import (
    GOLD,
    SIDES,
    STEEL,
    WHITE,
    box,
    contoured,
    flat,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
    star,
)
from art.svg import INK

from .frame import Act
from .parts import SMOKE, SOOT, flash, mirrored, pair, puff, scatter, shadow
from .signs import alarm, boss_eyes, circling_stars

_IRON = "#3b3560"
_ENAMEL = "#17a08f"
_COPPER = "#f07f35"
_BRASS = "#ffb52e"
_FIRE = "#ff4a1f"


def _treads() -> str:
    links = line(mirrored("".join(f"M72,{y} L122,{y}" for y in range(52, 112, 16))), 5, "#8d89c0")
    tracks = "".join(solid(moved(box(74, 32, 120, 116, 12), sx=side), _IRON, links) for side in SIDES)
    return tracks + pair(box(70, 24, 122, 46, 6), _ENAMEL)


def _columns(top: float) -> str:
    return pair(box(86, top, 106, 20, 0), STEEL) + pair(box(80, -4, 112, 26, 4), _COPPER)


def _stamp(top: float, y: float) -> str:
    """A rod from `top` down to a block whose upper edge is at `y`."""
    rod = solid(box(-18, top, 18, y, 0), STEEL, line(f"M-8,{top} L-8,{y}", 5, WHITE))
    slant = "".join(moved("M0,16 L16,16 L-8,40 L-24,40Z", x, y) for x in range(-64, 96, 32))
    band = flat(box(-70, y + 16, 70, y + 40, 0), GOLD) + flat(slant, INK)
    block = solid(box(-66, y, 66, y + 40, 6), STEEL, band, line(f"M-66,{y + 16} L66,{y + 16}"), depth=4)
    return rod + solid(box(-32, y - 9, 32, y + 4, 4), _COPPER, depth=3) + block


def _furnace(act: Act) -> str:
    fierce = act in ("winding", "attacking")
    door = box(-40, 12, 40, 46 if fierce else 42, 10)
    flames = "M-40,48 L-34,24 L-20,36 L-10,18 L2,34 L14,20 L24,36 L36,24 L40,48Z"
    lit = ("#ff8a1f", "#fff06a") if fierce else (_FIRE, GOLD) if act == "idle" else (INK, "#8a2a2a")
    bars = line("".join(f"M{x},12 L{x},46" for x in (-24, -8, 8, 24)), 4)
    return solid(door, lit[0], flat(flames, lit[1]), bars, depth=0)


def _moustache(act: Act) -> str:
    curled = "M0,4 C14,-4 26,12 44,10 C54,9 58,2 56,-5 C72,10 56,26 32,23 C16,22 6,18 0,14Z"
    limp = "M0,4 C20,-2 54,10 56,44 C42,24 14,24 0,14Z"
    return pair(limp if act in ("dazed", "dying") else curled, "#eef2ff", depth=3)


def _head(act: Act, n: int) -> str:
    ribbon = inked(box(-40, -62, 40, -50, 0), _FIRE, 2.4)
    hat = solid("M-26,-44 L-30,-78 L30,-78 L26,-44Z", _IRON, ribbon) + inked(
        box(-35, -84, 35, -75, 3), _BRASS
    )
    rivets = flat(mirrored(oval(61, 36, 3.5, 3.5) + oval(61, -34, 3.5, 3.5)), GOLD)
    visor = flat(box(-56, -36, 56, 6, 14), _IRON)
    hull = solid(box(-72, -46, 72, 52, 20), _FIRE if act == "winding" else _ENAMEL, rivets, visor, depth=7)
    monocle = line(oval(28, -16, 23, 23), 9) + line(oval(28, -16, 23, 23), 4, _BRASS)
    brim = solid(box(-50, -52, 50, -42, 4), _IRON, depth=0)
    face = boss_eyes(act, n, 28, -15, 17) + monocle + _furnace(act) + _moustache(act)
    return hat + hull + brim + face


def _press(act: Act, n: int, head: float, stamp: float, tilt: float = 0) -> str:
    yoke = solid(box(-100, head - 12, 100, head + 12, 0), _IRON) + pair(
        box(78, head - 22, 114, head + 20, 8), _COPPER
    )
    frame = _columns(head) + _treads() + _stamp(head, stamp) + yoke
    return contoured(frame + place(_head(act, n), y=head, turn=tilt))


def _dying(n: int) -> str:
    if n == 0:
        return _press("dying", 0, -52, 48) + flash(-84, -84, 30) + flash(84, 36, 28, 20)
    wreck = _treads() + _stamp(64, 72)
    if n == 1:
        cog = inked(star(0, 0, 15, 8), _BRASS) + flat(oval(0, 0, 4, 4), INK)
        head = place(_head("dying", 1), y=-34, turn=16, size=0.8)
        return flash(0, -14, 112) + contoured(wreck + head) + scatter(cog, -34, 108, 4, turn=45)
    heap = wreck + place(_head("dying", 2), x=-4, y=48, turn=-14, size=0.8)
    return puff(-16, -58, 22, SOOT) + puff(22, -100, 14, SOOT) + contoured(heap)


def figure(act: Act, n: int) -> str:
    ground = shadow(124, 32, 92)
    if act == "winding":
        signs = "".join(alarm(98 * side, -120, 0.8 + 0.15 * n) for side in SIDES)
        mark = flat(oval(0, 96, 52 + 8 * n, 14), INK, 0.4)
        return ground + mark + _press(act, n, -60, 12 - 8 * n) + signs
    if act == "attacking":
        steam = "".join(puff(side * 96, -72 - 20 * n, 15 + 6 * n, WHITE) for side in SIDES)
        sparks = "".join(flash(side * (68 + 14 * n), 100 - 8 * n, 24 - 6 * n) for side in SIDES)
        return ground + steam + _press(act, n, -28, 76) + sparks
    if act == "dazed":
        return ground + place(_press(act, n, -12, 72, 6), x=1.6 * n - 0.8) + circling_stars(-114, 84, n)
    if act == "dying":
        return ground + _dying(n)
    return ground + puff(40 + 14 * n, -130 - n, 9 + 3 * n, SMOKE) + _press(act, n, -40, 48 + 4 * n)
