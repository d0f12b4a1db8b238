"""The way out of a stage: a pointed doorway, which nothing else on the floor is shaped like."""

from art.svg import INK, mix
from art.world.pen import RED, STEEL, WHITE, box, cel, clip, cord, fill, glow, inked, line, move, oval

_FRAME = "M14 116V58Q14 22 64 9Q114 22 114 58V116z"
_OPENING = "M27 116V60Q27 33 64 22Q101 33 101 60V116z"
_ARROW = "M64 38L93 72H76V100H52V72H35z"


def _doorway(stone: str, *inside: str) -> str:
    step = cel(box(8, 108, 112, 14, 4), stone, depth=3, outline=4)
    return cel(_FRAME, stone, depth=4) + clip(_OPENING, *inside) + line(_OPENING, INK, 4) + step


def shut() -> str:
    planks = (f"M22 {left}L106 {right}" for left, right in ((52, 100), (100, 52)))
    bars = "".join(cord(plank, "#a9b3d6", 9, 3.5) for plank in planks)
    keyhole = fill(oval(64, 79, 5) + "M62 80h4l2 12h-8z", INK)
    padlock = cord("M52 70V60A12 12 0 0 1 76 60V70", STEEL, 6) + cel(box(43, 67, 42, 33, 7), RED, depth=4)
    return _doorway("#47756a", fill(_OPENING, "#10262b"), fill(_ARROW, "#1f5243")) + bars + padlock + keyhole


def opened(pulse: float) -> str:
    halo = line(_FRAME, "#2bff6a", 12 + 4 * pulse, 0.6) + line(_FRAME, "#d8ffd0", 9 + 2 * pulse)
    light = fill(_OPENING, mix("#009e3c", "#00c840", pulse))
    light += glow(oval(64, 92, 56), "#a6ff4d", (0, 0.6 + 0.3 * pulse), (1, 0))
    arrow = move(0, 2 - 8 * pulse, inked(_ARROW, WHITE, 4.5))
    return halo + _doorway(mix("#16d957", "#7dff7a", pulse), light) + arrow
