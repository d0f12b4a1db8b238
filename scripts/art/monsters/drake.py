"""The drake: a plump dragon that breathes lines of fire."""

from art.characters.draw import (
    CREAM,
    GOLD,
    SIDES,
    WHITE,
    clipped,
    contoured,
    flat,
    gleam,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
)
from art.svg import INK

from .frame import BOSS_GROUND, Act
from .parts import (
    MAW,
    SOOT,
    TONGUE,
    crossed,
    flash,
    mirrored,
    pair,
    puff,
    shadow,
    squashed,
    teeth,
)
from .signs import alarm, boss_eyes, circling_stars

_SCALES = "#f0403c"
_SNOUT = "#ff7a5c"
_WING = "#8a2f7a"
_BELLY = "#ffdf9a"
_FIRE = "M0,0 C26,0 34,26 46,50 L30,46 L36,80 L16,68 L0,98 L-16,68 L-36,80 L-30,46 L-46,50 C-34,26 -26,0 0,0Z"


def _wings(lift: float) -> str:
    """Turned up from the shoulders by `lift` degrees."""
    sail = "M0,0 Q4,-50 30,-72 Q62,-50 66,-8 Q54,-18 46,8 Q34,-4 24,22 Q12,12 0,24Z"
    ribs = "M30,-70 Q46,-34 46,6 M30,-70 Q28,-24 24,20"
    return "".join(
        place(
            solid(moved(sail, sx=side), _WING, line(moved(ribs, sx=side), 3, "#d9589a")),
            x=54 * side,
            y=-14,
            turn=-lift * side,
        )
        for side in SIDES
    )


def _trunk(belly: str, swell: float = 0) -> str:
    tail = solid("M60,100 C100,108 118,84 112,50 L100,52 C100,70 88,74 70,68Z", _SCALES)
    tail += solid("M106,24 L121,56 Q106,50 93,58Z", GOLD, depth=3)
    plates = line("".join(f"M-70,{y} Q0,{y + 20} 70,{y}" for y in (14, 36, 58, 80)), 3, "#e0954a")
    tummy = oval(0, 54, 58 + swell, 54)
    front = flat(tummy, belly) + clipped(tummy, plates) + line(tummy, 3)
    body = moved(
        "M0,-44 C56,-44 90,10 90,56 C90,98 50,110 0,110 C-50,110 -90,98 -90,56 C-90,10 -56,-44 0,-44Z",
        sx=1 + swell / 90,
    )
    claws = "".join(moved("M-7,106 Q0,98 7,106 L0,120Z", x) for x in (48, 64, 80))
    return (
        tail
        + solid(body, _SCALES, front, depth=11)
        + pair(oval(64, 96, 29, 17), _SCALES)
        + inked(mirrored(claws), CREAM)
    )


def _arms(lift: float) -> str:
    arm = "M-8,-12 C10,-20 22,4 12,28 C4,40 -16,32 -14,14Z"
    claws = "M-13,26 L-13,40 L-4,33 L1,44 L6,32 L14,38 L13,25Z"
    return "".join(
        place(
            inked(moved(claws, sx=side), CREAM),
            solid(moved(arm, sx=side), _SCALES, depth=4),
            x=68 * side,
            y=18,
            turn=(22 - lift) * side,
        )
        for side in SIDES
    )


def _mouth(act: Act, n: int) -> str:
    if act == "winding":
        cheeks = pair(oval(40, 22, 27 + 4 * n, 24 + 3 * n), "#ff9a3c")
        return cheeks + gleam("M-58,16 Q-54,6 -44,5", WHITE) + flash(0, 43, 13 + 4 * n)
    chin = {"idle": 48, "dazed": 52}.get(act, 72)
    jaw = solid(f"M-46,18 C-48,{chin + 18} 48,{chin + 18} 46,18Z", _SCALES, depth=3)
    jaw += inked(f"M-38,22 C-34,{chin + 7} 34,{chin + 7} 38,22Z", MAW)
    if act == "dazed":
        jaw += solid("M-4,34 L22,34 C32,80 -6,80 -4,34Z", TONGUE, line("M10,44 L11,58", 2.4), depth=3)
    return jaw + teeth(-36, 36, 26, 14, 5, 7)


