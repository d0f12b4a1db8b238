"""The powder barrel: the only red thing that stands on the board, whatever the theme."""

from art.sheet import Sprites
from art.svg import INK, mix

from .crumble import Crate, stages
from .pen import (
    GOLD,
    WHITE,
    box,
    cel,
    clip,
    cord,
    fill,
    glow,
    inked,
    line,
    move,
    oval,
    place,
    polar,
    star,
)

_PAINT = "#e82c32"
_IRON = "#45406e"
_BODY = "M22 28A42 17 0 0 1 106 28Q128 68 106 107A42 15 0 0 1 22 107Q0 68 22 28z"
_STAVE = cel("M-25 -4Q0 -14 24 -6L18 0L25 7Q0 0 -22 10z", _PAINT, depth=5)
_HOOP = cord("M-20 6Q0 -12 20 6", "#8d8bb5", 6, 3.5)


def _keg(heat: float, wick: float) -> str:
    hoops = "M10 36Q64 66 118 36M10 97Q64 125 118 97"
    letters = "M26 63H44M35 64V86M55 89V66L73 89V66M84 63H102M93 64V86"
    side = (
        fill(_BODY, mix(_PAINT, "#ff5a3c", heat)),
        line("M33 30Q15 68 33 116", "#ff8a70", 8),
        fill("M92 20Q110 68 88 128H128V20z", "#b81f36"),
        line("M46 40Q38 80 46 124M64 40V124M82 40Q90 80 82 124", "#9c1838", 2.5),
        line(hoops, _IRON, 6),
        move(0, -1, line(hoops, "#a9a6d0", 2)),
        move(0, 2.5, cord(letters, mix(GOLD, WHITE, heat), 7, 3.5)),
    )
    return (
        clip(_BODY, *side)
        + line(_BODY)
        + inked(oval(64, 28, 42, 17), "#ff7a66", 4.5)
        + fill(oval(64, 28, 33, 11), "#9c1838")
        + fill(oval(65, 30, 31, 9), _PAINT)
        + fill(oval(64, 29, 11, 5), INK)
        + cord(f"M64 28Q62 10 {80 + wick} {12 + wick / 2}", "#f3d9a0", 5, 3.5)
    )


def _debris(reach: float, size: float, spin: float) -> str:
    return "".join(
        move(*polar(64, 64, reach, angle), _HOOP if n % 3 == 2 else _STAVE, scale=size, turn=angle + spin * n)
        for n, angle in enumerate(range(20, 380, 60))
    )


def _cloud(reach: float, r: float) -> str:
    return oval(64, 64, reach) + "".join(oval(*polar(64, 64, reach, a), r) for a in range(0, 360, 45))


def _burst() -> list[str]:
    cracked, shattered, *_ = stages(Crate(_keg(1, 0), _BODY, "#ff8a1f", (_STAVE, _HOOP)))
    fireball = (
        line(_cloud(38, 20), INK, 8)
        + fill(_cloud(38, 20), "#ff4a26")
        + fill(_cloud(28, 17), "#ff8a1f")
        + fill(_cloud(17, 14), GOLD)
        + fill(star(64, 64, 24, 12, 8), WHITE)
    )
    puffs = ((40, 74, 22), (86, 72, 23), (62, 44, 25), (64, 86, 20))
    smoke = "".join(cel(oval(*puff), "#77708f", outline=4) for puff in puffs)
    embers = "".join(fill(star(x, y, 7, 3, 4), GOLD) for x, y in ((46, 66), (84, 58), (68, 90)))
    return [
        cracked + glow(oval(64, 62, 50), GOLD, (0, 0.8), (1, 0)),
        inked(star(64, 64, 60, 44, 10), "#ff8a1f", 4) + shattered,
        fireball + _debris(44, 0.62, 35),
        place(64, 60, smoke, embers, scale=0.85) + _debris(50, 0.45, 70),
    ]


def sprites() -> Sprites:
    # The wick is unlit: a spark would say that the barrel is already counting down.
    contact = fill(box(12, 88, 110, 39, 19), INK, 0.3)
    idle = [contact + _keg(heat, wick) for heat, wick in ((0, 0), (0.5, 3), (1, 0), (0.5, -3))]
    return {"barrel": idle, "barrel_burst": _burst()}
