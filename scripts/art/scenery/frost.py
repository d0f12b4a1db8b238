"""A winter night's camp, with a fire and a snowy owl."""

from art.sheet import Sprites
from art.svg import INK
from art.world.outside import SNOW
from art.world.pen import GOLD, box, cel, cord, fill, glow, inked, line, move, oval

from .parts import flame, rocks, row, shadow

_WHITE = "#e4eeff"
_BARK = "#8a5a48"


def _pine() -> str:
    def tier(top: int, half: int) -> str:
        step = half * 2 / 3
        bough = f"M0 {top}Q{half / 2} {top + 44} {half} {top + 60}q{-step / 2} 14 {-step} 4"
        bough += f"q{-step / 2} 14 {-step} 0q{-step / 2} 10 {-step} -4Q{-half / 2} {top + 44} 0 {top}z"
        return cel(bough, "#23877f", move(-3, -19, fill(bough, _WHITE)))

    trunk = cel(box(-9, -30, 18, 35, 4), _BARK, depth=4)
    return shadow(46) + trunk + tier(-90, 56) + tier(-128, 45) + tier(-163, 32)


def _bare_tree() -> str:
    twigs = "M0 -50Q-34 -66 -40 -112M-30 -80L-52 -86M0 -74Q32 -86 38 -130M28 -100L52 -104"
    twigs += "M0 -90Q-4 -124 4 -154M-1 -120L-20 -138"
    trunk = "M0 -2V-76"
    outline = line(twigs, INK, 17) + line(trunk, INK, 27)
    wood = line(twigs, _WHITE, 8) + move(1, 2, line(twigs, _BARK, 6)) + line(trunk, _BARK, 17)
    return shadow(36) + outline + wood + cel("M-30 6Q0 -26 30 6Q0 13 -30 6z", _WHITE, depth=4, outline=4)


def _snowman() -> str:
    return (
        shadow(42)
        + cord("M-26 -50L-52 -72M-44 -65L-55 -60M26 -50L52 -70", _BARK, 4, 3)
        + cel(oval(0, -30, 37, 36), _WHITE, fill(oval(0, -40, 4) + oval(0, -23, 4), INK), depth=9)
        + cel(oval(0, -86, 27), _WHITE, fill(oval(-10, -92, 3.5) + oval(10, -92, 3.5), INK))
        + cord("M-22 -65Q0 -54 22 -65M15 -60L20 -42", "#d9584a", 8, 3.5)
        + inked("M-1 -87L22 -80L-1 -77z", "#ff9f2e", 3)
        + move(-3, -108, cel("M-18 0L-14 -28H14L18 0z", "#6a769e", depth=4), cord("M-24 0H24", "#6a769e", 4))
    )


def _lamp_post() -> str:
    return (
        shadow(26)
        + glow(oval(0, -116, 52), GOLD, (0.2, 0.5), (1, 0))
        + cord("M0 -6V-100", "#4a4562", 7)
        + cel("M-15 5L-9 -22H9L15 5z", "#4a4562", depth=4)
        + inked("M-18 -132H18L12 -98H-12z", "#ffd86a")
        + fill(oval(0, -114, 6, 10), "#fffbe0")
        + cel("M-26 -131Q0 -170 26 -131z", _WHITE, depth=4)
    )


def _igloo() -> str:
    joints = "M-54 -24Q0 -12 54 -24M-44 -48Q0 -38 44 -48M-14 -68V-44M20 -66V-44M-32 -44V-22M36 -44V-22"
    return (
        shadow(56)
        + cel("M-54 0C-56 -92 56 -92 54 0Q0 12 -54 0z", _WHITE, line(joints, "#8fa3e0", 3), depth=9)
        + cel("M-26 9C-28 -50 28 -50 26 9z", _WHITE, depth=4)
        + inked("M-14 9C-15 -30 15 -30 14 9z", "#2f2a5c", 3)
    )


def _sledge() -> str:
    return (
        shadow(52)
        + cord("M-28 -22V0M20 -22V0", _BARK, 6)
        + cord("M-48 2H32C58 2 58 -32 40 -30", "#b9c2dc", 5)
        + cel(box(-48, -40, 80, 21, 6), "#c8504a", depth=5)
        + cel("M-42 -39Q-28 -62 -10 -50Q6 -54 14 -39z", _WHITE, depth=4, outline=4)
    )


def _campfire(frame: int) -> str:
    stones = "".join(cel(oval(x, y, 12, 9), "#7a84ac", depth=4, outline=4) for x, y in ((-42, -2), (42, -2)))
    logs = cord("M-28 4L26 -14", _BARK, 11) + cord("M28 4L-26 -14", "#a06a48", 11)
    return glow(oval(0, -4, 62, 24), "#ffb02e", (0.3, 0.6), (1, 0)) + stones + logs + flame(0, -14, frame)


def _owl(frame: int) -> str:
    wing = ("M6 -2Q8 -30 -24 -36Q-26 -14 -12 2z", "M6 -2Q8 22 -18 30Q-24 12 -12 -2z")[frame]
    return (
        inked("M-16 -2L-36 2L-30 12L-12 10z", "#b9cdf2", 4)
        + cel(oval(-2, 4, 22, 14), "#f4faff", depth=4, outline=4)
        + cel(wing, "#dcebff", depth=4, outline=4)
        + inked(oval(19, -4, 15, 14), "#f4faff", 4)
        + "".join(fill(oval(x, -6, 4.5), GOLD) + fill(oval(x + 1, -6, 2.6), INK) for x in (15, 26))
        + fill("M18 -1h6l-3 6z", INK)
    )


def sprites() -> Sprites:
    cap = fill("M-50 -62H36V-34Q20 -26 8 -36Q-6 -24 -20 -34Q-34 -22 -50 -28z", _WHITE)
    saplings = move(-22, -4, _pine(), scale=0.6) + move(26, 8, _pine(), scale=0.5)
    tall = _pine(), _bare_tree(), _snowman(), _lamp_post()
    low = saplings, rocks("#7480b4", cap), _igloo(), _sledge()
    return row(SNOW, (*tall, *low), _campfire, _owl)
