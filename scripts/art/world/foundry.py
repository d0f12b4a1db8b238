"""A works floor of tread plate, bolted steel, furnace grates and tool chests."""

from art.svg import INK

from . import borders, outside
from .crumble import Crate
from .pen import box, cel, clip, darker, fill, inked, lighter, line, move, oval, polar, polygon, stud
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


def _border() -> list[str]:
    slots = "".join(
        inked(box(x, 24, 13, 50, 6), "#c8402b", 4) + fill(box(x + 3, 48, 7, 22, 3.5), "#f7902f")
        for x in (25, 47, 69, 91)
    )
    pipe = (
        inked(box(-8, 101, 144, 18), "#a85a3c", 4)
        + line("M-4 106H132", "#e09560", 3)
        + cel(box(55, 97, 18, 26, 3), "#c97a48", depth=4, outline=4)
    )
    return borders.furnaces(block("#3a3554", "#28223f", radius=2) + pipe, slots)


def _crate() -> Crate:
    # Square, and with no warning label, so that nobody takes it for a powder barrel.
    shape = box(8, 7, 112, 114, 9)
    steel, recess = "#e4e9f5", "#e8a524"
    jaw = "M22 -6A16 16 0 0 1 50 -7H37V7H50A16 16 0 0 1 22 6"
    spanner = jaw + "H-22A13 13 0 1 1 -22 -6z"
    tool = cel(spanner, steel, depth=3, outline=4) + inked(oval(-33.5, 0, 4.5), recess, 3)
    faces = (
        fill(shape, _PAINT),
        line("M14 80V13H112", "#fff0ae", 5),
        fill(box(21, 20, 86, 60, 6), "#b8741f"),
        fill(box(24, 24, 83, 56, 5), recess),
        move(63, 51, tool, scale=0.82, turn=-24),
        fill(box(0, 90, 128, 38), "#dd8f22"),
        line("M0 101H128", "#8a421f", 3),
        line("M0 90H128", INK, 4),
        line("M52 108v5H76v-5", INK, 4),
        *(cel(box(x, 84, 15, 26, 3), steel, depth=3, outline=3.5) for x in (23, 90)),
    )
    sheet = cel("M-24 -6Q0 -16 24 -8L17 0L23 10Q0 2 -20 12z", _PAINT, depth=5)
    nut = cel(polygon(polar(0, 0, 16, angle) for angle in range(30, 390, 60)), steel, depth=4)
    return Crate(clip(shape, *faces) + line(shape), shape, _PAINT, (sheet, nut + fill(oval(0, 0, 6), INK)))


def theme() -> Theme:
    floors = _plate("#9ea8bb", False), _plate("#949eb3", True)
    return Theme(floors, "#1f1a4a", _wall(), _border(), outside.plating(), _crate(), "#5c3348")
