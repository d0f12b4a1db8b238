"""What a boss's attack looks like on each tile that it hits."""

from art.svg import INK, tag
from art.world.pen import (
    GOLD,
    STEEL,
    WHITE,
    box,
    cel,
    cord,
    fill,
    inked,
    line,
    move,
    oval,
    polar,
    star,
    stripes,
)

from .parts import puff

_ICE = "#5fd8ff"
_DEEP_ICE = "#2a7fe0"
_SLIME = "#9b62ff"
_DEEP_SLIME = "#5a2bc0"


def _flame(x: float, y: float, size: float, phase: int) -> str:
    """It stands on (x, y), and its tongues sway and stretch over four phases."""
    sway, rise = ((-9, 0), (0, 7), (9, 0), (0, -7))[phase % 4]
    shape = (
        f"M0 0C-26 0 -34 -22 {-27 - sway / 3} {-48 + rise}Q-22 -38 -15 -35"
        f"C-20 -54 {4 - sway} -56 {sway} {-78 - rise}C{20 + sway / 2} -62 12 -48 16 -38"
        f"Q24 -42 {25 - sway / 3} {-54 + rise}C36 -26 28 0 0 0z"
    )
    layers = (("#ff35c8", 0.76), ("#ff9fe8", 0.48), (WHITE, 0.24))
    inner = (move(0, -3, fill(shape, colour), scale=scale) for colour, scale in layers)
    return move(x, y, fill(shape, "#9526f0"), line(shape, "#3d0d7a", 3.5), *inner, scale=size)


def breath(n: int) -> str:
    # The glow fills the gaps between flames, so that a row of tiles is one fire.
    bed = fill(box(2, 34, 124, 92, 22), "#7a0cc8", 0.7)
    flames = (
        (32, 76, 0.86, 0),
        (96, 74, 0.84, 2),
        (64, 116, 1.2, 1),
        (24, 124, 0.68, 3),
        (104, 124, 0.68, 0),
    )
    return bed + "".join(_flame(x, y, size, n + phase) for x, y, size, phase in flames)


def _icicle(x: float, tip: float, size: float) -> str:
    shape = "M0 0L-17 -66L-9 -78L3 -73L11 -79L17 -66z"
    facets = fill("M0 0L5 -74L11 -79L17 -66z", _DEEP_ICE) + line("M-9 -64L-3 -30", WHITE, 4)
    return move(x, tip, fill(shape, _ICE), facets, line(shape, INK, 4), scale=size)


def _burst(piece: str, radius: float, count: int, size: float, y: float = 72) -> str:
    turns = (360 * (n + 0.5) / count for n in range(count))
    return "".join(move(*polar(64, y, radius, turn), piece, scale=size, turn=turn) for turn in turns)


def icicles(n: int) -> str:
    shard = inked("M0 -16L9 2L0 12L-8 0z", _ICE, 3.5) + fill("M0 -11L0 7L-5 0z", WHITE)
    if n == 0:
        mark = fill(oval(64, 106, 44, 13), INK, 0.3)
        return mark + _icicle(26, 62, 0.7) + _icicle(102, 70, 0.75) + _icicle(64, 86, 1.05)
    if n == 1:
        crash = move(64, 100, tag("g", inked(star(0, 0, 60, 34, 10), WHITE, 5), transform="scale(1 .42)"))
        return crash + _icicle(28, 100, 0.95) + _icicle(100, 102, 1) + _icicle(64, 114, 1.35)
    if n == 2:
        stumps = cel("M34 100L38 66L52 82L64 50L76 82L92 68L94 100Q64 112 34 100z", _ICE, outline=4)
        return fill(star(64, 70, 56, 30, 8), WHITE) + stumps + _burst(shard, 46, 8, 1.05, 64)
    return fill(oval(64, 94, 38, 14), WHITE, 0.7) + _burst(shard, 50, 6, 0.65, 68)


def _stamp(y: float) -> str:
    """Its face is at `y`."""
    rod = cel(box(50, 4, 28, y - 40, 4), STEEL, depth=5, outline=4)
    band = stripes(box(14, y - 20, 100, 20), GOLD, INK) + line(f"M14 {y - 20}H114", INK, 3)
    collar = inked(box(38, y - 58, 52, 14, 4), "#f07f35", 4)
    return rod + collar + cel(box(16, y - 48, 96, 48, 6), "#5d6699", band, depth=5)


def piston(n: int) -> str:
    dent = fill(box(16, 84, 96, 36, 12), INK, 0.35)
    if n == 0:
        return dent + cord("M24 5V12M104 5V12", WHITE, 3, 2) + _stamp(70)
    if n == 1:
        sparks = (inked(star(x, 106, 17, 7, 6), GOLD, 3) + fill(oval(x, 106, 5), WHITE) for x in (19, 109))
        return fill(star(64, 62, 58, 42, 12), "#ffb52e") + _stamp(116) + "".join(sparks)
    if n == 2:
        sparks = (inked(star(x, y, 11, 4.5, 4), GOLD, 2.5) for x, y in ((14, 36), (114, 30), (64, 113)))
        return dent + _stamp(98) + puff(24, 102, 18, WHITE) + puff(104, 102, 18, WHITE) + "".join(sparks)
    steam = puff(24, 70, 16, WHITE) + puff(104, 64, 16, WHITE) + puff(62, 40, 12, WHITE)
    return tag("g", dent, steam, opacity=0.75)


def _puddle(radius: float, reach: float) -> str:
    """Seven lobes, which stick out by `reach`."""
    lengths = (1, 0.35, 0.9, 0.55, 1, 0.25, 0.75)
    step = 360 / len(lengths)
    shape = "M{:.1f} {:.1f}".format(*polar(64, 66, radius, 0))
    for n, length in enumerate(lengths):
        out = radius + reach * length
        lobe = [(radius, 0.45), (out, 0.5 - length / 2.2), (out, 0.5)]
        lobe += [(out, 0.5 + length / 2.2), (radius, 0.55), (radius, 1)]
        shape += "C" + " ".join("{:.1f} {:.1f}".format(*polar(64, 66, r, (n + at) * step)) for r, at in lobe)
    return shape + "z"


def splat(n: int) -> str:
    radius, reach = ((19, 18), (29, 29), (25, 22), (16, 12))[n]
    bubbles = fill(oval(74, 72, radius / 5) + oval(58, 80, radius / 8), _DEEP_SLIME)
    shine = fill(oval(64 - radius / 4, 66 - radius / 4, radius / 5, radius / 7), WHITE)
    pool = cel(_puddle(radius, reach), _SLIME, bubbles, shine, depth=5, outline=4)
    if n == 0:
        return cord(oval(64, 66, 44), "#e6d8ff", 5, 2.5) + pool
    drop = inked("M0 10C-12 -2 -7 -9 0 -9C7 -9 12 -2 0 10z", _SLIME, 3.5)
    drops = "".join(
        move(*polar(64, 66, 43 + 3 * n, turn), drop, scale=size - 0.15 * n, turn=turn)
        for turn, size in ((66, 1.2), (168, 0.9), (280, 1.3), (352, 0.8))
    )
    return tag("g", pool, drops, opacity=0.7 if n == 3 else 1)
