"""What mounts share: the players' kind eyes, and a saddle."""

from art.characters.draw import CREAM, GOLD, SIDES, box, flat, inked, line, moved, oval, place, solid
from art.characters.face import eye

from .pose import Pose

_LEATHER = "#a85f32"
_BLUSH = "#ff9ab5"


def eyes(pose: Pose, gap: float, y: float, iris: str) -> str:
    return "".join(place(eye(pose.mood, side, iris), x=gap * side, y=y) for side in SIDES)


def cheek(x: float, y: float, colour: str = _BLUSH) -> str:
    return flat(oval(x, y, 6.5, 4.4), colour)


def saddle_front(cloth: str, y: float) -> str:
    """The seat, with its top at `y`, and the cloth that hangs to either side."""
    blanket = solid(box(-42, 7, 42, 36, 10), cloth, depth=3)
    seat = solid(box(-29, -3, 29, 24, 9), _LEATHER, depth=3)
    return place(blanket, seat, flat(oval(0, 4, 5, 3), GOLD), y=y)


def saddle_back(cloth: str, y: float) -> str:
    """The seat, centred on `y`, from behind and above."""
    hem = line("M-40,12 Q0,28 40,12", 4, CREAM)
    blanket = solid("M-30,-14 L30,-14 Q40,0 39,18 Q0,33 -39,18 Q-40,0 -30,-14Z", cloth, hem, depth=3)
    seat = solid(box(-28, -18, 28, 14, 13), _LEATHER, flat(oval(0, -3, 19, 9), "#cf8a50"), depth=3)
    return place(blanket, seat, y=y)


def saddle_side(cloth: str, y: float) -> str:
    """The dip of the seat is at `y`."""
    blanket = solid(box(-30, 6, 26, 35, 9), cloth, line("M-30,28 L26,28", 4, CREAM), depth=3)
    seat = "M-35,-10 C-26,-15 -24,0 -4,0 C16,0 18,-11 27,-8 C36,2 24,19 -2,19 C-26,19 -40,4 -35,-10Z"
    return place(blanket, solid(seat, _LEATHER, depth=3), inked(oval(-2, 18, 5, 5), GOLD), y=y)


def sweat(step: int) -> str:
    drop = "M0,-10 C11,3 6,8 0,8 C-6,8 -11,3 0,-10Z"
    spots = ((30, -116), (8, -108)) if step == 1 else ((20, -128), (-6, -118))
    return "".join(inked(moved(drop, x, y), "#9fe8ff", 2) for x, y in spots)
