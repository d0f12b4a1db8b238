"""Bombs. Each kind has its own silhouette as well as its own colour."""

from dataclasses import dataclass

from art.sheet import Sprites
from art.svg import INK

from .pen import (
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
    polar,
    star,
    twinkle,
)

_X, _Y, _RADIUS = 64, 71, 46


@dataclass(frozen=True)
class Colours:
    plain: str
    hot: str
    remote: str
    piercing: str


IRON = Colours("#3d4070", "#f5382c", "#27606b", "#6a35a8")


def _gloss() -> str:
    return move(44, 49, fill(oval(0, 0, 14, 8), WHITE, 0.95), turn=-42) + fill(
        oval(31, 68, 3.5), WHITE, 0.8
    )


def shell(colour: str) -> str:
    ball = oval(_X, _Y, _RADIUS)
    tones = (
        fill(ball, lighter(colour, 0.22)),
        fill(oval(_X - 3, _Y - 4, _RADIUS - 2), darker(colour, 0.4)),
        fill(oval(_X - 8, _Y - 10, 38), colour),
        fill(oval(_X - 15, _Y - 17, 23), lighter(colour, 0.14)),
    )
    return clip(ball, *tones, _gloss()) + line(ball, INK, 5.5)


def fuse(_colour: str, frame: int) -> str:
    size, turn = ((14, 0), (17, 22), (12, 40))[frame]
    cap = move(66, 29, cel(box(-14, -9, 28, 16, 4), "#b9c2dc", depth=4, outline=4.5), turn=4)
    return (
        cord("M66 24Q68 7 84 13Q92 17 102 24", "#f3d9a0", 5, 3.5)
        + cap
        + inked(star(104, 24, size, size * 0.62, 7, turn), "#ff8a1f", 3)
        + fill(star(104, 24, size * 0.75, size * 0.45, 7, turn), "#ffe74a")
        + fill(oval(104, 24, size * 0.3), WHITE)
    )


def receiver(lit: bool) -> str:
    lamp = "#ff4a3d" if lit else "#6e2a45"
    waves = "M46 74Q40 82 46 90M82 74Q88 82 82 90"
    halo = glow(oval(64, 82, 32), "#ff7a5a", (0.3, 0.9), (1, 0)) if lit else ""
    flare = fill(twinkle(64, 82, 13) + oval(64, 82, 5) + oval(88, 15, 3.5), "#fff6c9")
    return (
        cord("M76 32L87 17", STEEL, 4, 3.5)
        + move(74, 31, cel(box(-13, -6, 26, 13, 4), STEEL, depth=3, outline=4), turn=17)
        + inked(oval(88, 15, 8), lamp, 4)
        + cel(box(34, 65, 60, 35, 8), GOLD, line(waves, INK, 4), depth=4, outline=4)
        + halo
        + inked(oval(64, 82, 11), lamp, 4.5)
        + (flare if lit else fill(oval(61, 79, 3), "#b06a80"))
    )


def _spike(angle: float) -> str:
    cone = "M-12 2L0 -18L12 2z"
    steel = fill(cone, "#f2f6ff") + fill("M0 2V-18L12 2z", "#9aa5c8") + line(cone, INK, 4)
    return move(*polar(_X, _Y - 1, 38, angle), steel, turn=angle)


def spiked(body: str, neck: str) -> str:
    spikes = "".join(_spike(angle) for angle in (62, 106, 152, 208, 254, 298))
    body = move(_X * 0.12, (_Y - 12) * 0.12, body, scale=0.88)
    cone = "M58 78A9 9 0 0 1 72 69L79 92z"
    point = fill(cone, "#f2f6ff") + fill("M66 72L72 69L79 92z", "#9aa5c8") + line(cone, INK, 3.5)
    return spikes + body + point + move(0, 2, neck)


def hot_halo() -> str:
    return glow(oval(_X, 68, 56), RED, (0.8, 0.9), (1, 0))


def sprites() -> Sprites:
    heat = glow(oval(62, 76, 40), GOLD, (0, 0.9), (1, 0))
    return {
        "bomb": [shell(IRON.plain) + fuse(IRON.plain, frame) for frame in range(3)],
        "bomb_hot": hot_halo() + shell(IRON.hot) + heat + _gloss() + fuse(IRON.hot, 1),
        "bomb_remote": [shell(IRON.remote) + receiver(lit) for lit in (False, True)],
        "bomb_spiked": [spiked(shell(IRON.piercing), fuse(IRON.piercing, frame)) for frame in range(2)],
    }
