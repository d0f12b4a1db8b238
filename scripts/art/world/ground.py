"""Ground that moves what is on it. It is laid over any theme's floor, so it carries its own contrast."""

import math
from collections.abc import Callable

from art.sheet import Sprites
from art.svg import INK, mix

from .pen import (
    CELL,
    GOLD,
    STEEL,
    WHITE,
    box,
    clip,
    darker,
    fill,
    glow,
    lighter,
    line,
    move,
    oval,
    place,
    polar,
    polygon,
    star,
    twinkle,
)
from .terrain import TILE

FRAMES = 8
BELT_PERIOD = CELL // 2
RUBBER, SLAT, CHEVRON_EDGE = "#585672", "#3c3a54", "#2c2942"
_TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}


def _slant(start: float, width: float) -> str:
    """A diagonal band, repeated a cell apart so that it carries on into every neighbour."""
    return "".join(f"M{start % CELL + lap * CELL} 0h{width}l{-CELL} {CELL}h{-width}z" for lap in (-1, 0, 1))


def _ice(frame: int) -> str:
    # Deeper than the frost theme's snow and its ice crates, and far paler than any pit's water.
    sweep = CELL * frame / FRAMES
    cracks = "M14 84l17 5l9 14l19 4M40 103l-6 13M72 20l13 13l20 -2l9 12M85 33l-3 15"
    sparkles = (
        fill(twinkle(x, y, size), WHITE)
        for x, y, peak in ((32, 34, 4), (96, 76, 3), (74, 106, 7))
        for size in [(17, 11, 5, 0, 0, 0, 0, 9)[(frame - peak) % FRAMES]]
        if size
    )
    return (
        fill(TILE, "#4cc6f7", 0.9)
        + fill(_slant(20, 46) + _slant(76, 9), "#b5f5fc", 0.4)
        + move(1.5, 2, line(cracks, "#1f8fd6", 3, 0.6))
        + line(cracks, "#e9feff", 2.5, 0.85)
        + fill(_slant(sweep, 13) + _slant(sweep - 10, 4), WHITE, 0.6)
        + "".join(sparkles)
    )


def _belt(frame: int, turn: int) -> str:
    period = BELT_PERIOD
    laps = range(-period, CELL + period, period)
    slats = "".join(f"M14 {y + step}H114" for y in laps for step in range(0, period, 16))
    chevrons = "".join(f"M64 {y + 10}l33 25v19l-33 -25l-33 25v-19z" for y in laps)
    rubber = line(slats, SLAT, 3), line(chevrons, CHEVRON_EDGE, 6), fill(chevrons, GOLD)
    rails = (
        fill(box(x, 0, 14, CELL), INK)
        + fill(box(x + 3, 0, 8, CELL), STEEL)
        + fill("".join(oval(x + 7, y, 2.5) for y in range(16, CELL, 32)), darker(STEEL, 0.55))
        for x in (3, 111)
    )
    return place(
        64,
        64,
        fill(TILE, INK, 0.25),
        fill(box(10, 0, 108, CELL), RUBBER),
        move(0, -period * frame / FRAMES, *rubber),
        fill(box(17, 0, 5, CELL) + box(106, 0, 5, CELL), INK, 0.3),
        *rails,
        turn=turn,
    )


def _arrow(pulse: float, turn: int) -> str:
    shape = "M64 14L108 62H86V110H42V62H20z"
    paint = mix("#c9244f", "#ff3d55", pulse)
    arrow = line(shape, INK, 15, 0.55), line(shape, WHITE, 9), fill(shape, paint)
    # The stencilled bomb says what the arrow acts on, and stays upright whichever way it points.
    stencil = fill(oval(0, 3, 13), WHITE) + line("M3 -8L5 -13", WHITE, 8) + line("M5 -14q3 -7 9 -4", WHITE, 3)
    return place(
        64,
        64,
        place(64, 64, *arrow, turn=turn),
        move(*polar(64, 64, -4, turn), stencil),
        scale=0.9 + 0.08 * pulse,
    )


def _swirl(colour: str, arms: int, frame: int) -> str:
    """Turns by one arm over the loop, so the last frame leads into the first."""
    steps = [n / 24 for n in range(25)]
    edge = [polar(0, 0, 68 * t, -250 * t) for t in steps]
    back = [polar(0, 0, 68 * t, -250 * t + 150 / arms) for t in reversed(steps)]
    arm = fill(polygon(edge + back), colour)
    return "".join(move(0, 0, arm, turn=360 * (n + frame / FRAMES) / arms) for n in range(arms))


def _warp(shape: str, centre: float, colour: str, arms: int) -> list[str]:
    def pad(frame: int) -> str:
        pulse = math.cos(math.tau * frame / FRAMES)
        core = glow(oval(64, centre, 20 + 3 * pulse), WHITE, (0.25, 1), (1, 0))
        well = fill(TILE, mix(colour, INK, 0.82)), move(64, centre, _swirl(colour, arms, frame)), core
        return (
            line(shape, colour, 21 + 2 * pulse, 0.4)
            + clip(shape, *well)
            + line(shape, mix(colour, INK, 0.85), 14)
            + line(shape, lighter(colour, 0.45), 7)
        )

    return [pad(frame) for frame in range(FRAMES)]


def _four_ways(name: str, draw: Callable[[int], list[str]]) -> Sprites:
    return {f"{name}_{way}": draw(turn) for way, turn in _TURNS.items()}


def sprites() -> Sprites:
    return {
        "ice": [_ice(frame) for frame in range(FRAMES)],
        **_four_ways("belt", lambda turn: [_belt(frame, turn) for frame in range(FRAMES)]),
        **_four_ways("arrow", lambda turn: [_arrow(pulse, turn) for pulse in (0, 0.5, 1, 0.5)]),
        # Each pair of pads has its own outline, so nobody has to match them by colour.
        "warp_at": _warp(oval(64, 64, 49), 64, "#c558ff", 3),
        "warp_and": _warp(star(64, 64, 52, 37, 4), 64, "#ffb01f", 4),
        "warp_percent": _warp("M64 14L115 108H13z", 76, "#2ff0c0", 3),
    }
