"""The yeti: a grump in a red scarf, who pounds the ground to bring icicles down."""

import math

from art.characters.draw import (
    CREAM,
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
)
from art.svg import INK

from .frame import Act
from .parts import MAW, TONGUE, crossed, flash, mirrored, pair, puff, shadow
from .signs import alarm, boss_eyes, circling_stars

# White fur alone would be lost on snow, so only the mane, belly and cuffs are white.
_COAT = "#3d63dd"
_SKIN = "#33307f"
_FACE = "#4fb4f0"
_SCARF = "#f23c3c"
_ICE = "#8ff0ff"
_HORN = "M34,-32 C52,-36 56,-48 52,-64 C78,-48 72,-18 46,-10Z"


def _shaggy(x: float, y: float, rx: float, ry: float, tufts: int) -> str:
    """An oval whose tufts hang down both sides."""
    tuft = ((0.5, 1.08), (1.1, 1.09), (1.05, 1), (1, 0.93))
    turns = [(math.pi * (n + along) / tufts, out) for n in range(tufts - 1) for along, out in tuft]
    turns += [(math.pi * (1 - 0.5 / tufts), 1), (math.pi, 1.1)]
    right = [(0.0, -1.0), *((out * math.sin(a), -out * math.cos(a)) for a, out in turns)]
    outline = right + [(-across, down) for across, down in reversed(right[:-1])]
    first, *rest = (f"{x + across * rx:.2f},{y + down * ry:.2f}" for across, down in outline)
    return f"M{first} Q{' '.join(rest)}Z"


def _trunk() -> str:
    toes = "M38,104 L38,115 M54,104 L54,115"
    belly = inked(_shaggy(0, 44, 42, 38, 4), WHITE)
    return solid(_shaggy(0, 26, 76, 74, 6), _COAT, belly, depth=9) + pair(
        box(20, 90, 72, 116, 13), _SKIN, toes
    )


def _arm(side: int, x: float, y: float) -> str:
    """From the shoulder to a fist at (x, y)."""
    across, down = (x - 70) * side, y + 22
    reach = math.hypot(across, down)
    knuckles = line("".join(f"M{at},{reach + 6} L{at},{reach + 24}" for at in (-13, 0, 13)), 3.2, _SKIN)
    fist = solid(box(-27, reach - 22, 27, reach + 24, 16), _FACE, knuckles, depth=5)
    limb = solid(_shaggy(0, reach / 2 - 18, 27, reach / 2 + 2, 4), _COAT)
    cuff = solid(_shaggy(0, reach - 26, 28, 17, 3), WHITE, depth=4)
    return place(limb, fist, cuff, x=70 * side, y=-22, turn=math.degrees(math.atan2(-across, down)))


def _scarf() -> str:
    stripes = line("M0,44 L60,44 M0,58 L60,58", 6, CREAM)
    tail = solid("M16,8 L40,8 L48,70 L22,70Z", _SCARF, stripes, depth=4)
    return tail + solid("M-62,-22 L62,-22 L64,0 Q0,46 -64,0Z", _SCARF, depth=5)


def _mouth(act: Act) -> str:
    if act in ("idle", "dazed"):
        tongue = inked("M-8,22 L12,22 C16,52 -12,52 -8,22Z", TONGUE) if act == "dazed" else ""
        lips, gum = tongue + line("M-30,30 Q0,14 30,30", 4.4), 25
    else:
        lips, gum = inked(box(-31, 12, 31, 46, 14), MAW) + flat(oval(0, 38, 14, 6), TONGUE), 43
    # One tusk is broken.
    tusks = "M-28,2 Q-30,-10 -25,-19 Q-16,-10 -15,-1Z M28,2 L28,-10 L22,-7 L17,-12 L15,-1Z"
    return lips + inked(moved(tusks, y=gum), WHITE, 2.6)


def _head(act: Act, n: int) -> str:
    face = "M0,-22 C20,-40 50,-32 45,0 C52,34 32,50 0,50 C-32,50 -52,34 -45,0 C-50,-32 -20,-40 0,-22Z"
    quiff = "M-22,-40 Q-24,-56 -14,-64 L-8,-54 Q-2,-68 14,-70 L10,-56 L24,-58 Q26,-48 20,-40"
    return (
        pair(_HORN, "#ffb03a")
        + solid(_shaggy(0, 2, 62, 52, 6), WHITE, depth=6)
        + inked(quiff, WHITE, 3.8)
        + solid(face, _FACE, depth=4)
        + boss_eyes(act, n, 21, -10, 16)
        + flat(oval(0, 7, 10, 6), INK)
        + _mouth(act)
    )


def _whole(act: Act, n: int, fists: tuple[float, float], nod: float, tilt: float = 0) -> str:
    arms = "".join(_arm(side, *fists) for side in SIDES)
    head = place(_scarf(), y=nod + 52) + place(_head(act, n), y=nod, turn=tilt)
    return contoured(_trunk() + arms + head)


def _shards(n: int) -> str:
    spikes = moved("M-14,0 L-22,-30 L-4,-16 L8,-52 L14,-18 L22,-26 L16,0Z", 102, 116, 0.8, 1 + 0.45 * n)
    return pair(spikes, _ICE) + gleam(mirrored("M107,106 L109,92"), _ICE, 3)


def _dying(n: int) -> str:
    if n == 0:
        return _whole("dying", 0, (88, -116), -56) + flash(-70, 56, 28) + flash(84, 20, 24, 20)
    drift = "M-112,106 C-116,82 -90,74 -74,70 Q-78,46 -50,42 C-36,14 36,14 50,42 Q78,46 74,70 C90,74 116,82 112,106 Q0,126 -112,106Z"
    if n == 1:
        sinking = solid(drift, WHITE, depth=9) + place(_head("dying", 1), y=8, turn=14)
        return puff(-84, -30, 24, WHITE) + puff(78, -66, 18, WHITE) + contoured(sinking)
    # Only a snowdrift keeps its horns and its scarf.
    scarf = inked("M-52,80 Q0,96 52,80 L50,94 L40,96 L48,118 L26,120 L22,100 Q-14,106 -50,94Z", _SCARF)
    heap = place(pair(_HORN, "#ffb03a"), y=68) + solid(drift, WHITE, depth=9) + scarf
    return contoured(heap) + crossed(-20, 58, 15) + crossed(20, 58, 15) + puff(10, -24, 16, WHITE)


def figure(act: Act, n: int) -> str:
    ground = shadow(122, 32, 92)
    if act == "winding":
        signs = "".join(alarm(98 * side, 40, 0.8 + 0.15 * n) for side in SIDES)
        return ground + place(_whole(act, n, (88, -116), -56), x=3.2 * n - 1.6) + signs
    if act == "attacking":
        blows = "".join(flash(44 * side, 104, 19) for side in SIDES)
        return ground + _whole(act, n, (70, 88), -20) + _shards(n) + (blows if n == 0 else "")
    if act == "dazed":
        return (
            ground + place(_whole(act, n, (90, 68), -28, 10), x=1.6 * n - 0.8) + circling_stars(-114, 78, n)
        )
    if act == "dying":
        return ground + _dying(n)
    return ground + _whole(act, n, (90, 68), -56 - 1.6 * n)
