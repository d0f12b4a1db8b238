"""The title and the window icon."""

import math
from random import Random

from art.svg import INK, tag

from . import bombs
from .pen import GOLD, WHITE, clip, fill, inked, line, move, oval, place, polygon, star, twinkle

WIDTH, HEIGHT = 1280, 400

# Advance and outline of each letter, 180 high. Counters wind against their outlines.
_GLYPHS = {
    "B": (
        116,
        "M0 0H62Q110 0 110 46Q110 72 92 84Q116 96 116 128Q116 180 62 180H0z"
        "M42 36V70H54Q69 70 69 53Q69 36 54 36zM42 106V144H56Q73 144 73 125Q73 106 56 106z",
    ),
    "L": (94, "M0 0H45V134H94V180H0z"),
    "A": (126, "M32 0H94L126 180H81L77 150H49L45 180H0zM63 48L52 114H74z"),
    "S": (
        108,
        "M102 8L96 50Q76 40 60 41Q46 42 46 53Q47 62 66 70Q108 87 108 127Q108 183 48 183"
        "Q20 183 2 172L7 128Q30 141 48 140Q63 139 63 128Q62 118 42 110Q1 93 1 54Q1 -3 60 -3"
        "Q84 -3 102 8z",
    ),
    "T": (112, "M0 0H112V46H79V180H33V46H0z"),
    "M": (150, "M0 0H48L75 70L102 0H150V180H107V88L87 140H63L43 88V180H0z"),
    "Z": (108, "M3 0H108V40L54 135H108V180H0V140L54 45H3z"),
    "E": (98, "M0 0H98V44H44V69H88V110H44V136H98V180H0z"),
}
_WORD = "BLASTMAZE"
_GAP = 12
_DEPTH = 22
# Highlight, upper face, lower face and extruded side.
_HOT = ("#fffbd0", "#ffe23f", "#ffa51f", "#c2401f")
_COOL = (WHITE, "#d9f8ff", "#55c8ff", "#2a55c4")


def _letter(shape: str, tones: tuple[str, str, str, str]) -> tuple[str, str]:
    """The backing and the face, apart so that no backing covers a neighbour's face."""
    highlight, upper, lower, side = tones
    steps = [(step * 0.3, step) for step in range(_DEPTH, -1, -2)]
    backing = "".join(move(x, y, inked(shape, INK, 30)) for x, y in steps)
    flank = tag("path", d=shape, fill=side, stroke=side, stroke_width=6)
    wave = "M-20 100Q20 80 60 98T170 90V200H-20z"
    paint = move(5, 7, clip(shape, fill(shape, upper), fill(wave, lower)))
    face = "".join(move(x, y, flank) for x, y in steps) + line(shape, INK, 10)
    return backing, face + clip(shape, fill(shape, highlight), paint)


def _word() -> tuple[str, str]:
    """The white keyline that goes under everything, and the lettering."""
    span = sum(_GLYPHS[letter][0] + _GAP for letter in _WORD) - _GAP
    x = (WIDTH - span) / 2 - 4
    keylines: list[str] = []
    backings: list[str] = []
    faces: list[str] = []
    for index, letter in enumerate(_WORD):
        advance, shape = _GLYPHS[letter]
        middle = x + advance / 2
        offset = (middle - WIDTH / 2) / (span / 2)
        y = 234 + 16 * offset**2 + (-4 if index % 2 else 4)
        backing, face = _letter(shape, _HOT if index < len("BLAST") else _COOL)
        keyline = line(shape, WHITE, 42) + move(_DEPTH * 0.3, _DEPTH, line(shape, WHITE, 42))
        for layer, art in ((keylines, keyline), (backings, backing), (faces, face)):
            layer.append(move(middle, y, move(-advance / 2, -90, art), turn=offset * 4))
        x += advance + _GAP
    # Keeps the blast from showing between letters of its own colour.
    slab = fill("M90 172Q640 130 1190 172V352Q640 326 90 352z", INK)
    return "".join(keylines), slab + "".join(backings + faces)


def _burst(scale: float) -> str:
    dice = Random(4)
    points = []
    for i in range(52):
        angle = math.tau * i / 52
        reach = scale * (0.72 if i % 2 else 0.9 + 0.1 * dice.random())
        up = math.sin(angle) < 0
        points.append(
            (
                640 + 610 * reach * math.cos(angle),
                230 + (222 if up else 156) * reach * math.sin(angle),
            )
        )
    return polygon(points)


def _mascot() -> str:
    eyes = "M34 56L60 66Q59 82 46 81Q32 78 34 56zM94 56L68 66Q69 82 82 81Q96 78 94 56z"
    return (
        bombs.shell(bombs.IRON.plain)
        + bombs.fuse(bombs.IRON.plain, 1)
        + inked(eyes, WHITE, 3.5)
        + fill(oval(50, 71, 5) + oval(78, 71, 5), INK)
    )


def title() -> str:
    keyline, word = _word()
    blast = (
        line(_burst(1), WHITE, 22)
        + keyline
        + inked(_burst(1), "#f0352b", 10)
        + fill(_burst(0.88), "#ff8c1a")
        + fill(_burst(0.72), "#ffdc3a")
    )
    glints = (fill(twinkle(x, y, r), WHITE) for x, y, r in ((84, 176, 26), (1176, 168, 22)))
    return blast + place(640, 105, _mascot(), scale=1.7) + word + "".join(glints)


def window_icon() -> str:
    blast = inked(star(64, 64, 61, 47, 11), "#ff5a26", 4) + fill(star(64, 64, 54, 43, 11), GOLD)
    return blast + place(63, 60, _mascot(), scale=0.88)
