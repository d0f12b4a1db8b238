"""The muncher: a stout little whale that waddles on land and is mostly mouth."""

from dataclasses import replace

from art.characters.draw import (
    SIDES,
    WHITE,
    box,
    clipped,
    flat,
    gleam,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
)
from art.characters.face import THROAT, TONGUE, eye

from .parts import cheek, eyes, saddle_back, saddle_front, saddle_side
from .pose import Pose

_SKIN = "#8f8cf7"
_FAR = "#645cd0"
_BELLY = "#f3ecff"
_PLEAT = "#bdb2ee"
_CLOTH = "#ff7a33"
_IRIS = "#a24be0"
_WOOD = "#e2a558"
_BODY = "M0,-38 C34,-38 55,-22 55,6 C55,30 30,37 0,37 C-30,37 -55,30 -55,6 C-55,-22 -34,-38 0,-38Z"
_FLUKES = "M-7,6 L-6,-8 C-20,-8 -27,-18 -26,-29 Q-8,-30 0,-20 Q8,-30 26,-29 C27,-18 20,-8 6,-8 L7,6"


def _gaping(pose: Pose) -> bool:
    return pose.trick and pose.step == 0


def _chomping(pose: Pose) -> bool:
    return pose.trick and pose.step == 1


def _foot(x: int, y: int, colour: str = _SKIN) -> str:
    return solid(moved("M-12,-24 L12,-24 Q18,-4 14,0 L-14,0 Q-18,-4 -12,-24Z", x, y), colour, depth=3)


def _tooth(x: int, y: int) -> str:
    return inked(box(x - 6, y - 6, x + 6, y + 6, 4), WHITE)


def _splinters(*spots: tuple[int, int]) -> str:
    return "".join(
        place(inked(box(-8, -3, 8, 3, 1), _WOOD, 2), x=x, y=y, turn=45 * (y // 8)) for x, y in spots
    )


def _flippers(pose: Pose) -> str:
    flipper = "M48,-4 Q64,-24 74,-22 Q74,6 50,14Z" if _gaping(pose) else "M48,-4 Q70,4 70,24 Q54,26 46,16Z"
    return "".join(solid(moved(flipper, sx=side), _FAR, depth=2) for side in SIDES)


def head(pose: Pose) -> str:
    """From the front, the head is the whole animal."""
    lip = "M-56,-2 Q-44,-4 -38,0 Q0,14 38,0 Q44,-4 56,-2"
    pleats = line("M-30,14 L-30,36 M-10,24 L-10,38 M10,24 L10,38 M30,14 L30,36", 4, _PLEAT)
    body = solid(_BODY, _SKIN, flat(lip + " L56,40 L-56,40Z", _BELLY), pleats)
    if _gaping(pose):
        maw = "M0,-22 C30,-22 46,-14 46,6 C46,26 26,31 0,31 C-26,31 -46,26 -46,6 C-46,-14 -30,-22 0,-22Z"
        inside = flat(oval(0, 28, 28, 16), TONGUE) + _tooth(-15, -17) + _tooth(15, -17)
        squint = line("M-30,-27 Q-24,-35 -16,-29 M30,-27 Q24,-35 16,-29", 4)
        return body + flat(maw, THROAT) + clipped(maw, inside) + line(maw, 3.8) + squint
    face = cheek(-40, -9) + cheek(40, -9) + eyes(pose, 24, -16, _IRIS)
    return body + face + _tooth(-9, 11) + _tooth(9, 11) + clipped(_BODY, line(lip, 4))


def _front(pose: Pose) -> str:
    crumbs = _splinters((-66, -72), (68, -66), (-76, -46), (58, -88)) if _chomping(pose) else ""
    return saddle_front(_CLOTH, -92) + place(_flippers(pose), head(pose), y=-46) + crumbs


def _back(pose: Pose) -> str:
    jaw = solid(oval(0, -72, 58, 34), _SKIN, depth=4) if _gaping(pose) else ""
    crumbs = _splinters((-62, -88), (68, -80), (-74, -62), (58, -104)) if _chomping(pose) else ""
    body = place(_flippers(pose), solid(_BODY, _SKIN, gleam("M-46,-4 Q-45,-14 -39,-20", _SKIN)), y=-46)
    tail = solid(moved(_FLUKES, -4 * pose.swing, -26, 1.2, -1), _FAR, depth=3)
    return jaw + body + tail + saddle_back(_CLOTH, -66) + crumbs


def _side(pose: Pose) -> str:
    tail = place(solid(_FLUKES, _FAR, depth=3), x=-55, y=-58, turn=-22)
    if _gaping(pose):
        front = "C30,-82 52,-112 74,-100 Q88,-90 78,-78 L22,-44 L82,-26 C78,-6 40,-9 0,-9"
        maw = inked("M18,-44 L74,-82 Q62,-52 76,-24Z", THROAT) + inked(oval(50, -34, 20, 8), TONGUE)
        inside, lips, (x, y) = maw + _tooth(68, -68), "", (42, -76)
        chin = "M-60,-24 Q-10,-22 22,-44 L90,-30 L90,0 L-60,0Z"
    else:
        front = "C40,-88 76,-88 76,-48 C76,-14 44,-9 0,-9"
        gasp = inked(oval(58, -32, 8, 9), THROAT) if pose.scared else _tooth(60, -39)
        inside, lips, (x, y) = "", gasp + line("M20,-48 Q40,-36 75,-47", 4), (48, -62)
        chin = "M-60,-24 Q0,-22 22,-46 Q40,-36 80,-48 L80,0 L-60,0Z"
    shape = f"M-62,-62 C-48,-56 -44,-78 0,-80 {front} C-40,-9 -64,-28 -62,-62Z"
    body = solid(shape, _SKIN, flat(chin, _BELLY))
    flipper = solid("M8,-38 Q2,-18 -20,-18 Q-18,-36 -4,-42", _FAR, depth=2)
    face = cheek(x - 15, y + 8) + place(eye(pose.mood, 1, _IRIS), x=x, y=y)
    crumbs = _splinters((80, -84), (82, -16), (66, -100)) if _chomping(pose) else ""
    return tail + inside + body + lips + flipper + saddle_side(_CLOTH, -84) + face + crumbs


def figure(pose: Pose) -> str:
    sink, swing = (5 * pose.step, 0) if pose.trick else (-3 * abs(pose.swing), pose.swing)
    if _chomping(pose):
        pose = replace(pose, mood="grin")
    if pose.facing == "right":
        far = _foot(-14 + 8 * swing, -2, _FAR) + _foot(42 - 8 * swing, -2, _FAR)
        near = _foot(-26 - 8 * swing, -5 * (swing < 0)) + _foot(26 + 8 * swing, -5 * (swing > 0))
        return far + near + place(_side(pose), y=sink)
    # The waddle: all the weight goes over one foot, and the other comes up.
    feet = "".join(_foot(27 * side, -8 * (swing == -side), _FAR) for side in SIDES)
    return feet + place((_front if pose.facing == "down" else _back)(pose), x=6 * swing, y=sink)
