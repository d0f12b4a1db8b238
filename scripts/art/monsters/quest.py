"""The quest's sheet, and the marks on its map and scoreboard."""

from art.sheet import Sprites
from art.svg import INK
from art.world.pen import (
    GOLD,
    RED,
    STEEL,
    WHITE,
    box,
    cel,
    cord,
    darker,
    fill,
    inked,
    lighter,
    line,
    move,
    oval,
    star,
)

from . import doorway, ghost, strikes

_HEART = "M64 114C30 90 10 70 10 46C10 14 52 8 64 38C76 8 118 14 118 46C118 70 98 90 64 114z"


def _medal(metal: str, ribbon: str, emblem: str) -> str:
    tails = (
        inked(f"M{64 + 38 * side} 7H{64 + 10 * side}L{64 - 14 * side} 52H{64 + 14 * side}z", colour)
        for side, colour in ((1, darker(ribbon)), (-1, ribbon))
    )
    return (
        "".join(tails)
        + cel(oval(64, 80, 41), metal)
        + line(oval(64, 80, 30), darker(metal, 0.35), 3)
        + move(1.5, 2.5, fill(emblem, darker(metal, 0.45)))
        + fill(emblem, lighter(metal, 0.7))
    )


def _lock() -> str:
    keyhole = fill(oval(64, 78, 9) + "M60 80h8l4 22h-16z", INK)
    return cord("M41 58V38A23 23 0 0 1 87 38V58", STEEL, 11, 5) + cel(box(22, 54, 84, 64, 12), GOLD) + keyhole


def _flag() -> str:
    cloth = "M38 22Q58 12 76 24Q94 36 116 28L102 50L116 72Q94 80 76 68Q58 56 38 66z"
    return (
        cel(oval(36, 111, 24, 10), "#6a739e", depth=4)
        + cel(cloth, RED, fill(star(68, 44, 14, 6.5, 5), WHITE), depth=5)
        + cord("M36 108V18", "#f3d9a0", 6)
        + inked(oval(36, 15, 9), GOLD, 4)
    )


def _footprints() -> str:
    sole = "M0 -32C17 -32 17 -8 12 8H-12C-17 -8 -17 -32 0 -32zM-11 15H11C13 36 -13 36 -11 15z"
    return move(42, 76, fill(sole, WHITE), turn=-7, scale=1.2) + move(
        86, 52, fill(sole, WHITE), turn=7, scale=1.2
    )


def sprites() -> Sprites:
    crack = line("M64 38L54 58L72 72L60 90", INK, 4)
    return {
        "exit_shut": doorway.shut(),
        "exit_open": [doorway.opened(pulse) for pulse in (0, 0.5, 1, 0.5)],
        # The emblems differ too, for those who cannot tell the metals apart.
        "medal_bronze": _medal("#d9803f", "#27b84f", oval(64, 80, 14)),
        "medal_silver": _medal(STEEL, "#2f7cf5", star(64, 80, 24, 12, 4)),
        "medal_gold": _medal(GOLD, RED, star(64, 81, 25, 11.5, 5)),
        "lock": _lock(),
        "flag": _flag(),
        "heart": cel(_HEART, "#ff3b5c", line("M25 46Q25 32 38 30", WHITE, 7), depth=9, outline=6),
        "heart_lost": cel(_HEART, "#57507a", crack, depth=9, outline=6),
        "footprint": _footprints(),
        "breath": [strikes.breath(n) for n in range(4)],
        "icicles": [strikes.icicles(n) for n in range(4)],
        "piston": [strikes.piston(n) for n in range(4)],
        "splat": [strikes.splat(n) for n in range(4)],
        "ghost": [ghost.figure(n) for n in range(2)],
    }
