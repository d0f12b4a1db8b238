"""An orchard and its meadow, with a windmill and a butterfly."""

from art.sheet import Sprites
from art.svg import INK
from art.world.outside import MEADOW
from art.world.pen import box, cel, cord, fill, inked, line, move, oval, polar, stud

from .parts import clump, rocks, row, shadow

_BARK = "#96603f"


def _tree(leaves: str) -> str:
    trunk = cel("M-20 4Q-8 -10 -11 -70H11Q8 -10 21 4Q0 10 -20 4z", _BARK, depth=5)
    lobes = ((0, -132, 30), (-29, -106, 28), (29, -106, 28), (-22, -76, 26), (22, -76, 26), (0, -100, 27))
    return shadow(46) + trunk + clump(leaves, *lobes)


def _apple_tree() -> str:
    apples = ((-32, -100), (8, -134), (32, -98), (-12, -72), (18, -74))
    return _tree("#4fae4a") + "".join(stud(x, y, 5.5, "#f2604c") for x, y in apples)


def _poplar() -> str:
    lobes = ((0, -144, 18), (-9, -116, 23), (11, -102, 23), (-14, -76, 25), (14, -62, 25), (-6, -50, 23))
    return shadow(34) + cel(box(-8, -40, 16, 45, 5), _BARK, depth=4) + clump("#86b83e", *lobes)


def _birdhouse() -> str:
    return (
        shadow(28)
        + cel(box(-7, -80, 14, 84, 3), _BARK, depth=4)
        + cel("M-24 -72L-29 -116L0 -140L29 -116L24 -72z", "#8fc4d8")
        + cord("M-38 -110L0 -144L38 -110", "#d9584a", 9)
        + fill(oval(0, -106, 10), INK)
        + cord("M-30 -72H30", _BARK, 4)
        + clump("#3f9a4a", (-16, -8, 14), (14, -4, 12))
    )


def _toadstools() -> str:
    spots = fill(oval(-16, -46, 7, 5) + oval(8, -58, 6, 4) + oval(18, -41, 5, 4), "#fff4d6")
    one = cel("M-9 -34H9L13 0Q0 6 -13 0z", "#f0e0c0", depth=4)
    one += cel("M-33 -34C-32 -78 32 -78 33 -34Q0 -22 -33 -34z", "#d9584a", spots)
    return shadow(46) + move(-14, -2, one) + move(30, 8, one, scale=0.66, turn=10)


def _flowers() -> str:
    petals = "".join(oval(*polar(0, 0, 9, angle), 7) for angle in range(0, 360, 72))
    heads = ((-30, -46, "#f2a0c4"), (2, -68, "#fff4d6"), (32, -42, "#b9a4f5"))
    blooms = (
        cord(f"M{x / 3} -4Q{x} -20 {x} {y}", "#4fae4a", 4, 3)
        + move(x, y, line(petals, INK, 8), fill(petals, colour), fill(oval(0, 0, 5.5), "#ffb02e"))
        for x, y, colour in heads
    )
    return shadow(38) + "".join(blooms) + clump("#3f9a4a", (-16, -5, 12), (16, -5, 12), (0, -7, 14))


def _windmill(frame: int) -> str:
    sail = inked(box(0, -55, 18, 39, 2), "#e4dcc0", 4) + line("M2 -42H16M2 -29H16", "#b09a78", 2.5)
    sail += cord("M0 0V-56", _BARK, 3, 3)
    return (
        shadow(44)
        + cel("M-35 2L-22 -98H22L35 2Q0 12 -35 2z", "#b0a498", line("M-26 -34h12M12 -48h12", "#867a80", 3))
        + inked("M-10 6V-16A10 10 0 0 1 10 -16V6z", "#6e4034", 4)
        + cel("M-29 -94Q-24 -126 0 -136Q24 -126 29 -94z", "#b8544a")
        + "".join(move(0, -102, sail, turn=quarter * 90 + frame * 22.5) for quarter in range(4))
        + inked(oval(0, -102, 7), "#d9a04a", 4)
    )


def _butterfly(frame: int) -> str:
    spread = (1.0, 0.45)[frame]
    wings = "".join(
        inked(f"M0 0C-32 {2 * y} -22 {32 * y} -2 {16 * y}z", "#f28ac0", 3.5)
        + inked(f"M-2 0C-10 {34 * y} 36 {38 * y} 6 0z", "#ffc4e0", 3.5)
        + fill(oval(9, 17 * y, 3.5, 3.5 * spread), "#fffbe0")
        for y in (spread, -spread)
    )
    return wings + line("M-13 0H12", INK, 7) + line("M13 0l10 -6M13 0l10 6", INK, 2.5)


def sprites() -> Sprites:
    bush = shadow(52) + clump("#45a04e", (0, -44, 27), (-29, -20, 23), (29, -20, 23), (0, -16, 22))
    moss = fill("M-50 -60H10Q12 -42 -6 -44Q-14 -30 -28 -36Q-34 -22 -50 -26z", "#5db553")
    tall = _apple_tree(), _tree("#e89ab8"), _poplar(), _birdhouse()
    low = bush, _toadstools(), _flowers(), rocks("#8f98b4", moss)
    return row(MEADOW, (*tall, *low), _windmill, _butterfly)
