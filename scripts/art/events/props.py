"""Things that stand or lie on the floor: the strongbox, the key and the signpost."""

from art.svg import INK
from art.world.pen import (
    CELL,
    WHITE,
    box,
    cel,
    clip,
    darker,
    fill,
    inked,
    lighter,
    line,
    move,
    oval,
    place,
    stud,
)

_WOOD = "#d98a3d"
_PLANK = "#f2bd72"
_IRON = "#69739e"
_RIVET = "#e3e9f7"


def _boards() -> str:
    seams = "".join(f"M{x} 0V92" for x in (35, 93)) + "M0 107H128"
    return (
        fill(box(0, 0, CELL, 92), _WOOD)
        + fill(box(0, 92, CELL, 36), darker(_WOOD, 0.4))
        + fill(box(0, 0, CELL, 14), lighter(_WOOD))
        + line(seams, darker(_WOOD, 0.6), 2.5)
    )


def _corner(x: float, y: float, turn: float) -> str:
    bracket = inked("M-4 -4H31V12L12 31H-4z", _IRON, 4) + line("M26 10L10 26", lighter(_IRON), 2.5)
    return move(x, y, bracket, turn=turn)


def strongbox() -> str:
    shape = box(7, 6, 114, 116, 9)
    corners = _corner(7, 6, 0) + _corner(121, 6, 90) + _corner(121, 92, 180) + _corner(7, 92, 270)
    straps = cel("M53 0H75V38H128V60H75V98H53V60H0V38H53z", _IRON, depth=3, outline=4)
    # The front face covers what the top's irons leave below its edge.
    front = clip(box(0, 92, CELL, 36), _boards()) + "".join(
        cel(box(x, 92, width, 36), darker(_IRON, 0.3), depth=2, outline=4)
        for x, width in ((0, 28), (53, 22), (100, 28))
    )
    boss = cel("M64 27L86 49L64 71L42 49z", lighter(_IRON, 0.45), depth=4, outline=4) + stud(
        64, 49, 5, _RIVET
    )
    spots = [(x, y) for x in (19, 64, 109) for y in (18, 49, 80, 106) if (x, y) != (64, 49)]
    return (
        fill(box(3, 60, 125, 68, 14), INK, 0.3)
        + clip(shape, _boards(), corners, straps, front, line("M0 92H128", INK, 4))
        + line(shape)
        + boss
        + "".join(stud(x, y, 3.2, _RIVET) for x, y in spots)
    )


def key() -> str:
    # The hole is wound against the bow, which leaves it empty.
    hole = "M19 64a11 11 0 1 0 22 0a11 11 0 1 0 -22 0z"
    shaft = "M52 55H121Q128 55 128 62V96H114V85H105V96H91V73H52z"
    bow = oval(30, 64, 30) + hole
    parts = ((shaft, 4), (bow, 5), (box(57, 49, 12, 30, 5), 3))
    # Plain greys, since the usual violet shade would muddy the tint.
    drawn = (
        clip(shape, fill(shape, "#b8b8b8"), move(0, -depth, fill(shape, WHITE))) + line(shape, INK, 5.5)
        for shape, depth in parts
    )
    return place(66, 60, *drawn, turn=42, scale=0.98)


def sign() -> str:
    board = box(22, 36, 84, 52, 8)
    words = line("M38 55H62M71 55H90M38 69H50M59 69H80", darker(_WOOD, 0.7), 5.5)
    return (
        fill(oval(65, 110, 27, 8), INK, 0.3)
        + cel(box(55, 26, 18, 85, 5), darker(_WOOD, 0.15), fill(box(55, 86, 18, 10), INK, 0.3), depth=4)
        + place(64, 64, cel(board, _PLANK, words, depth=5), turn=-4)
    )
