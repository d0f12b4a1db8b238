"""The hound: on all fours, unlike any player, with its nose down until it has a scent."""

from collections.abc import Callable

from art.characters.draw import (
    CREAM,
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
    tube,
)
from art.svg import INK

from .frame import Facing, Pose
from .parts import AMBER, MAW, RAGE, TONGUE, crossed, eyes, faded, glare, pair, puff, scatter, shadow, teeth

_FUR = "#c07a45"
_DARK = "#74402f"
_TAN = "#ffe0b0"
_COLLAR = "#e82c42"
_SPIKE = inked("M-5,3 L0,-9 L5,3Z", STEEL, 2.6)
_SKULL = "M0,-27 C22,-27 31,-14 31,2 C33,20 16,25 0,25 C-16,25 -33,20 -31,2 C-31,-14 -22,-27 0,-27Z"


def _leg(x: float, y: float, foot_x: float, foot_y: float, colour: str = _FUR) -> str:
    paw = solid(oval(foot_x, foot_y, 10, 6.5), _TAN if colour == _FUR else colour, depth=2)
    return tube(f"M{x},{y} L{foot_x},{foot_y - 2}", 11, colour) + paw


def _tail(x: float, y: float, turn: float) -> str:
    return place(
        solid(
            "M-6,2 C-14,-10 -8,-24 4,-31 C1,-20 8,-10 6,2Z", _DARK, flat(oval(0, -30, 14, 11), _TAN), depth=2
        ),
        x=x,
        y=y,
        turn=turn,
    )


def _ears(pose: Pose) -> str:
    if pose.alert:
        return pair(moved("M12,-22 Q30,-44 50,-42 Q46,-20 28,-6Z", y=2 * pose.swing), _DARK)
    return pair(moved("M16,-26 C38,-34 52,-6 48,14 C44,26 30,18 29,4 Q28,-14 16,-26Z", y=pose.heave), _DARK)


def _collar(y: float) -> str:
    """The arch of it that shows over the neck."""
    spikes = (
        place(_SPIKE, x=x, y=y + dy, turn=x * 2, size=1.2) for x, dy in ((-22, -27), (0, -36), (22, -27))
    )
    return "".join(spikes) + solid(oval(0, y - 4, 28, 30), _COLLAR, depth=3)


def _face(pose: Pose, dead: bool = False) -> str:
    drop = 40 if pose.alert or dead else 28
    jaw = inked(f"M-17,14 C-19,{drop + 3} 19,{drop + 3} 17,14Z", MAW)
    if pose.alert or dead:
        jaw += inked(box(-7, 25, 7, 41 + pose.swing * 2, 7), TONGUE, 2.6)
    jowls = "M0,3 C14,0 24,10 22,19 C20,26 6,25 0,19 C-6,25 -20,26 -22,19 C-24,10 -14,0 0,3Z"
    nose = flat(oval(pose.heave, 8, 9, 6), INK) + flat(oval(pose.heave - 3, 6, 3, 1.5), WHITE)
    return (
        solid(_SKULL, _FUR, flat("M-4,-28 L4,-28 L7,6 L-7,6Z", _TAN), depth=4)
        + _ears(pose)
        + eyes(15, -6, 10, alert=pose.alert, dead=dead)
        + jaw
        + teeth(-18, -8, 21, 12, 1)
        + teeth(8, 18, 21, 12, 1)
        + solid(jowls, _TAN, depth=2)
        + nose
    )


def _front(pose: Pose, dead: bool = False) -> str:
    lift = pose.swing * (7 if pose.alert else 4)
    hind = "".join(_leg(24 * side, -44, 33 * side, -18 + lift * side, _DARK) for side in SIDES)
    fore = "".join(_leg(20 * side, -30, 25 * side, 1 - lift * side) for side in SIDES)
    rump = _tail(0, -84, 22 * pose.swing) + solid(oval(0, -60, 28, 31), _FUR)
    y = -54 - pose.swing * 2 if pose.alert or dead else -36 + 2 * pose.heave
    return (
        hind
        + rump
        + fore
        + place(
            _collar(12 if pose.alert else -2),
            _face(pose, dead),
            y=y,
            turn=0 if pose.alert else 7 * pose.swing,
        )
    )


def _back(pose: Pose) -> str:
    lift = pose.swing * (7 if pose.alert else 4)
    fore = "".join(_leg(22 * side, -50, 32 * side, -24 + lift * side, _DARK) for side in SIDES)
    hind = "".join(_leg(17 * side, -24, 21 * side, 2 - lift * side) for side in SIDES)
    skull = solid(_SKULL, _FUR, gleam("M-17,-15 Q-12,-20 -5,-21", _FUR, 3), depth=4)
    head = place(skull, _ears(pose), y=-76 if pose.alert else -70 + 2 * pose.heave, turn=-6 * pose.swing)
    body = solid(oval(0, -29, 29, 24), _FUR, flat(oval(0, -12, 15, 12), _TAN))
    return fore + head + _collar(-31) + hind + body + _tail(0, -20, 35 * pose.swing + 8 * pose.heave)


