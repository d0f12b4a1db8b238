"""Breaks any crate's drawing into four stages of collapse."""

from dataclasses import dataclass

from art.svg import INK

from .pen import (
    Point,
    box,
    cel,
    clip,
    darker,
    fill,
    inked,
    lighter,
    line,
    move,
    oval,
    place,
    polar,
    polygon,
    polyline,
    star,
)


@dataclass(frozen=True)
class Crate:
    art: str
    silhouette: str
    colour: str
    # Two loose pieces of the material, about 50 px long, drawn around the origin.
    scraps: tuple[str, str]


_HEART = (64.0, 60.0)
_ANGLES = (8, 68, 126, 184, 242, 306)


def _crack(index: int) -> list[Point]:
    angle = _ANGLES[index % len(_ANGLES)]
    zigzag = ((0, 0), (24, 10), (40, -6), (130, 8))
    return [polar(*_HEART, radius, angle + swerve) for radius, swerve in zigzag]


def _shard(crate: Crate, index: int) -> str:
    """The wedge between two cracks, with its own middle at the origin."""
    wedge = polygon(_crack(index) + _crack(index + 1)[::-1])
    x, y = polar(*_HEART, 38, _ANGLES[index] + 30)
    return move(-x, -y, clip(wedge, crate.art), clip(crate.silhouette, line(wedge, INK, 6)))


def _cracked(crate: Crate) -> str:
    cracks = "".join(polyline(_crack(i)) for i in range(len(_ANGLES)))
    damage = line(cracks, INK, 7) + inked(star(*_HEART, 19, 9, 6, 24), "#fff6c9", 4)
    return crate.art + clip(crate.silhouette, damage, line(cracks, "#fff6c9", 2))


def _bursting(crate: Crate) -> str:
    shards = (
        move(*polar(64, 63, 40, angle + 30), _shard(crate, i), scale=0.66, turn=(9, -8)[i % 2])
        for i, angle in enumerate(_ANGLES)
    )
    flash = fill(star(64, 63, 60, 40, 12, 8), lighter(crate.colour, 0.65))
    return flash + fill(star(64, 63, 40, 16, 6, 8), "#ffffff") + "".join(shards)


def _falling(crate: Crate) -> str:
    clouds = oval(36, 66, 27) + oval(66, 46, 29) + oval(95, 66, 26) + oval(64, 88, 52, 30)
    dust = line(clouds, darker(crate.colour, 0.25), 6) + fill(clouds, lighter(crate.colour, 0.6))
    poses = ((0, 94, 50, 35), (5, 35, 52, -30), (1, 98, 88, 30), (4, 30, 90, -35), (2, 68, 96, 20))
    shards = (move(x, y, _shard(crate, i), scale=0.62, turn=turn) for i, x, y, turn in poses)
    return (
        dust
        + move(64, 24, crate.scraps[1], scale=0.65, turn=25)
        + move(62, 64, crate.scraps[0], scale=0.8, turn=-50)
        + "".join(shards)
    )


def _rubble(crate: Crate) -> str:
    heap = "M8 108Q4 86 16 76Q16 52 38 50Q52 30 74 40Q100 38 106 62Q124 76 120 108Q116 120 64 120"
    poses = ((46, 54, -24), (86, 60, 30), (32, 80, 14), (66, 78, -12), (96, 88, -28), (36, 103, 8))
    scraps = (
        move(x, y, crate.scraps[(i + i // 2) % 2], scale=0.88, turn=turn)
        for i, (x, y, turn) in enumerate((*poses, (78, 105, -6)))
    )
    return (
        fill(box(4, 84, 120, 40, 18), INK, 0.25)
        + cel(heap + "Q12 120 8 108z", darker(crate.colour, 0.2))
        + "".join(scraps)
        + move(20, 36, crate.scraps[1], scale=0.4, turn=50)
        + move(106, 30, crate.scraps[0], scale=0.4, turn=-40)
    )


def stages(crate: Crate) -> list[str]:
    return [
        _cracked(crate),
        place(64, 64, _bursting(crate), scale=0.97),
        _falling(crate),
        _rubble(crate),
    ]
