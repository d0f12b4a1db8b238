"""Holes nobody can enter. None has an outline, which would make it look like a block."""

import math
from collections.abc import Callable

from art.sheet import Sprites
from art.svg import INK

from .pen import CELL, WHITE, box, darker, fill, glow, inked, lighter, line, move, oval, polyline, stud
from .terrain import TILE

_FRAMES = 4
_BANK = 38


def _wrapped(*body: str) -> str:
    """Whatever leaves the cell on one side comes back on the other."""
    return "".join(move(x, y, *body) for x in (-CELL, 0, CELL) for y in (-CELL, 0, CELL))


def _sway(frame: int, offset: float = 0) -> float:
    return math.sin(math.tau * (frame / _FRAMES + offset))


def _wave(y: float, height: float, crests: int, phase: float = 0) -> str:
    """Runs a little past both sides, so that its ends never show."""
    return polyline(
        (x, y + height * math.sin(math.tau * (crests * x / CELL + phase))) for x in range(-16, CELL + 17, 4)
    )


def _above(wave: str) -> str:
    return f"{wave}V0H-16z"


def _swell(colour: str, other: str, frame: int) -> str:
    bands = (line(_wave(y, 5, 1, y / 128 + frame / _FRAMES), other, 22) for y in (32, 96))
    return fill(TILE, colour) + "".join(bands)


def _pond(frame: int) -> str:
    def ripple(x: int, y: int, age: int) -> str:
        return line(oval(x, y, 8 + 6 * age, 3.5 + 2.5 * age), "#8fdfe8", 3.5, 0.9 - 0.2 * age)

    leaf = "M0 0L15 -4A16 11 0 1 0 14 6z"
    lily = move(1, 3, fill(leaf, INK, 0.35)) + fill(leaf, "#4ea24a") + line("M-10 -2q2 -4 7 -5", "#86d05e", 3)
    return (
        _swell("#155a86", "#186694", frame)
        + ripple(38, 68, frame)
        + ripple(92, 108, (frame + 2) % _FRAMES)
        + move(96, 66 + 1.5 * _sway(frame), lily)
        + move(2 * _sway(frame), 0, line("M20 112h18M60 20h22M18 30h10", "#5fb8d6", 3.5, 0.7))
    )


def _meltwater(frame: int) -> str:
    floe = "M-13 -2L-5 -8L10 -6L14 2L3 7L-9 5z"
    ice = move(0, 4, fill(floe, "#4f86c9")) + fill(floe, "#dcebff")
    floes = (
        move(x, y + 2 * _sway(frame, x / 100), line(oval(0, 4, 22, 10), "#3560a8", 3), ice, scale=size)
        for x, y, size in ((36, 72, 1.0), (96, 106, 0.7))
    )
    glints = line("M78 64h24M22 112h20M60 20h22", "#5f8fd6", 3.5, 0.8)
    return _swell("#12224f", "#172c61", frame) + "".join(floes) + move(3 * _sway(frame), 0, glints)


def _spikes(frame: int) -> str:
    def spike(x: int, y: int, shine: bool) -> str:
        return move(
            x,
            y,
            fill(oval(0, 0, 16, 6), "#170b1c"),
            fill("M-11 0L0 -36L11 0Q0 6 -11 0z", "#6b4550"),
            fill("M-11 0L0 -36V3Q-6 3 -11 0z", "#a87c6c"),
            fill("M-4 -23L0 -36L4 -23z", WHITE if shine else "#e0bd96"),
        )

    places = ((32, 88), (96, 88), (0, 120), (64, 120), (0, 46), (64, 46))
    spikes = (spike(x, y, n % _FRAMES == frame) for n, (x, y) in enumerate(places))
    return fill(TILE, "#2b1528") + _wrapped(*spikes)


def _lava(frame: int) -> str:
    # Kept to reds and oranges, since yellow and white belong to a blast.
    def bubble(x: int, y: int, age: int) -> str:
        if age == _FRAMES - 1:
            return line(oval(x, y, 14, 8), "#ffc266", 3, 0.8)
        r = 4 + 3 * age
        return fill(oval(x, y, r, r * 0.85), "#d13c1c") + fill(oval(x - r / 3, y - r / 3, r / 3), "#ffc266")

    pool = "M-34 0C-36 -16 -14 -12 -4 -19C12 -28 22 -12 32 -8C44 2 26 18 10 15C-6 12 -30 24 -34 0z"
    pools = (
        move(
            x + 2 * _sway(frame, x / 100),
            y,
            glow(oval(0, 0, 54, 38), "#f5561f", (0.4, 0.8), (1, 0)),
            fill(pool, "#f5661f"),
            move(0, 0, fill(pool, "#ff9a3c"), scale=0.5 + 0.08 * _sway(frame, x / 100)),
            turn=turn,
        )
        for x, y, turn in ((90, 68, -8), (34, 114, 172))
    )
    crust = fill("M-17 0L-9 -8L3 -6L9 -10L18 -2L11 7L-8 8z", "#571727")
    return (
        fill(TILE, "#a81c1e")
        + _wrapped(*pools)
        + move(28, 64 + 1.5 * _sway(frame), crust)
        + move(96, 20 - _sway(frame), crust, scale=0.75, turn=170)
        + bubble(90, 66, frame)
        + bubble(40, 112, (frame + 2) % _FRAMES)
    )


