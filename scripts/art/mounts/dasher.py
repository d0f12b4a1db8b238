"""The dasher: a long, low, red newt with an arrow for a head, which scurries."""

from art.characters.draw import CREAM, GOLD, SIDES, WHITE, flat, line, moved, oval, place, solid, tube
from art.characters.face import eye, mouth
from art.characters.pose import Pose as Expression
from art.svg import INK

from .parts import cheek, eyes, saddle_back, saddle_front, saddle_side
from .pose import Pose

_SKIN = "#f2484f"
_FAR = "#b82c50"
_CLOTH = "#2f7df0"
_IRIS = "#2f9df0"
_SKULL = "M0,-24 C22,-24 38,-17 38,-3 C38,12 14,28 0,28 C-14,28 -38,12 -38,-3 C-38,-17 -22,-24 0,-24Z"
_FIN = "M24,-16 Q40,-32 62,-34 Q58,-22 49,-16 L64,-14 Q54,2 32,6Z"
_SWEPT_FIN = "M20,-16 Q32,-40 54,-50 Q54,-36 48,-28 L58,-30 Q52,-6 32,4Z"


def _leg(x: int, y: int, foot_x: int, foot_y: int, colour: str = _SKIN) -> str:
    foot = solid(oval(foot_x, foot_y - 5, 11, 6), CREAM if colour == _SKIN else colour, depth=2)
    return tube(f"M{x},{y} L{foot_x},{foot_y - 7}", 9, colour) + foot


def _streaks(*paths: str) -> str:
    return line(" ".join(paths), 4, WHITE)


def _skull(pose: Pose) -> str:
    fins = "".join(solid(moved(_SWEPT_FIN if pose.trick else _FIN, sx=side), GOLD, depth=3) for side in SIDES)
    return fins + solid(_SKULL, _SKIN, flat("M-8,-26 L8,-26 L0,6Z", CREAM), depth=4)


def head(pose: Pose) -> str:
    brows = line("M-27,-17 L-10,-11 M27,-17 L10,-11", 4) if pose.trick else ""
    smile = mouth(Expression(mood="grin" if pose.trick else pose.mood), 0, 13, wide=0.9)
    return _skull(pose) + cheek(-25, 10) + cheek(25, 10) + eyes(pose, 18, -3, _IRIS) + brows + smile


def _lead(pose: Pose) -> int:
    return (1, -1)[pose.step] if pose.trick else pose.swing


def _legs(pose: Pose, y: int, lead: int) -> str:
    """A splayed pair, from the front or the back."""
    lift = 12 if pose.trick else 7
    return "".join(_leg(22 * s, y - 22, 42 * s, y - lift * (lead == s)) for s in SIDES)


def _wake(pose: Pose, top: int) -> str:
    if not pose.trick:
        return ""
    starts = ((side * 72, top + 12 * side * _lead(pose)) for side in SIDES)
    return _streaks(*(f"M{x},{y} l0,34 M{x * 1.15},{y + 22} l0,22" for x, y in starts))


def _front(pose: Pose) -> str:
    lead = _lead(pose)
    body = saddle_front(_CLOTH, -73) + _legs(pose, 0, lead)
    return _wake(pose, -84) + body + place(head(pose), x=3 * lead, y=-27 if pose.trick else -33)


def _back(pose: Pose) -> str:
    lead = _lead(pose)
    tip = lead * (8 if pose.trick else 22)
    body = solid(oval(0, -44, 32, 30), _SKIN)
    tail = f"M-14,-28 Q-12,-6 {tip},10 Q12,-6 14,-28"
    tail = solid(tail, _SKIN, flat(oval(tip, 8, 26, 14), GOLD), depth=2)
    legs = _legs(pose, -4, lead)
    skull = place(_skull(pose), x=-3 * lead, y=-78)
    return _wake(pose, -52) + legs + skull + body + tail + saddle_back(_CLOTH, -64)


def _profile(pose: Pose) -> str:
    fin = "M-6,-14 Q-18,-34 -38,-38 Q-36,-27 -30,-21 L-41,-19 Q-32,-2 -14,4Z"
    skull = "M-22,0 C-22,-24 4,-26 20,-14 Q40,-4 38,4 C32,18 -22,28 -22,0Z"
    jaw = flat("M-24,14 Q10,14 40,4 L40,30 L-24,30Z", CREAM)
    lips = flat(oval(20, 9, 5, 5), INK) if pose.scared else line("M8,7 Q18,13 36,6")
    return (
        solid(fin, GOLD, depth=3)
        + solid(skull, _SKIN, jaw, depth=3)
        + cheek(-10, 7)
        + place(eye(pose.mood, 1, _IRIS), x=4, y=-7)
        + (line("M-6,-20 L14,-13", 4) if pose.trick else "")
        + lips
    )


def _side(pose: Pose) -> str:
    if pose.trick or pose.scared:
        # A gallop: stretched out, then gathered.
        reach, lift = (26, -10) if pose.step == 1 else (-14, -2)
        feet = [(-22 - reach, lift), (34 + reach, lift), (-32 - reach, lift), (24 + reach, lift)]
    else:
        stride = 12 * pose.swing
        feet = [(-20 + stride, -3), (34 - stride, -3), (-32 - stride, 0), (22 + stride, 0)]
    hips = ((-22, _FAR), (30, _FAR), (-30, _SKIN), (22, _SKIN))
    legs = "".join(_leg(x, -30, *foot, colour) for (x, colour), foot in zip(hips, feet))
    tip = -48 + 4 * _lead(pose) if pose.trick else -68 + 7 * pose.swing
    tail = solid(f"M-34,-54 Q-62,-46 -86,{tip} Q-74,-26 -34,-25Z", _SKIN, flat(oval(-90, tip, 22, 34), GOLD))
    body = solid(oval(-2, -40, 52, 19), _SKIN, flat(oval(0, -20, 44, 8), CREAM), depth=4)
    wake = place(_streaks("M-86,-72 l34,0", "M-76,-86 l22,0"), x=6 * pose.step) if pose.trick else ""
    face = place(_profile(pose), x=50, y=-38 if pose.trick else -46 + 2 * abs(pose.swing))
    return wake + legs + tail + body + saddle_side(_CLOTH, -70) + face


def figure(pose: Pose) -> str:
    return {"down": _front, "up": _back, "right": _side}[pose.facing](pose)
