"""Icons for cups, results and awards, in the manner of the HUD's."""

from art.sheet import Sprites
from art.svg import INK

from .icons import solid
from .pen import GOLD, RED, STEEL, WHITE, box, cel, cord, fill, inked, line, move, oval, place, star, twinkle


def _crown() -> str:
    tips = "".join(inked(oval(x, y, 9), "#fff0a0", 5) for x, y in ((15, 38), (64, 19), (113, 38)))
    return (
        solid("M24 100L14 40L43 64L64 22L85 64L114 40L104 100z", GOLD, line("M29 66L32 82", WHITE, 5))
        + cel(box(20, 94, 88, 20, 7), "#f5b32a", depth=5, outline=7)
        + inked("M64 58L75 73L64 87L53 73z", RED, 4)
        + tips
    )


def _dice() -> str:
    pips = "".join(oval(x, y, 9) for x in (41, 85) for y in (41, 85))
    face = solid(box(17, 17, 94, 94, 21), "#fbf7ee", fill(pips, INK), fill(oval(63, 63, 10), RED))
    return place(64, 64, face, turn=-13)


def _cup() -> str:
    # Silver, lidded and wide, where the round's trophy is gold, open and narrow.
    handles = "M32 44C4 16 0 66 36 74M96 44C124 16 128 66 92 74"
    return (
        cord(handles, GOLD, 6, 5)
        + cel("M55 86H73Q72 102 88 108H40Q56 102 55 86z", STEEL, depth=4, outline=6)
        + cel(box(28, 106, 72, 17, 6), "#7a45d0", depth=5, outline=6)
        + cel("M36 38Q42 18 64 18T92 38z", STEEL, depth=5, outline=6)
        + solid("M30 40H98Q104 88 64 90Q24 88 30 40z", "#e4ecfb", line("M41 54Q41 64 45 70", WHITE, 5))
        + inked(box(24, 34, 80, 12, 6), GOLD, 5)
        + inked(oval(64, 13, 8), GOLD, 5)
        + inked("M64 53L77 66L64 80L51 66z", "#f23c7c", 4)
    )


def _blast() -> str:
    burst = "M62 7L76 33L106 14L98 46L122 58L98 74L112 108L78 96L62 121L50 95L16 110L29 76L6 58L33 47"
    burst += "L22 16L51 32z"
    core = place(64, 64, fill(burst, GOLD), scale=0.66) + fill(star(64, 64, 21, 12, 8, 10), "#fffbe0")
    return cel(burst, "#ff6a2e", core, depth=5, outline=7)


def _crate() -> str:
    boards = inked(box(31, 31, 66, 66), "#d9883a", 5) + line("M53 31V97M75 31V97", "#8a4a26", 4)
    nails = fill("".join(oval(x, y, 3) for x in (23, 105) for y in (23, 105)), "#8a4a26")
    brace = inked("M31 82L82 31H97V46L46 97H31z", "#ffe39a", 5)
    return solid(box(12, 12, 104, 104, 9), "#ffcf6e", boards, brace, nails)


def _wall() -> str:
    courses = ((16, (8, 64)), (48, (-20, 36, 92)), (80, (8, 64)))
    bricks = (cel(box(x, y, 56, 32, 3), "#98a3cc", depth=6) for y, xs in courses for x in xs)
    return solid(box(8, 16, 112, 96, 8), "#98a3cc", *bricks)


def _oops() -> str:
    soot = fill(oval(30, 98, 18, 13) + oval(92, 56, 16, 14) + oval(90, 102, 12, 9), INK, 0.5)
    swirl = "M0 0a2.5 2.5 0 0 1 5 0a5.5 5.5 0 0 1 -11 0a8 8 0 0 1 13 -6"
    eyes = "".join(
        move(x, y, inked(oval(0, 0, 15), WHITE, 4), line(swirl, INK, 3.5), turn=x * 3)
        for x, y in ((44, 68), (80, 72))
    )
    smoke = oval(92, 18, 9) + oval(105, 16, 10) + oval(112, 26, 8) + oval(99, 27, 8)
    return (
        line(smoke, INK, 9)
        + fill(smoke, "#b9b4cf")
        + move(70, 29, inked(box(-13, -10, 26, 20, 4), "#8d96b8", 6), turn=14)
        + solid(oval(62, 76, 45), "#66648f", soot)
        + eyes
        + line("M44 98q5 -7 9 0t9 1t9 1t8 0", WHITE, 4.5)
        + inked(star(19, 27, 15, 8, 5, -15), GOLD, 4.5)
    )


def _boot() -> str:
    boot = "M44 28H84V66Q118 70 118 100V104H40z"
    wing = "M60 62Q52 28 9 16Q5 36 20 44L8 46Q12 62 28 64L20 70Q44 88 60 62z"
    return (
        solid(boot, "#3fa2ff", line("M74 54H84M78 68l8 -3M88 78l5 -8", WHITE, 5))
        + inked(box(40, 16, 50, 18, 7), GOLD, 6)
        + inked(box(36, 99, 85, 16, 7), "#fbf7ee", 6)
        + cel(wing, WHITE, line("M20 44L40 54M28 64L42 66", "#8d96b8", 4), depth=5, outline=6)
        + inked(twinkle(109, 42, 14), GOLD, 3.5)
    )


def sprites() -> Sprites:
    return {
        "crown": _crown(),
        "dice": _dice(),
        "cup": _cup(),
        "blast_icon": _blast(),
        "crate_icon": _crate(),
        "wall_icon": _wall(),
        "oops": _oops(),
        "boot": _boot(),
    }
