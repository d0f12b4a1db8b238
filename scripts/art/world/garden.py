"""A mown lawn with mossy stone pillars, a hedge and wooden crates."""

from art.svg import INK

from . import borders, outside
from .crumble import Crate
from .pen import box, cel, clip, darker, fill, inked, lighter, line, move, oval, star, stud
from .terrain import TILE, Theme, block

_WOOD = "#ffcf6e"


def _lawn(colour: str, tufts: list[tuple[int, int]]) -> str:
    blades = "M-9 0Q-9 -6 -12 -10Q-5 -8 -3 -3Q-3 -10 1 -15Q4 -9 4 -3Q7 -8 12 -9Q9 -5 9 0z"
    return fill(TILE, colour) + "".join(
        move(
            x, y, fill(blades, "#2c8a3c", 0.24), line("M24 -20l2 -6M31 -18l3 -4", "#d8f78c", 3, 0.3)
        )
        for x, y in tufts
    )


def _wall() -> str:
    stone = "#6a769e"
    moss = "M0 0H54Q58 14 44 16Q42 28 28 24Q26 38 14 35Q10 46 0 42z"
    return block(
        stone,
        "#42466e",
        fill(box(29, 26, 74, 52, 9), darker(stone, 0.35)),
        fill(box(26, 22, 73, 51, 9), lighter(stone, 0.4)),
        fill(box(30, 26, 69, 47, 7), lighter(stone, 0.12)),
        fill(oval(80, 58, 6, 3.5) + oval(68, 64, 3, 2) + oval(50, 40, 4, 2.5), darker(stone, 0.12)),
        line("M0 111H128M42 97V111M88 97V111M22 111V126M64 111V126M106 111V126", "#2f2a50", 3),
        move(1, 3, fill(moss, INK, 0.35)),
        fill(moss, "#4ea24a"),
        fill(oval(18, 15, 7, 4) + oval(36, 10, 5, 3), "#86d05e"),
    )


def _hedge() -> str:
    clumps = ((24, 22), (64, 18), (104, 22), (44, 46), (86, 46), (22, 70), (106, 70), (64, 74))
    leaves = "".join(
        fill(oval(x + 1, y + 5, 25, 22), "#14482f")
        + fill(oval(x, y, 24, 21), "#26793d")
        + fill(oval(x - 4, y - 5, 17, 13), "#349447")
        + line(f"M{x - 13} {y - 5}q3 -7 10 -8", "#6bc45a", 4)
        for x, y in clumps
    )
    flowers = "".join(
        fill(star(x, y, 5, 3, 5), "#ffd9ea") + fill(oval(x, y, 2), "#ffb02e")
        for x, y in ((92, 42), (28, 74))
    )
    bricks = "".join(cel(box(x, 98, 64, 28, 4), "#69719a", depth=6, outline=4) for x in (0, 64))
    return fill(TILE, "#14482f") + bricks + leaves + flowers


def _crate() -> Crate:
    shape = box(8, 7, 112, 114, 7)
    panel = box(24, 22, 80, 57)
    brace = "M24 66L87 22H104V35L41 79H24z"
    boards = (
        fill(panel, "#f8b24e"),
        line("M44 22V79M64 22V79M84 22V79", "#a85f2b", 3),
        fill("M24 22H104V28H30V79H24z", INK, 0.2),
        inked(brace, "#ffe39a", 3.5),
    )
    faces = (
        fill(shape, _WOOD),
        line("M13 88V12H116", "#ffedb5", 5),
        clip(panel, *boards),
        line(panel, INK, 3.5),
        fill(box(0, 94, 128, 34), "#de9040"),
        inked(box(24, 94, 80, 30), "#c27433", 3),
        line("M26 108H102", "#74391f", 3),
        line("M0 94H128", INK, 4),
        *(fill(oval(x, y, 2.6), "#8a4a26") for x in (17, 112) for y in (16, 86, 108)),
    )
    plank = cel("M-26 -9H22L16 -3L27 1L20 9H-26z", _WOOD, stud(-17, 0, 1.5, INK), depth=5)
    splinter = cel("M-24 -2L-16 -9H24V8H-22L-16 3z", "#e8963e", depth=5)
    return Crate(clip(shape, *faces) + line(shape), shape, _WOOD, (plank, splinter))


def theme() -> Theme:
    floors = _lawn("#74c94f", [(36, 56), (84, 108)]), _lawn("#68be49", [(80, 62), (38, 104)])
    rim = borders.hedges(_hedge())
    return Theme(floors, "#123f45", _wall(), rim, outside.meadow(), _crate(), "#4a4562")