def _head(act: Act, n: int) -> str:
    horns = pair("M20,-40 C28,-58 44,-60 46,-76 C62,-60 56,-38 42,-26Z", CREAM, "M34,-55 Q42,-48 53,-48")
    frills = pair("M48,-22 L76,-26 L66,-10 L78,0 L52,10Z", GOLD, depth=3)
    crest = solid("M-12,-42 L0,-66 L12,-42Z", GOLD, depth=3)
    skull = solid(oval(0, -6, 57, 42), _SCALES, gleam("M-40,-28 Q-30,-39 -16,-40", _SCALES))
    half = 30 if act == "winding" else 47
    snout = moved(
        "M0,2 C.2,2 .3,-4 .55,-2 C1.15,2 1.15,30 .6,32 Q0,37 -.6,32 "
        "C-1.15,30 -1.15,2 -.55,-2 C-.3,-4 -.2,2 0,2Z",
        sx=half,
    )
    nostrils = flat(mirrored(oval(half * 0.42, 11, 5, 4)), INK)
    # Red eyes would be lost on red scales without the dark sockets.
    sockets = flat(mirrored("M5,-20 L47,-35 C53,-12 44,4 26,4 C12,4 4,-6 5,-20Z"), MAW)
    face = (
        (sockets if act in ("winding", "attacking") else "")
        + boss_eyes(act, n, 26, -17, 17)
        + _mouth(act, n)
        + solid(snout, _SNOUT, nostrils, depth=4)
    )
    return horns + frills + crest + skull + face


def _whole(act: Act, n: int, wings: float, arms: float, head_y: float, tilt: float = 0) -> str:
    trunk = _trunk((GOLD, "#fff6a0")[n], 6 + 6 * n) if act == "winding" else _trunk(_BELLY)
    return contoured(_wings(wings) + trunk + _arms(arms) + place(_head(act, n), y=head_y, turn=tilt))


def _breath(n: int) -> str:
    flame = moved(_FIRE, sx=1 + 0.25 * n, sy=1.02 - 0.08 * n)
    layers = flat(moved(flame, 0, 2, 0.72, 0.78), GOLD) + flat(moved(flame, 0, 4, 0.4, 0.5), WHITE)
    return place(inked(flame, "#ff8a1f", 5), layers, y=14)


def _dying(n: int) -> str:
    if n == 0:
        return _whole("dying", 0, 22, 100, -62, -10) + flash(-70, 60, 28) + flash(92, -96, 24, 20)
    if n == 1:
        sagging = squashed(_whole("dying", 1, 0, 30, -26, 14), tall=0.8, ground=BOSS_GROUND)
        return sagging + puff(-70, -70, 26, SOOT) + puff(62, -92, 20, SOOT)
    # Only a heap of ash keeps its horns and its stare.
    ash = "M-104,104 C-110,80 -84,72 -70,66 C-60,20 60,20 70,66 C84,72 110,80 104,104 Q0,128 -104,104Z"
    horns = place(pair("M20,-36 C28,-58 44,-60 46,-76 C62,-60 56,-38 42,-22Z", CREAM), y=78)
    embers = flat(oval(-70, 94, 4, 4) + oval(62, 98, 5, 5) + oval(80, 88, 3, 3) + oval(-10, 104, 3, 3), GOLD)
    heap = contoured(horns + solid(ash, SOOT, embers, depth=9))
    return (
        heap + crossed(-24, 70, 16) + crossed(24, 70, 16) + puff(-12, -26, 20, SOOT) + puff(20, -72, 13, SOOT)
    )


def figure(act: Act, n: int) -> str:
    ground = shadow(122, 34, 92)
    if act == "winding":
        signs = "".join(alarm(100 * side, -118, 0.8 + 0.15 * n) for side in SIDES)
        return ground + _whole(act, n, 14 + 6 * n, 70, -66 - 3 * n) + signs
    if act == "attacking":
        return ground + _whole(act, n, 8 * n, 50, -28) + _breath(n)
    if act == "dazed":
        slumped = contoured(place(squashed(_wings(0), tall=-0.8), y=6)) + contoured(
            _trunk(_BELLY) + _arms(10) + place(_head(act, n), x=4, y=-22 + 3 * n, turn=13 - 5 * n)
        )
        return ground + slumped + circling_stars(-112, 78, n)
    if act == "dying":
        return ground + _dying(n)
    return ground + _whole(act, n, 7 * n, 4 * n, -54 - 3 * n)
