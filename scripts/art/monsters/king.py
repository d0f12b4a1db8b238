"""The king: a giant slime that leaps and lands on you."""

from art.characters.draw import (
    CREAM,
    GOLD,
    SIDES,
    WHITE,
    box,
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
    tube,
)
from art.svg import INK

from .blob import DROP, PUDDLE
from .frame import BOSS_GROUND, Act
from .parts import (
    MAW,
    TONGUE,
    crossed,
    mirrored,
    pair,
    scatter,
    shadow,
    squashed,
    teeth,
)
from .signs import alarm, boss_eyes, circling_stars

_VELVET = "#e82c42"
_SLIME: dict[Act, str] = {
    "idle": "#9b62ff",
    "winding": "#e052e8",
    "attacking": "#9b62ff",
    "dazed": "#b9a8f0",
    "dying": "#b9a8f0",
}
_DOME = "C-112,-8 -72,-70 0,-70 C72,-70 112,-8 103,70 "
_SEATED = (
    f"M-103,70 {_DOME}C122,78 120,106 96,106 C88,120 64,120 54,111 C40,124 12,122 0,114 "
    "C-12,122 -40,124 -54,111 C-64,120 -88,120 -96,106 C-120,106 -122,78 -103,70Z"
)
_LEAPING = (
    f"M-103,70 {_DOME}C100,92 88,108 76,104 C66,100 68,86 56,88 C46,92 48,120 32,120 C18,120 20,96 6,96 "
    "C-8,96 -6,126 -24,126 C-42,126 -38,90 -54,90 C-66,90 -64,110 -78,108 C-92,106 -100,90 -103,70Z"
)


def _crown() -> str:
    """Drawn about the middle of its rim."""
    points = "M-44,0 L-56,-46 L-26,-26 L0,-56 L26,-26 L56,-46 L44,0Z"
    pearls = "".join(solid(oval(x, y, 7, 7), GOLD, depth=2) for x, y in ((-56, -47), (0, -57), (56, -47)))
    spots = flat("".join(oval(x, 7 - x * x / 330, 2.4, 3.6) for x in (-36, -18, 0, 18, 36)), INK)
    return (
        solid(oval(0, -22, 40, 24), _VELVET)
        + solid(points, GOLD, gleam("M-44,-30 L-39,-14", GOLD))
        + pearls
        + solid("M0,-34 L10,-21 L0,-8 L-10,-21Z", "#2fd8e8", depth=3)
        + solid(
            "M-46,-7 Q0,3 46,-7 C56,-6 56,8 47,10 Q0,22 -47,10 C-56,8 -56,-6 -46,-7Z", WHITE, spots, depth=3
        )
    )


def _mouth(act: Act) -> str:
    if act == "winding":
        clenched = box(-54, 36, 54, 72, 16)
        bite = "M-54,54 " + " ".join(f"L{-45 + 15 * n},{46 + 16 * (n % 2)}" for n in range(7)) + " L54,54"
        return inked(clenched, WHITE, 4) + line(bite, 3.4)
    if act == "dazed":
        slack = inked("M-38,62 C-30,38 30,38 38,62 Q0,70 -38,62Z", MAW, 4) + teeth(-22, -4, 47, 11, 1)
        return slack + solid(box(-2, 54, 28, 94, 14), TONGUE, line("M13,60 L13,78", 2.6), depth=3)
    if act == "dying":
        wail = "M-48,84 C-52,20 52,20 48,84 Q0,72 -48,84Z"
        return (
            flat(wail, MAW)
            + clipped(wail, flat(oval(0, 80, 26, 15), TONGUE), teeth(-36, 36, 43, 17, 4, -8))
            + line(wail, 4)
        )
    chin = 84 if act == "idle" else 100
    grin = f"M-62,30 Q0,50 62,30 C54,{chin + 6} -54,{chin + 6} -62,30Z"
    inside = flat(oval(0, chin - 6, 28, 15), TONGUE) + teeth(-56, 56, 30, 20, 6, 10)
    return flat(grin, MAW) + clipped(grin, inside) + line(grin, 4)


