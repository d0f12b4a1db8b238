"""Marks for what is yet to happen: where something will land, and the editor's waves and timers."""

from art.monsters import beetle, blob, hound
from art.monsters.frame import Pose
from art.world.pen import GOLD, WHITE, box, cel, clip, cord, fill, inked, line, move, oval, place

_GLASS = "M34 20H94Q96 50 71 64Q96 78 94 108H34Q32 78 57 64Q32 50 34 20z"


def _landing(reach: float, spot: float) -> str:
    bracket = cord("M10 28V18Q10 10 18 10H28", WHITE, 9, 3)
    dart = move(64, 64 - reach, inked("M-20 -20H20L0 5z", WHITE, 3.5))
    sides = (place(64, 64, bracket, dart, turn=turn) for turn in (0, 90, 180, 270))
    return (
        fill(box(10, 10, 108, 108, 8), WHITE, 0.35) + inked(oval(64, 64, spot), WHITE, 3.5) + "".join(sides)
    )


def arrival() -> list[str]:
    """Four darts close in on a spot."""
    return [_landing(reach, spot) for reach, spot in ((39, 9), (33, 12), (27, 15), (33, 12))]


def wave() -> str:
    pose = Pose()
    return (
        move(38, 74, beetle.figure(pose), scale=0.62)
        + move(91, 74, hound.figure(pose), scale=0.62)
        + move(64, 115, blob.figure(pose), scale=0.72)
    )


def timer() -> str:
    """An hourglass, since the stopwatch already stands for a round's time."""
    sand = fill("M30 40Q64 46 98 40V64H30zM30 110V101Q52 96 64 83Q76 96 98 101V110z", GOLD)
    inside = (
        fill(_GLASS, "#cdeeff"),
        sand,
        line("M64 62V88", GOLD, 5),
        line("M44 28Q44 39 50 46", WHITE, 4.5),
    )
    caps = (cel(box(22, y, 84, 16, 7), "#c9772f", depth=4) for y in (7, 105))
    return clip(_GLASS, *inside) + line(_GLASS) + "".join(caps)
