"""A snowfield with dark crags, a ring of firs and chunks of ice."""

from art.svg import INK

from . import borders, outside
from .crumble import Crate
from .pen import WHITE, box, cel, clip, fill, inked, line, move, oval, polar, polyline, twinkle
from .terrain import TILE, Theme, block

_ICE = "#86e9f7"
_SNOW = "#f4faff"


def _snow(colour: str, drifts: list[tuple[int, int]]) -> str:
    drift = (
        fill("M-20 0Q-8 -12 4 -5Q14 -9 22 0Q0 4 -20 0z", WHITE, 0.4)
        + line("M-17 3Q2 7 20 3", "#7f9fd8", 3, 0.25)
        + fill(oval(26, -22, 2.5) + oval(-14, -26, 2), WHITE, 0.6)
    )
    return fill(TILE, colour) + "".join(move(x, y, drift) for x, y in drifts)


def _wall() -> str:
    cap = "M0 0H128V20Q118 30 106 22Q94 16 84 23Q70 31 58 21Q46 16 38 27Q26 38 18 30Q8 28 0 36z"
    flake = "".join(
        polyline([(64, 57), polar(64, 57, 23, angle)])
        + polyline(polar(64, 57, r, angle + a) for r, a in ((20, -20), (13, 0), (20, 20)))
        for angle in range(0, 360, 60)
    )
    icicles = "M12 97l6 17l6 -17l5 10l5 -10zM80 97l5 11l5 -11l7 20l7 -20z"
    return block(
        "#5766ad",
        "#343a78",
        move(1, 2, line(flake, "#363c7c", 5)),
        line(flake, "#8fa3e0", 4),
        line("M56 98V126", "#23234f", 3),
        fill(icicles, "#a9c6f0"),
        move(0, 5, fill(cap, "#363c7c")),
        fill(cap, "#b9cdf2"),
        move(0, -5, fill(cap, _SNOW)),
    )


def _firs() -> list[str]:
    def tier(top: int, half: int) -> str:
        step = half * 2 / 3
        bough = f"M64 {top}Q{64 + half / 2} {top + 30} {64 + half} {top + 42}"
        bough += f"q{-step / 2} 12 {-step} 3q{-step / 2} 12 {-step} 0q{-step / 2} 9 {-step} -3"
        bough += f"Q{64 - half / 2} {top + 30} 64 {top}z"
        snow = move(-3, -14, fill(bough, "#dcebff"))
        return cel(bough, "#23877f", snow, outline=4)

    plinth = block("#2f3a73", "#272a5c", line("M42 98V126M86 98V126", INK, 3), radius=3)
    return borders.firs(plinth, tier(56, 54) + tier(30, 43) + tier(6, 30))


def _crate() -> Crate:
    shape = "M26 7H100L120 26V104L104 121H24L8 104V24z"
    facets = (
        fill(shape, _ICE),
        fill("M8 24L26 7H100L92 21H34L23 32V72L8 84z", "#e9feff"),
        fill("M100 7L120 26V84L105 72V33L92 21z", "#5dcdf0"),
        fill("M8 84L23 72L35 82H93L105 72L120 84L102 96H26z", "#b5f5fc"),
        fill("M8 84L26 96H102L120 84V128H8z", "#3fb2e8"),
        fill("M102 96L120 84V128H104z", "#2f8bd6"),
        fill("M8 84L26 96L24 128H8z", "#70d6f5"),
        fill("M23 62L62 21H79L23 79zM44 82L98 27L102 31L52 82z", WHITE, 0.65),
        line("M105 56L90 60L85 70L74 72M90 60L86 52", "#2f9bd9", 3),
        line("M44 114l10 -12M58 114l5 -6", "#b5f5fc", 4),
        fill(twinkle(32, 28, 16), WHITE),
    )
    sliver = cel("M-25 4L-10 -12L25 -5L10 12z", _ICE, line("M-9 2l5 -6", WHITE, 3), depth=6)
    cube = inked("M-18 -6L-2 -15L18 -8V8L2 15L-18 8z", "#4fc0ee")
    cube += fill("M-14 -6L-2 -12L14 -7L2 1z", "#e9feff") + fill(box(-13, 1, 4, 5), _ICE)
    return Crate(clip(shape, *facets) + line(shape), shape, _ICE, (sliver, cube))


def theme() -> Theme:
    floors = _snow("#cfdff5", [(48, 62), (86, 108)]), _snow("#c1d4f0", [(82, 58), (44, 104)])
    return Theme(floors, "#2f3f9a", _wall(), _firs(), outside.snow(), _crate(), "#40456b")
