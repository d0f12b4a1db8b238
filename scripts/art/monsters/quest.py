"""The way out of a stage, and the marks on the quest's map and scoreboard."""

from art.sheet import Sprites
from art.svg import INK, mix
from art.world.pen import (
    GOLD,
    RED,
    STEEL,
    WHITE,
    box,
    cel,
    clip,
    cord,
    darker,
    fill,
    glow,
    inked,
    lighter,
    line,
    move,
    oval,
    star,
    stud,
    twinkle,
)

_FRAME = "#9aa6cf"
# Eight sides, because a square would be taken for a wall, a crate or an item, and a circle for a warp.
_RIM = "M40 7H88L121 40V88L88 121H40L7 88V40z"
_WELL = "M46 20H82L108 46V82L82 108H46L20 82V46z"
_HEART = "M64 114C30 90 10 70 10 46C10 14 52 8 64 38C76 8 118 14 118 46C118 70 98 90 64 114z"


def _hatch(rim: str, *inside: str) -> str:
    # It casts no shadow, which would make it look like a block in the way.
    studs = "".join(stud(x, y, 3, lighter(rim)) for x in (28.5, 99.5) for y in (28.5, 99.5))
    return cel(_RIM, rim, depth=4, outline=4) + studs + clip(_WELL, *inside) + line(_WELL, INK, 4)


def _stairs(near: str, far: str, wall: str) -> str:
    """The steps narrow as they go down, away from the viewer."""
    steps = fill(_WELL, wall)
    for n in reversed(range(5)):
        step = box(20 + 6 * n, 88 - 16 * n, 88 - 12 * n, 20)
        colour = mix(near, far, n / 4)
        steps += fill(step, colour) + fill(
            box(20 + 6 * n, 100 - 16 * n, 88 - 12 * n, 8), mix(colour, wall, 0.6)
        )
    return steps


def _shut() -> str:
    bars = "".join(cord(f"M{x} 16V112", "#a9b3d6", 6, 3) for x in (34, 54, 74, 94))
    brace = cel(box(16, 56, 96, 16), "#7f88b5", depth=3, outline=4)
    keyhole = fill(oval(64, 61, 4.5) + "M62 62h4l2 11h-8z", INK)
    return _hatch(_FRAME, _stairs("#4a4470", INK, INK), bars, brace, inked(oval(64, 64, 16), RED, 4), keyhole)


def _open(pulse: float, n: int) -> str:
    stairs = _stairs(mix("#ffa51f", GOLD, pulse), WHITE, mix("#6e2f1e", "#b85a1f", pulse))
    light = glow(oval(64, 30, 26 + 20 * pulse), "#fffbd0", (0, 1), (0.4, 0.6), (1, 0))
    spots = ((30, 38), (98, 54), (40, 84), (92, 24))
    sparkles = (
        inked(twinkle(x, y, (13, 9, 0, 7)[(n + i) % 4]), WHITE, 2)
        for i, (x, y) in enumerate(spots)
        if (n + i) % 4 != 2
    )
    halo = line(_RIM, GOLD, 6 + 5 * pulse, 0.8)
    return halo + _hatch(mix(_FRAME, "#b8ffd0", 0.6 + 0.4 * pulse), stairs, light) + "".join(sparkles)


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
        "exit_shut": _shut(),
        "exit_open": [_open(pulse, n) for n, pulse in enumerate((0, 0.5, 1, 0.5))],
        # The emblems differ too, for those who cannot tell the metals apart.
        "medal_bronze": _medal("#d9803f", "#27b84f", oval(64, 80, 14)),
        "medal_silver": _medal(STEEL, "#2f7cf5", star(64, 80, 24, 12, 4)),
        "medal_gold": _medal(GOLD, RED, star(64, 81, 25, 11.5, 5)),
        "lock": _lock(),
        "flag": _flag(),
        "heart": cel(_HEART, "#ff3b5c", line("M25 46Q25 32 38 30", WHITE, 7), depth=9, outline=6),
        "heart_lost": cel(_HEART, "#57507a", crack, depth=9, outline=6),
        "footprint": _footprints(),
    }