def _profile(pose: Pose, dead: bool) -> str:
    chin = solid("M0,6 L30,8 Q32,19 20,20 L0,20Z", _TAN, depth=2) + teeth(19, 29, 9, -9, 1)
    gape = inked("M0,0 L28,6 L22,24 L0,16Z", MAW) + place(chin, turn=26) if pose.alert else place(chin, y=2)
    snout = solid("M6,-7 L30,-6 Q38,0 34,9 Q22,17 6,14Z", _TAN, depth=2) + inked(oval(32, -4, 6, 5), INK)
    ear = solid("M-7,-2 C-20,14 -14,36 -3,35 C10,32 10,10 6,-3Z", _DARK, depth=3)
    eye = crossed(7, -8, 9) if dead else glare(8, -9, 9.5, -1, RAGE if pose.alert else AMBER)
    return (
        place(scatter(_SPIKE, 0, 27, 6), solid(oval(0, 0, 23, 25), _COLLAR, depth=3), x=-9, y=3)
        + gape
        + solid(oval(0, -2, 22, 22), _FUR, depth=4)
        + teeth(14, 24, 12, 10, 1)
        + snout
        + eye
        + place(ear, x=-10, y=-19, turn=100 + 9 * pose.swing if pose.alert else -6 + 6 * pose.swing)
    )


def _side(pose: Pose, dead: bool = False) -> str:
    if pose.alert:
        # A gallop: stretched out, then gathered.
        spread, rise = (17, -9) if pose.swing > 0 else (-9, -1)
        feet = [
            (-24 - spread, rise - 3),
            (14 + spread, rise - 3),
            (-32 - spread, rise),
            (6 + spread, rise + 2),
        ]
    else:
        stride, up = 9 * pose.swing, 4 * pose.heave
        feet = [
            (-26 + stride, -2),
            (10 - stride, -2),
            (-32 - stride, 3 - max(up, 0)),
            (4 + stride, 3 + min(up, 0)),
        ]
    hips = ((-26, _DARK), (8, _DARK), (-30, _FUR), (2, _FUR))
    legs = "".join(_leg(x, -32, *foot, colour) for (x, colour), foot in zip(hips, feet))
    torso = "M-44,-48 C-40,-64 -14,-60 4,-66 C26,-64 26,-28 10,-21 "
    torso += "C-4,-16 -14,-26 -26,-22 C-42,-20 -48,-36 -44,-48Z"
    body = solid(torso, _FUR, flat(oval(-18, -62, 24, 15), _DARK))
    head = _profile(pose, dead)
    if pose.alert:
        return legs + place(_tail(-36, -52, -42), body, place(head, x=19, y=-56), y=-3 - 3 * pose.swing)
    nose_down = place(head, x=20, y=-40 + 2 * pose.heave, turn=26 + 5 * pose.heave)
    return legs + _tail(-37, -54, -10 + 12 * pose.swing) + body + nose_down


def figure(pose: Pose) -> str:
    views: dict[Facing, Callable[[Pose], str]] = {"down": _front, "up": _back, "right": _side}
    return shadow(50, 15, 0) + contoured(views[pose.facing](pose))


def dying() -> list[str]:
    """It yelps, goes flat, and vanishes, all but its collar and a bone."""
    paws = "".join(_leg(20 * side, -12, 47 * side, y) for side in SIDES for y in (-22, 2))
    flat_out = paws + solid(oval(0, -24, 34, 20), _FUR) + place(_face(Pose(), True), y=-22, turn=10)
    band = oval(0, -2, 24, 10)
    collar = "".join(place(_SPIKE, x=x, y=y, turn=x * 2) for x, y in ((-25, -10), (0, -16), (25, -10)))
    collar += tube(band, 6, _COLLAR)
    knuckles = "".join(oval(x, y, 6, 6) for x in (-16, 16) for y in (-4, 4)) + box(-16, -4, 16, 4, 0)
    bone = line(knuckles, 7) + flat(knuckles, CREAM)
    return [
        shadow(40) + place(contoured(_front(Pose(step=1), True)), x=4, y=-16, turn=-8),
        shadow(56) + contoured(flat_out),
        collar + puff(-24, -34, 23) + puff(24, -38, 24) + puff(0, -60, 26) + place(bone, y=-104, turn=35),
        faded(0.75, collar, place(bone, x=18, y=-2, turn=-20), puff(-18, -56, 10), puff(16, -76, 7)),
    ]
