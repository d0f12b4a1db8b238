"""A temple court of sand, carved red sandstone and glazed pots."""

from art.svg import INK

from . import borders, outside
from .crumble import Crate
from .pen import GOLD, box, cel, clip, fill, inked, line, move, oval
from .terrain import TILE, Theme, block

_GLAZE = "#4fe3cf"
_CREAM = "#fff4d6"


def _sand(colour: str, ripples: list[tuple[int, int]]) -> str:
    wave = "M-22 0q11 -8 22 -2t22 -3"
    ripple = (
        line(wave, "#b9793f", 3.5, 0.22)
        + move(0, -3.5, line(wave, "#fff3c4", 3, 0.45))
        + fill(oval(10, 14, 2.5, 2) + oval(-12, -20, 2, 1.5), "#b9793f", 0.3)
    )
    return fill(TILE, colour) + "".join(move(x, y, ripple) for x, y in ripples)


def _wall() -> str:
    eye = (
        "M28 48Q62 16 100 48Q62 72 28 48zM56 62V76M70 61Q80 78 94 72Q99 68 95 64M34 30Q62 10 94 29"
    )
    steps = "M-2 117H14V105H30V117H46V105H62V117H78V105H94V117H110V105H130"
    return block(
        "#b9613f",
        "#783637",
        move(1.5, 3.5, line(eye, "#e08d58", 5)),
        line(eye, "#662b33", 5.5),
        fill(oval(64, 46, 11), "#662b33"),
        fill(oval(64, 46, 5.5), "#f2b445"),
        line(steps, "#b9613f", 4),
        radius=6,
    )


def _border() -> str:
    bricks = "".join(
        cel(box(x, y, 64, 47, 3), colour, depth=6, outline=4)
        for y, xs, colour in ((2, (0, 64), "#8f4a3c"), (49, (-32, 32, 96), "#86423a"))
        for x in xs
    )
    frieze = "".join(f"M{x} 121l16 -19l16 19z" for x in range(0, 128, 32))
    return (
        bricks
        + fill(box(0, 98, 128, 28), "#4c2538")
        + fill(frieze, "#c98a3a")
        + fill("".join(oval(x, 107, 4) for x in range(0, 129, 32)), "#2c9c9a")
    )


def _crate() -> Crate:
    belly = "M40 26C18 34 7 50 7 70C7 96 24 110 36 118Q64 126 92 118C104 110 121 96 121 70"
    belly += "C121 50 110 34 88 26z"
    mouth = oval(64, 24, 35, 18)
    band = "M0 56Q64 88 128 56V80Q64 114 0 80z"
    zigzag = "M6 66L16 82L29 75L40 91L52 80L64 94L76 80L88 91L99 75L112 82L122 66"
    pattern = (
        inked(band, _CREAM, 3),
        line(zigzag, "#f2693c", 5),
        fill("M128 50Q110 118 20 108V128H128z", INK, 0.16),
        fill(oval(66, 36, 36, 15), INK, 0.2),
        line("M19 56Q22 46 31 41", "#ffffff", 6),
    )
    art = (
        cel(belly, _GLAZE, *pattern, depth=9)
        + cel(mouth, _CREAM, depth=5)
        + inked(oval(64, 22, 22, 9), "#35506b", 3.5)
        + clip(oval(64, 22, 21, 8), fill(oval(66, 30, 18, 8), GOLD))
    )
    sherd = cel("M-24 4Q-10 -16 22 -10L16 0L22 9Q0 4 -12 14z", _GLAZE, depth=5)
    painted = cel(
        "M-20 -8L14 -13L22 6L-10 13z",
        _CREAM,
        line("M-20 2l9 -6l8 8l8 -9l12 6", "#f2693c", 4),
        depth=4,
    )
    return Crate(art, belly + mouth, _GLAZE, (sherd, painted))


def theme() -> Theme:
    floors = _sand("#f3d28b", [(48, 52), (84, 98)]), _sand("#eac57c", [(82, 50), (48, 100)])
    rim = borders.bricks(_border())
    return Theme(floors, "#6b2a45", _wall(), rim, outside.dunes(), _crate(), "#563c50")
