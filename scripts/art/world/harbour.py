"""A bleached deck with bollards, a rim of pilings and roped cargo."""

from art.svg import INK

from . import borders, outside
from .crumble import Crate
from .pen import box, cel, clip, cord, darker, fill, lighter, line, move, oval, stud
from .terrain import TILE, Theme, block

_CANVAS = "#ffa15e"
_ROPE = "#fff0c2"


def _deck(colour: str, joints: tuple[int, int, int]) -> str:
    seam = darker(colour, 0.16)
    planks = "".join(
        fill(box(0, y, 128, 2.5) + box(x, y, 2.5, 43), seam)
        + fill(box(0, y + 2.5, 128, 2.5), lighter(colour, 0.45))
        + fill(oval(x + 10, y + 14, 1.8) + oval(x + 10, y + 32, 1.8), seam)
        + line(f"M{(x + 44) % 92} {y + 22}q14 -4 28 0", darker(colour, 0.06), 3)
        for x, y in zip(joints, (0, 43, 86))
    )
    return fill(TILE, colour) + planks


def _wall() -> str:
    iron = "#40496e"
    return block(
        "#2f8085",
        "#1f4c60",
        fill(oval(70, 68, 38, 19), INK, 0.3),
        cel(oval(64, 66, 33, 17), iron, depth=4, outline=4),
        cel("M46 36V64A18 9 0 0 0 82 64V36z", iron, outline=4),
        cord("M45 57Q64 70 83 57", "#e0c184", 6, 3),
        cel(oval(64, 32, 29, 17), "#5f6c99", line("M47 29q5 -7 16 -7", "#c3cdee", 4), outline=4),
        fill(box(0, 106, 128, 7), "#9cc5c4"),
        *(stud(x, y, 3.5, "#8fcbc4") for x in (21, 108) for y in (20, 79)),
        radius=7,
    )


def _pilings() -> str:
    def pile(x: int, y: int) -> str:
        trunk = "M-30 0V36A30 14 0 0 0 30 36V0z"
        return move(
            x,
            y,
            cel(trunk, "#62403a", line("M-30 22A30 16 0 0 0 30 22", "#c7a46c", 6), outline=4),
            cel(oval(0, 0, 30, 21), "#966748", depth=4, outline=4),
            line(oval(0, 0, 17, 11) + oval(0, 0, 6, 3.5), "#714a3b", 3),
        )

    return fill(TILE, "#1d3350") + "".join(pile(x, y) for y in (23, 76) for x in (32, 96))


def _crate() -> Crate:
    shape = "M26 8Q64 13 102 8Q120 7 119 26Q116 62 120 102Q121 121 102 120Q64 123 26 120"
    shape += "Q7 121 8 102Q12 62 9 26Q8 7 26 8z"
    ropes = "M33 10Q29 60 33 122M95 10Q99 60 95 122"
    anchor = oval(64, 29, 5) + "M64 35V76M54 44H74M47 62Q50 76 64 77Q78 76 81 62"
    twists = "".join(f"M{x - 3} {y}l6 4" for x in (31.5, 96.5) for y in range(18, 118, 12))
    wrap = (
        fill(shape, "#d9603f"),
        fill("M0 0H128V84Q116 96 96 91Q64 100 32 91Q12 96 0 84z", _CANVAS),
        line("M17 70V25Q17 16 24 16M44 17H84", "#ffd9a8", 5),
        line("M46 108H82", "#9c3d38", 3),
        line("M50 104v8M59 104v8M69 104v8M78 104v8", "#9c3d38", 3),
        line(anchor, "#a8402f", 5.5),
        move(4, 2, line(ropes, INK, 11, 0.18)),
        cord(ropes, _ROPE, 8, 3),
        line(twists, "#c99a5c", 2.5),
    )
    art = clip(shape, *wrap) + line(shape)
    rag = cel("M-24 -8Q0 -14 22 -10L17 -2L24 3L16 11Q-4 6 -20 12z", _CANVAS, depth=5)
    rope = cord("M-20 4C-10 -18 12 -10 2 2S-8 -8 20 -2", _ROPE, 6)
    return Crate(art, shape, _CANVAS, (rag, rope))


def theme() -> Theme:
    floors = _deck("#efe3cd", (30, 88, 52)), _deck("#e4d5bc", (76, 24, 96))
    rim = borders.pilings(_pilings())
    return Theme(floors, "#3c3566", _wall(), rim, outside.sea(), _crate(), "#3b4660")
