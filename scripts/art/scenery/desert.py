"""Cacti and ruins among the dunes, with a brazier and a tumbleweed."""

from art.sheet import Sprites
from art.svg import INK, tag
from art.world.outside import DUNES
from art.world.pen import box, cel, cord, fill, inked, line, move, oval, star

from .parts import flame, rocks, row, shadow

_GREEN = "#4fae6e"
_STONE = "#e4bc88"
_CARVING = "#a06a4c"


def _saguaro() -> str:
    shape = "M-16 4V-46Q-50 -44 -50 -76V-98A11 11 0 0 1 -28 -98V-78Q-28 -68 -16 -68V-134A16 17 0 0 1 16 -134"
    shape += "V-90Q28 -90 28 -100V-116A11 11 0 0 1 50 -116V-98Q50 -66 16 -68V4Q0 9 -16 4z"
    ribs = line("M-5 -134V-4M6 -130V-8M-39 -96V-72M39 -114V-94", "#2c7a58", 2.5)
    return shadow(34) + cel(shape, _GREEN, ribs, depth=5) + inked(star(8, -150, 10, 6, 6), "#f28ac0", 3)


def _palm() -> str:
    frond = cel("M0 0Q22 -28 54 6L40 2L36 9L26 1L20 8z", "#4fa050", depth=4, outline=4)
    crown = "".join(move(0, 0, frond, turn=turn) for turn in (-62, 42, -8))
    rings = line("M-18 -22h24M-14 -46h24M-12 -70h24M-10 -94h24", "#7a4a38", 3)
    return (
        shadow(38)
        + cel("M-22 4Q-6 -50 -7 -116H8Q12 -50 4 4Q-9 9 -22 4z", "#c08a54", rings, depth=4)
        + move(0, -116, crown, tag("g", crown, transform="scale(-1 1)"))
        + inked(oval(-7, -110, 7) + oval(8, -108, 7), "#7a4a38", 3.5)
    )


def _obelisk() -> str:
    glyphs = line(oval(-1, -104, 6) + "M-9 -80l5 -6l5 6l5 -6M-1 -68V-48M-8 -60H6M-9 -36H7", _CARVING, 3.5)
    tip = inked("M-30 -128H30V-170H-30z", "#f2c04a", 4)
    return (
        shadow(40)
        + cel("M-23 -14L-16 -128L0 -156L16 -128L23 -14z", _STONE, glyphs, tip)
        + cel(box(-33, -17, 66, 23, 4), "#cc9c70", depth=5)
    )


def _column() -> str:
    flutes = line("M-11 -130V-16M1 -130V-16M12 -130V-16", "#c0946c", 3) + line("M-24 -60H24", _CARVING, 3)
    return (
        shadow(48)
        + cel("M-23 -14V-126L-10 -134L-2 -116L10 -120L23 -100V-14z", _STONE, flutes)
        + cel(box(-32, -18, 64, 23, 4), "#cc9c70", depth=5)
        + cel("M26 10L28 -10L46 -14L55 0L50 11z", _STONE, depth=4, outline=4)
    )


def _prickly_pear() -> str:
    spines = line("M-6 -28l2 -3M6 -20l2 -3M-3 -12l2 -3", "#d8f0b0", 2.5)
    pad = cel(oval(0, -21, 17, 23), _GREEN, spines, depth=5)
    bud = inked(oval(0, -46, 6), "#f2708a", 3.5)
    arms = move(-10, -26, pad, bud, scale=0.85, turn=-42) + move(8, -34, pad, bud, scale=0.9, turn=28)
    return shadow(36) + arms + move(0, 4, pad, scale=1.15)


def _ribcage() -> str:
    ribs = "".join(
        cord(f"M{x} 0Q{x - 12} {-height} {x + 12} {-height}", "#f4ead0", 6)
        for x, height in ((34, 30), (12, 46), (-12, 58), (-36, 50))
    )
    return shadow(52) + ribs + fill("M-54 8Q-36 -10 -8 -3Q26 -12 54 8Q0 16 -54 8z", "#c08a54")


def _pyramid() -> str:
    halves = enumerate((52, 39, 26, 13))
    steps = (cel(box(-half, -14 - n * 18, half * 2, 20, 3), _STONE, depth=5) for n, half in halves)
    return shadow(56) + "".join(steps) + inked("M-9 6V-18H9V6z", "#54283a", 4)


def _brazier(frame: int) -> str:
    return (
        shadow(34)
        + cel("M-16 0L-11 -62H11L16 0z", "#c8a074", fill(box(-20, -42, 40, 9), "#2c8c8a"), depth=5)
        + cel(box(-26, -10, 52, 16, 4), "#b88a64", depth=4)
        + flame(0, -74, frame)
        + cel("M-33 -80H33Q28 -54 0 -54T-33 -80z", "#c98a3a", depth=5)
    )


def _tumbleweed(frame: int) -> str:
    twig = "M-3 5C-26 0 -16 -27 4 -22Q20 -17 14 -2M4 -22l7 -6"
    turns = [frame * 36 + n * 72 for n in range(5)]
    return "".join(
        move(0, 0, line(twig, colour, width), turn=turn)
        for colour, width in ((INK, 7), ("#e4bc78", 3))
        for turn in turns
    )


def sprites() -> Sprites:
    tall = _saguaro(), _palm(), _obelisk(), _column()
    low = _prickly_pear(), rocks("#c8785a"), _ribcage(), _pyramid()
    return row(DUNES, (*tall, *low), _brazier, _tumbleweed)
