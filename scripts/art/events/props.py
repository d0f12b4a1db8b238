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
    lighter,
    line,
    move,
    oval,
    place,
    stud,
)

_WOOD = "#e0913f"
_PLANK = "#f2bd72"
_IRON = "#7682ad"
_RIVET = "#e3e9f7"


def _boards() -> str:
    seams = "M0 35H128M0 63H128M0 107H128"
    return (
        fill(box(0, 0, CELL, 92), _WOOD)
        + fill(box(0, 92, CELL, 36), darker(_WOOD, 0.4))
        + fill(box(0, 0, CELL, 14), lighter(_WOOD))
        + line(seams, darker(_WOOD, 0.55), 3)
    )


def _strap(x: float) -> str:
    """It runs over the lid and down the front."""
    top = cel(box(x - 11, 3, 22, 89, 3), _IRON, depth=3, outline=4)
    front = cel(box(x - 11, 92, 22, 33, 3), darker(_IRON, 0.35), depth=2, outline=4)
    return top + front + "".join(stud(x, y, 3.6, _RIVET) for y in (17, 49, 79, 108))


def strongbox() -> str:
    shape = box(6, 7, 116, 114, 9)
    belt = cel(box(3, 38, 122, 22, 3), _IRON, depth=3, outline=4)
    boss = cel("M64 28L85 49L64 70L43 49z", lighter(_IRON, 0.55), depth=4, outline=4)
    return (
        fill(box(3, 60, 125, 68, 14), INK, 0.3)
        + clip(shape, _boards(), line("M0 92H128", INK, 4))
        + line(shape)
        + belt
        + _strap(29)
        + _strap(99)
        + boss
        + stud(64, 49, 5, _RIVET)
    )


def key() -> str:
    # The hole is wound against the bow, which leaves it empty.
    hole = "M18 64a12 12 0 1 0 24 0a12 12 0 1 0 -24 0z"
    shaft = "M52 53H124Q132 53 132 61V98H116V86H107V98H91V75H52z"
    bow = oval(30, 64, 32) + hole
    parts = ((shaft, 7), (bow, 8), (box(58, 46, 14, 36, 6), 7))
    # Plain greys, since the usual violet shade would muddy the tint.
    drawn = (
        clip(shape, fill(shape, "#bdbdbd"), move(-depth * 0.6, -depth * 0.8, fill(shape, WHITE)))
        + line(shape, INK, 5.5)
        for shape, depth in parts
    )
    return place(65, 59, *drawn, turn=40, scale=0.95)


def sign() -> str:
    board = box(22, 36, 84, 52, 8)
    words = line("M38 55H62M71 55H90M38 69H50M59 69H80", darker(_WOOD, 0.7), 5.5)
    return (
        fill(oval(65, 110, 27, 8), INK, 0.3)
        + cel(box(55, 26, 18, 85, 5), darker(_WOOD, 0.15), fill(box(55, 86, 18, 10), INK, 0.3), depth=4)
        + place(64, 64, cel(board, _PLANK, words, depth=5), turn=-4)
    )
