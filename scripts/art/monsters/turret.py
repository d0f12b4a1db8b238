"""The turret: a scowling cannon bolted to the floor."""

from art.characters.draw import (
    GOLD,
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
)
from art.svg import INK, mix

from .frame import Pose
from .parts import AMBER, RAGE, SOOT, eyes, faded, flash, glare, mirrored, pair, puff, scatter, shadow

_ARMOUR = "#e4e8f7"
_IRON = "#4d4878"
_PAINT = "#e82c42"
_HEAD = "M-39,-28 L-39,-62 L-24,-86 L24,-86 L39,-62 L39,-28 Q0,-18 -39,-28Z"


def _base() -> str:
    bands = "".join(moved("M0,-28 L10,-28 L-6,8 L-16,8Z", x) for x in range(-40, 60, 20))
    plinth = solid("M-36,-26 L36,-26 L44,-2 Q0,10 -44,-2Z", GOLD, flat(bands, INK), depth=3)
    feet = pair("M32,-18 L48,-15 L57,7 L36,7Z", _IRON, depth=2)
    return plinth + feet + flat(mirrored(oval(45, -3, 2.6, 2.6)), _ARMOUR)


def _head(pose: Pose, *markings: str) -> str:
    lamp = RAGE if pose.alert or pose.step < 2 else "#8f2440"
    beacon = inked("M-9,-85 C-10,-104 10,-104 9,-85Z", lamp) + flat(oval(-3, -93, 2, 3), WHITE)
    cap = flat("M-40,-90 L40,-90 L40,-75 L-40,-75Z", _PAINT)
    armour = mix(_ARMOUR, "#ff6a3c", 0.35 + 0.15 * pose.swing) if pose.alert else _ARMOUR
    return beacon + solid(_HEAD, armour, cap, *markings)


def _charge(pose: Pose, x: float, y: float, r: float) -> str:
    if not pose.alert:
        return ""
    r *= 1 - 0.14 * pose.swing
    rings = ((1.05, RAGE, 0.45), (0.8, "#ff8a1f", 1), (0.62, AMBER, 1), (0.3, WHITE, 1))
    ball = "".join(flat(oval(x, y, r * share, r * share), colour, alpha) for share, colour, alpha in rings)
    return (
        ball
        + line(oval(x, y, r * 0.8, r * 0.8), 3, RAGE)
        + place(flat(star(0, 0, r * 0.66, 4), WHITE), x=x, y=y, turn=22 + 23 * pose.swing)
    )


def _front(pose: Pose, dead: bool = False) -> str:
    visor = inked(box(-31, -73, 31, -51, 8), _IRON)
    barrel = solid(box(-16, -50, 16, -22, 8), _IRON, depth=3) + solid(oval(0, -27, 21, 19), GOLD, depth=3)
    bore = flat(oval(0, -26, 12.5, 11.5), INK)
    return _head(pose) + visor + eyes(15, -62, 9, alert=pose.alert, dead=dead) + barrel + bore


def _back(pose: Pose) -> str:
    barrel = solid(box(-14, -108, 14, -70, 3), _IRON, depth=3) + solid(
        box(-19, -116, 19, -102, 5), GOLD, depth=3
    )
    vent = inked(box(-22, -64, 22, -36, 5), "#ff8a1f" if pose.alert else _IRON)
    return (
        place(barrel, y=6 * pose.alert)
        + _head(pose)
        + vent
        + line("M-11,-58 L-11,-42 M0,-58 L0,-42 M11,-58 L11,-42", 4)
    )


def _side(pose: Pose) -> str:
    barrel = solid(box(10, -56, 54, -28, 3), _IRON, gleam("M28,-49 L42,-49", _IRON, 3), depth=3)
    barrel += solid(box(44, -61, 58, -23, 5), GOLD, depth=3)
    visor = inked(box(2, -73, 44, -53, 8), _IRON)
    pivot = solid(oval(-12, -46, 12, 12), GOLD, line("M-17,-46 L-7,-46"), depth=2)
    head = _head(pose, visor) + glare(19, -63, 9, -1, RAGE if pose.alert else AMBER) + pivot
    # It draws the barrel in to wind up, which leaves room in the cell for the glow.
    return place(barrel, x=-12 * pose.alert) + place(head, x=-12 - 4 * pose.alert)


def figure(pose: Pose) -> str:
    if pose.facing == "down":
        head, charge = _front(pose), _charge(pose, 0, -24, 27)
    elif pose.facing == "up":
        head, charge = _back(pose), _charge(pose, 0, -108, 22)
    else:
        head, charge = _side(pose), _charge(pose, 36, -40, 22)
    shake = pose.swing * (1.5 if pose.alert else 0)
    return shadow(60) + contoured(_base() + place(head, x=shake, y=2 + 1.5 * pose.heave)) + charge


def dying() -> list[str]:
    """It shorts out, and its head blows off on a spring."""
    head = place(_front(Pose(step=2), True), y=52)
    spring = "M0,-24 L-11,-31 L11,-38 L-11,-45 L9,-52"
    stump = line(spring, 9) + line(spring, 3.5, _ARMOUR) + _base()
    nut = inked("M-4,-7 L4,-7 L8,0 L4,7 L-4,7 L-8,0Z", _ARMOUR, 2.6) + flat(oval(0, 0, 2, 2), INK)
    sparks = flash(-40, -84, 18) + flash(42, -56, 15, 20)
    return [
        shadow(60) + contoured(_base() + place(head, y=-52, turn=-9)) + sparks,
        shadow(60) + flash(0, -44, 48) + contoured(_base() + place(head, x=4, y=-84, turn=22, size=0.8)),
        shadow(60)
        + contoured(stump)
        + puff(-18, -78, 20, SOOT)
        + puff(20, -92, 16, SOOT)
        + scatter(nut, -78, 58, 4, turn=45),
        faded(0.7, shadow(60), contoured(stump), puff(10, -90, 11, SOOT)),
    ]
