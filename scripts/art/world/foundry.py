"""A works floor of tread plate, bolted steel, furnace grates and drums."""

from art.svg import INK

from .crumble import Crate
from .pen import RED, box, cel, darker, fill, inked, lighter, line, move, oval, polar, polygon, stud
from .terrain import TILE, Theme, block

_PAINT = "#ffcf33"


def _plate(colour: str, tread: bool) -> str:
    ribs = "".join(
        f"M{x - 6} {y + lean}l12 {-2 * lean}"
        for i, x in enumerate((38, 64, 90))
        for j, y in enumerate((38, 64, 90))
        for lean in [6 if (i + j) % 2 else -6]
    )
    rivets = "".join(oval(x, y, 3.5) for x in (15, 113) for y in (15, 113))
    relief = line(ribs, darker(colour, 0.1), 5) if tread else ""
    return (
        fill(TILE, darker(colour, 0.2))
        + fill(box(1.5, 1.5, 125, 125, 4), lighter(colour, 0.18))
        + fill(box(4.5, 4.5, 122, 122, 4), colour)
        + relief
        + fill(rivets, darker(colour, 0.22))
        + move(-1, -1, fill(rivets, lighter(colour, 0.22)))
    )


def _wall() -> str:
    teeth = ((24, -14), (31, -9), (31, 9), (24, 14))
    cog = polygon(polar(64, 49, r, angle + a) for angle in range(0, 360, 45) for r, a in teeth)
    return block(
        "#4b5880",
        "#2d3154",
        move(2, 3, fill(cog, INK, 0.55)),
        cel(cog, "#7686b0", depth=3, outline=2.5),
        inked(oval(64, 49, 10), "#2d3154", 3),
        *(stud(x, y, 4.5, "#a9b6d6") for x in (22, 106) for y in (21, 77)),
        *(fill(box(x, 103, 8, 14, 3), INK) for x in range(24, 100, 18)),
        radius=6,
    )


def _border() -> str:
    slots = "".join(
        inked(box(x, 24, 13, 50, 6), "#c8402b", 4) + fill(box(x + 3, 48, 7, 22, 3.5), "#f7902f")
        for x in (25, 47, 69, 91)
    )
    pipe = (
        inked(box(-8, 101, 144, 18), "#a85a3c", 4)
        + line("M-4 106H132", "#e09560", 3)
        + cel(box(55, 97, 18, 26, 3), "#c97a48", depth=4, outline=4)
    )
    return block("#3a3554", "#28223f", slots, radius=2) + pipe


def _crate() -> Crate:
    shape = "M12 32A52 26 0 0 1 116 32V98A52 24 0 0 1 12 98z"
    hoops = "M12 50A52 24 0 0 0 116 50M12 88A52 24 0 0 0 116 88"
    side = (
        fill(shape, "#ffb528"),
        fill(box(22, 0, 13, 128), "#ffe27a"),
        fill(box(92, 0, 30, 128), "#dd7f22"),
        line(hoops, "#8a421f", 4),
        move(0, -4, line(hoops, "#fff0ae", 3, 0.7)),
        inked("M64 67L86 88L64 109L42 88z", RED, 4),
        fill("M64 75Q75 87 72 94Q69 100 63 99Q53 97 56 87L60 90Q60 81 64 75z", "#fff4d6"),
    )
    art = (
        cel(shape, _PAINT, *side)
        + inked(oval(64, 32, 52, 26), "#ffec9c", 4.5)
        + fill(oval(64, 32, 42, 18), "#dd8f22")
        + fill(oval(65.5, 34.5, 40, 15.5), _PAINT)
        + inked(oval(84, 32, 9, 5.5), "#e4e9f5", 3)
    )
    sheet = cel("M-24 -6Q0 -16 24 -8L17 0L23 10Q0 2 -20 12z", _PAINT, depth=5)
    label = cel("M-20 -10L20 -12L16 11L-4 8L-16 13z", "#ffb528", fill("M0 -8l9 8l-9 8l-9 -8z", RED))
    return Crate(art, shape, _PAINT, (sheet, label))


def theme() -> Theme:
    floors = _plate("#9ea8bb", False), _plate("#949eb3", True)
    return Theme(floors, "#1f1a4a", _wall(), _border(), _crate(), "#5c3348")
