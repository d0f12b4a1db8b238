"""Pick-ups: one bold silhouette each, on a badge of its own colour."""

from art.sheet import Sprites
from art.svg import INK

from . import bombs, icons, jelly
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
    move,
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


def _small_bomb(x: float, y: float, r: float) -> str:
    """Drawn afresh, since a scaled-down bomb loses its outline and its spark."""
    return (
        cord(f"M{x} {y - r}q1 -7 7 -7", "#f3d9a0", 3, 2.5)
        + inked(oval(x, y, r), bombs.IRON.plain, 4)
        + fill(oval(x - r * 0.35, y - r * 0.35, r * 0.26), WHITE)
        + inked(star(x + 9, y - r - 7, 7, 4, 6), "#ffb01f", 2)
    )


def _throw() -> str:
    fingers = "M-13 -4L-20 -27M-3 -8L-5 -34M7 -8L10 -33M14 -2L23 -22M-12 10L-30 0"
    palm = oval(0, 3, 19, 18)
    hand = (
        line(fingers, INK, 19),
        inked(palm, WHITE, 9),
        line(fingers, WHITE, 10.5),
        fill(palm, WHITE),
        line("M-8 4q8 7 17 -1", "#a9b6d6", 3),
        cel(box(-17, 18, 34, 14, 4), "#2f7cf5", depth=4, outline=4.5),
    )
    return _small_bomb(84, 46, 18) + move(52, 78, *hand, scale=0.9, turn=20)


def _row() -> str:
    bombs_in_line = "".join(_small_bomb(x, 58, 14) for x in (35, 64, 93))
    return bombs_in_line + inked("M28 85H82V77L103 90L82 103V95H28z", RED, 4)


def _bounce() -> str:
    hops = line("M26 99Q32 82 42 99Q50 86 62 99", WHITE, 4.5)
    return hops + place(66, 55, jelly.bomb(2), scale=0.68, turn=10)


def _ghost() -> str:
    sheet = "M28 60C28 26 82 26 82 60V100L73 92L64 101L55 92L46 101L37 92L28 100z"
    boards = line("M66 34H94V66H66zM66 66L94 34", "#8a4a26", 3)
    crate = cel(box(58, 26, 44, 48, 4), "#e89a45", boards, depth=4)
    face = fill(oval(44, 60, 4.5, 7) + oval(63, 60, 4.5, 7) + oval(54, 77, 5, 5.5), INK)
    return crate + cel(sheet, "#f7f9ff", face, depth=5)


def _blaze() -> str:
    outer = "M64 15Q70 32 79 38Q86 34 87 23Q96 36 94 50Q101 48 104 41Q110 84 64 92Q18 84 24 41"
    outer += "Q27 48 34 50Q32 36 41 23Q42 34 49 38Q58 32 64 15z"
    core = "M64 38Q68 52 76 56L83 50Q90 82 64 84Q38 82 45 50L52 56Q60 52 64 38z"
    letters = "M30 98V78L39 91L48 78V98M56 98L65 78L74 98M59 93H71M82 78L98 98M98 78L82 98"
    return inked(outer, GOLD) + fill(core, WHITE) + cord(letters, WHITE, 5.5, 5)


def advanced() -> Sprites:
    return {
        "item_glove": _badge("#b4e62e", _throw()),
        "item_line": _badge("#f5dcae", _row()),
        "item_jelly": _badge("#12857f", _bounce()),
        "item_ghost": _badge("#6a739e", _ghost()),
        "item_blaze": _badge("#a3123c", _blaze()),
    }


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


def egg() -> str:
    shell = "M64 21C83 21 96 52 96 72C96 92 82 103 64 103S32 92 32 72C32 52 45 21 64 21z"
    spots = oval(75, 46, 8, 9) + oval(50, 69, 10) + oval(80, 83, 9, 8) + oval(54, 96, 6, 5) + oval(94, 63, 5)
    return _badge("#b5622e", cel(shell, "#fff3d2", fill(spots, "#17b3a3"), line("M48 46Q51 37 57 33", WHITE)))
