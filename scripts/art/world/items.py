"""Pick-ups: one bold silhouette each, on a badge of its own colour."""

from art.sheet import Sprites
from art.svg import INK

from . import bombs, icons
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
    inked,
    lighter,
    line,
    oval,
    place,
    star,
    twinkle,
)


def _badge(colour: str, icon: str, rim: str = WHITE) -> str:
    # No terrain has a white rim, so it says "pick me up" on every theme.
    outer, face = box(12, 11, 104, 106, 26), box(20, 19, 88, 86, 19)
    rays = fill(star(64, 62, 90, 26, 8, 22), lighter(colour, 0.22))
    return (
        fill(outer, darker(rim, 0.3))
        + fill(box(12, 11, 104, 99, 26), rim)
        + clip(face, fill(face, colour), rays)
        + line(outer)
        + icon
    )


def _flame() -> str:
    outer = "M66 18Q70 36 82 44Q88 40 88 32Q102 52 99 72Q95 103 64 103Q32 103 29 73Q28 56 40 42"
    outer += "Q42 52 48 54Q46 32 66 18z"
    inner = "M65 48Q70 64 78 68L83 62Q92 96 64 98Q38 96 45 70L53 76Q52 58 65 48z"
    return inked(outer, "#ff4a26") + fill(inner, GOLD) + fill(oval(64, 87, 9, 10), WHITE)


def _bolt() -> str:
    return cel("M62 19H92L75 50H98L46 107L57 70H31z", "#ffe83d", depth=5)


def _boot() -> str:
    upper = "M34 28H68V56Q74 62 86 63Q102 66 102 88H32z"
    return place(
        63,
        62,
        cel(
            upper, "#ffb347", fill(oval(98, 82, 20), "#fff4d6"), line("M58 48h9M60 59l9 -3", INK, 4)
        ),
        inked(box(29, 22, 44, 14, 5), WHITE),
        inked("M30 87H104V99H62L58 95H52V100H30z", "#6b3a35"),
        turn=-14,
    )


def _glove() -> str:
    fist = "M44 82Q30 62 35 42Q40 21 67 22Q97 23 97 52Q97 70 86 82z"
    thumb = "M52 60Q42 44 30 51Q20 60 30 73Q36 81 46 82"
    return place(
        65,
        62,
        cel(box(43, 79, 44, 22, 5), WHITE, depth=5),
        cel(fist, RED, line("M48 40Q52 32 63 32", WHITE, 5)),
        inked(thumb, "#ff5d52"),
        turn=28,
    )


def _pierce() -> str:
    return (
        cel(box(42, 27, 32, 70, 4), "#e89a45", line("M42 40H74M42 84H74", "#8a4a26", 3), depth=5)
        + inked("M22 53H74V38L108 62L74 86V71H22z", WHITE)
        + fill("M25 64H101L77 81V68H25z", STEEL)
    )


def _detonator() -> str:
    return (
        cord("M64 62V32", STEEL, 7)
        + cord("M42 29H86", WHITE, 9, 4.5)
        + cel(box(32, 55, 64, 46, 7), "#45406e", depth=6)
        + inked(oval(64, 78, 14), RED, 4)
        + fill(oval(60, 74, 4), WHITE)
    )


def _shield() -> str:
    shape = "M64 21Q80 32 98 31Q102 84 64 104Q26 84 30 31Q48 32 64 21z"
    return (
        cel(shape, GOLD, depth=5)
        + inked("M64 34Q75 41 87 41Q87 77 64 91Q41 77 41 41Q53 41 64 34z", WHITE, 3)
        + fill("M64 36Q75 43 85.5 43Q85 76 64 89z", "#a9c8f5")
    )


def sprites() -> Sprites:
    bomb = bombs.shell(bombs.IRON.plain) + bombs.fuse(bombs.IRON.plain, 1)
    return {
        "item_bomb": _badge("#35b4ff", place(63, 59, bomb, scale=0.72)),
        "item_range": _badge("#ffc42e", _flame()),
        "item_speed": _badge("#8a4df0", _bolt()),
        "item_kick": _badge("#27b84f", _boot()),
        "item_punch": _badge("#4ae6d2", _glove()),
        "item_pierce": _badge("#f0443a", _pierce()),
        "item_remote": _badge("#ff86c8", _detonator()),
        "item_shield": _badge("#2850d8", _shield()),
        "item_skull": curse(),
        "item_needle": needle(),
    }


def curse() -> str:
    return _badge("#35174f", place(64, 62, icons.skull("#a6ff3d"), scale=0.68), rim="#a04ae0")


def needle() -> str:
    pin = cel("M55 48H73L70 86L64 116L58 86z", "#f2f6ff", depth=4, outline=4.5)
    head = cel(oval(64, 33, 17), "#2f7cf5", fill(oval(58, 27, 4), WHITE), depth=5)
    return _badge("#ff8a2e", place(62, 63, pin, head, turn=43) + fill(twinkle(86, 86, 13), WHITE))