def _body(act: Act, n: int) -> str:
    colour = _SLIME[act]
    dregs = "M-130,62 Q-96,92 -60,82 Q0,104 60,82 Q96,92 130,62 L130,140 L-130,140Z"
    bubbles = oval(82, 36 - 5 * n, 8, 8) + oval(70, -14 - 3 * n, 5, 5) + oval(-84, 50 - 6 * n, 6, 6)
    # What is left of earlier challengers.
    bone = flat(mirrored(oval(12, -3, 4, 4) + oval(12, 3, 4, 4)), CREAM) + line("M-11,0 L11,0", 6, CREAM)
    inside = flat(dregs, "#5a2fd0", 0.45) + flat(bubbles, WHITE, 0.35) + place(bone, x=-72, y=92, turn=24)
    inside += flat(oval(66, 96, 7, 5) + oval(82, 88, 5, 6), GOLD)
    shine = gleam("M-88,10 Q-84,-18 -66,-38", colour, 9) + gleam("M-91,28 L-91,29", colour, 8)
    body = solid(_LEAPING if act == "attacking" else _SEATED, colour, inside, shine, depth=13)
    raised = act in ("attacking", "dying")
    arm = "M80,-4 C92,-10 84,-48 106,-48 C130,-44 120,14 98,40Z"
    return (
        contoured(pair(arm, colour) + body if raised else body) + boss_eyes(act, n, 37, 0, 24) + _mouth(act)
    )


def _whole(act: Act, n: int, wide: float, tall: float, tilt: float = 0, lean: float = 0) -> str:
    """The crown is metal, so it rides on the slime and does not stretch with it."""
    height = 166 * tall
    crown = place(contoured(_crown()), x=tilt * 1.6 + lean * height / 57, y=BOSS_GROUND - height, turn=tilt)
    return squashed(_body(act, n), wide=wide, tall=tall, lean=lean, ground=BOSS_GROUND) + crown


def _dying(n: int) -> str:
    drop = solid(DROP, _SLIME["dying"], depth=2)
    if n == 0:
        return _whole("dying", 0, 0.97, 1.04, -12)
    if n == 1:
        melting = squashed(_body("dying", 1), tall=0.6, ground=BOSS_GROUND)
        return scatter(drop, -14, 100, 6, 1.7, 30) + melting + place(contoured(_crown()), y=-52, turn=28)
    puddle = solid(moved(PUDDLE, 0, 92, 2.2, 1.8), _SLIME["dying"], gleam("M-84,84 Q-70,70 -48,68", WHITE))
    remains = contoured(puddle + place(_crown(), x=26, y=62, turn=14))
    return remains + crossed(-62, 94, 12) + crossed(-32, 98, 12)


def figure(act: Act, n: int) -> str:
    ground = shadow(124, 34, 92)
    if act == "attacking":
        rush = tube(
            mirrored(f"M108,{20 + 16 * n} L108,{70 + 16 * n} M88,{88 + 8 * n} L88,{110 + 8 * n}"), 3, WHITE
        )
        return rush + place(_whole(act, n, 0.82 - 0.06 * n, 1.05 + 0.03 * n), y=-6)
    if act == "winding":
        signs = "".join(alarm(94 * side, -92, 0.9 + 0.2 * n) for side in SIDES)
        return ground + _whole(act, n, 1.03, 0.74 - 0.1 * n, lean=3 - 6 * n) + signs
    if act == "dazed":
        return (
            ground
            + _whole(act, n, 1.02, 0.82 - 0.06 * n, 22 - 6 * n, 4 - 8 * n)
            + circling_stars(-104, 78, n)
        )
    if act == "dying":
        return ground + _dying(n)
    return ground + _whole(act, n, 1.02 - 0.025 * n, 0.98 + 0.035 * n, 2 * n - 2)