def _sea(frame: int) -> str:
    crest = "M-22 0q8 0 11 -8q3 8 11 8t11 -8q3 8 11 8"
    crests = (
        move(x + 4 * _sway(frame, x / 120), y, line(crest, "#a9e2f5", 4, 0.85))
        for x, y in ((34, 70), (94, 112), (90, 26))
    )
    return _swell("#14478f", "#1955a3", frame) + "".join(crests)


def _bank(face: str, shore: str, frame: int, *detail: str) -> str:
    """The face of the ground above, with the pit lapping at its foot."""
    foot = _wave(_BANK, 1.5, 2, frame / _FRAMES)
    return (
        fill(box(0, 0, CELL, _BANK + 16), INK, 0.35)
        + fill(_above(foot), face)
        + fill(box(0, _BANK - 12, CELL, 11), INK, 0.22)
        + "".join(detail)
        + line(foot, shore, 4.5)
    )


def _turf(frame: int) -> str:
    fringe = _above(_wave(9, 3, 5))
    stones = fill(oval(24, 24, 7, 4) + oval(70, 27, 5, 3) + oval(104, 22, 6, 4), "#b98a5c")
    return _bank(
        "#855436", "#8fdfe8", frame, stones, move(0, 4, fill(fringe, INK, 0.5)), fill(fringe, "#4ea24a")
    )


def _ice_shelf(frame: int) -> str:
    icicles = "M10 8l6 20l6 -20zM48 8l5 14l5 -14zM82 8l7 23l7 -23z"
    facets = fill("M28 0h14l-4 36h-12zM64 0h10l3 36h-15zM104 0h16l-3 36h-10z", "#4f86c9", 0.6)
    snow = fill(icicles + _above(_wave(9, 2.5, 3)), "#f4faff")
    return _bank("#74aee6", "#b5dcfa", frame, facets, snow)


def _sandstone(_frame: int) -> str:
    # There is nothing here to lap at the wall, so it fades into the dark instead.
    courses = ((8, "#b9613f"), (22, "#8f4a3c"), (36, "#5c2c35"))
    joints = "M0 22H128M0 36H128M32 8V22M96 8V22M0 22V36M64 22V36M128 22V36"
    return (
        "".join(fill(box(0, y - 4, CELL, 18), colour) for y, colour in reversed(courses))
        + line(joints, "#401d2e", 2.5)
        + fill(_above(_wave(7, 2, 2)), "#dba45f")
    )


def _crucible(frame: int) -> str:
    steel = "#565574"
    plates = line("M0 8V36M64 8V36M128 8V36", darker(steel, 0.6), 3)
    heat = fill(box(0, 28, CELL, 10), "#f5661f", 0.45)
    rivets = (stud(x, 18, 2.5, "#a9b6d6") for x in (12, 52, 76, 116))
    lip = inked(box(-8, -4, CELL + 16, 12), lighter(steel, 0.55), 3)
    return _bank(steel, "#ffab45", frame, plates, heat, *rivets, lip)


def _quay(frame: int) -> str:
    posts = (inked(box(x, 8, 20, 30), "#966748", 3) + line(f"M{x + 6} 16V32", "#b98a5c", 3) for x in (22, 86))
    beam = inked(box(-8, -4, CELL + 16, 18), "#c7a46c", 3)
    return _bank("#402f3d", "#d6f6ff", frame, *posts, beam)


_Painter = Callable[[int], str]
_PITS: dict[str, tuple[_Painter, _Painter]] = {
    "garden": (_pond, _turf),
    "frost": (_meltwater, _ice_shelf),
    "desert": (_spikes, _sandstone),
    "foundry": (_lava, _crucible),
    "harbour": (_sea, _quay),
}


def sprites(theme: str) -> Sprites:
    inside, bank = _PITS[theme]
    return {
        "pit": [inside(frame) for frame in range(_FRAMES)],
        "pit_edge": [inside(frame) + bank(frame) for frame in range(_FRAMES)],
    }
