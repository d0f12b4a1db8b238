"""The chomper: a pair of jaws on two feet."""

from art.characters.draw import (
    CREAM,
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
)

from .frame import Pose
from .parts import (
    AMBER,
    MAW,
    RAGE,
    SOOT,
    TONGUE,
    eyes,
    faded,
    flash,
    glare,
    mirrored,
    pair,
    puff,
    scatter,
    shadow,
    squashed,
    teeth,
)

_HIDE = "#1fb5c4"
_DEEP = "#147a9e"
_LIP = "#ff4f6e"
_LID = "M-50,0 C-52,-46 52,-46 50,0Z"
_HORN = "M22,-29 Q36,-34 42,-45 Q52,-28 42,-16Z"
_JAW = "M-53,0 L53,0 C53,20 34,26 0,26 C-34,26 -53,20 -53,0Z"


def _gape(pose: Pose) -> float:
    """How far the jaws are apart. When alert they go from wide open to a gulp."""
    if pose.alert:
        return 56 if pose.swing > 0 else 8
    return 31 + 8 * pose.heave


def _feet(pose: Pose) -> str:
    foot = "M-13,5 C-15,-10 15,-10 13,5 L7,3 L4,7 L0,3 L-4,7 L-7,3Z"
    if pose.facing == "right":
        spots = [(-6 + side * (8 + 12 * pose.swing), 2 + 2 * side) for side in SIDES]
    else:
        spots = [(24 * side, 3 + 3 * side * pose.swing) for side in SIDES]
    return "".join(solid(moved(foot, x, y), GOLD, depth=2) for x, y in spots)


def _lip(half: float, y: float) -> str:
    return inked(box(-half, y - 4, half, y + 4, 4), _LIP)


def _front(gape: float, alert: bool = False, dead: bool = False) -> str:
    top = -28 - gape
    throat = inked(box(-46, top - 4, 46, -24, 6), MAW) + flat(oval(0, -28, 25, gape * 0.4), TONGUE)
    lid = pair(_HORN, GOLD, depth=2) + solid(
        _LID, _HIDE, gleam("M-43,-10 Q-42,-15 -37,-19", _HIDE, 3), depth=4
    )
    lid += eyes(17, -18, 10, alert=alert, dead=dead)
    return (
        throat
        + teeth(-47, 47, -30, -15, 4)
        + place(solid(_JAW, _HIDE, flat(oval(0, 24, 30, 13), CREAM), depth=4), _lip(54, 0), y=-26)
        + teeth(-47, 47, top + 3, 17, 5)
        + place(lid, _lip(52, 0), y=top)
    )


def _back(gape: float) -> str:
    top = -28 - gape * 0.7
    corners = inked(box(-47, top, 47, -24, 4), MAW) + _lip(54, -26) + _lip(53, top)
    hide = f"M-50,{top} C-52,{top - 46} 52,{top - 46} 50,{top} "
    hide += f"Q30,{top / 2 - 13} 51,-26 C52,10 -52,10 -51,-26 Q-30,{top / 2 - 13} -50,{top}Z"
    spots = flat(mirrored(oval(25, top - 14, 7, 6) + oval(29, -18, 5, 4)), _DEEP)
    spine = "M-8,5 L0,-11 L8,5 Q0,9 -8,5Z"
    spines = "".join(inked(moved(spine, y=y), GOLD) for y in (-12, top / 2 - 20, top - 27))
    return corners + place(pair(_HORN, GOLD, depth=2), y=top) + solid(hide, _HIDE, spots) + spines


def _side(gape: float, alert: bool) -> str:
    """Drawn about the hinge."""
    turn = gape * 0.75
    skull = "M-10,2 C-14,-26 10,-38 36,-38 C62,-38 85,-26 83,0Z"
    horn = solid("M2,-24 Q-2,-38 6,-52 Q12,-38 26,-34Z", GOLD, depth=2)
    upper = place(
        horn,
        teeth(22, 82, 3, 16, 4),
        solid(skull, _HIDE, flat(oval(8, -16, 6, 5), _DEEP), line("M68,-18 L72,-16"), depth=4),
        inked(box(4, -4, 85, 4, 4), _LIP),
        glare(36, -20, 10, -1, RAGE if alert else AMBER),
        turn=-turn,
    )
    jaw = solid(
        "M-10,-4 L86,0 C86,20 66,26 36,26 C6,26 -12,20 -10,-4Z",
        _HIDE,
        flat(oval(50, 25, 34, 12), CREAM),
        depth=4,
    )
    throat = inked(f"M0,0 L{66 - gape * 0.4:.0f},{-gape * 0.85:.0f} Q48,{-gape * 0.3:.0f} 66,0Z", MAW)
    tongue = inked(oval(40, -2, 22, gape * 0.2), TONGUE, 2.4)
    lower = teeth(30, 86, -3, -14, 4) + jaw + inked(box(4, -4, 88, 4, 4), _LIP)
    return place(throat, tongue, lower, upper, x=-30 + gape / 20, y=-27)


def figure(pose: Pose) -> str:
    gape = _gape(pose)
    if pose.facing == "right":
        body = _side(gape, pose.alert)
    else:
        body = _front(gape, pose.alert) if pose.facing == "down" else _back(gape)
    waddle = place(body, turn=0 if pose.alert else 3 * pose.swing, size=0.96)
    return shadow(52) + contoured(_feet(pose) + waddle)


def dying() -> list[str]:
    """It goes off from the inside, and only its dentures are left."""
    tooth = inked("M-6,6 Q-5,-3 0,-9 Q5,-3 6,6Z", WHITE, 2.8)
    gums = inked(box(-28, -26, 28, 0, 6), MAW) + teeth(-27, 27, -3, -11, 3) + teeth(-28, 28, -23, 12, 4)
    dentures = contoured(gums + _lip(31, -26) + _lip(32, 0))
    smoke = puff(-26, -70, 17, SOOT) + puff(22, -82, 20, SOOT)
    return [
        shadow(54) + contoured(_feet(Pose()) + squashed(_front(8, dead=True), wide=1.04, tall=1.35)),
        shadow(52) + contoured(_feet(Pose()) + _front(52, dead=True)) + flash(0, -56, 36),
        shadow(34) + smoke + place(dentures, y=-26, turn=-16) + scatter(tooth, -58, 52, 6, turn=30),
        faded(0.75, shadow(38), dentures, place(tooth, x=47, y=4, turn=70), puff(8, -70, 10, SOOT)),
    ]
