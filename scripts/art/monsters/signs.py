"""What every boss does alike, so that a player who has read one can read them all."""

import math

from art.characters.draw import SIDES, WHITE, flat, inked, line, oval, place, star

from .frame import Act
from .parts import AMBER, RAGE, eyes, ring


def _dizzy_eyes(x: float, y: float, r: float, n: int) -> str:
    coil = " L".join(
        f"{i / 44 * r * math.cos(i * 0.36):.2f},{i / 44 * r * math.sin(i * 0.36):.2f}" for i in range(36)
    )
    eye = inked(oval(0, 0, r, r), WHITE, 3.4) + line("M" + coil, 2.8)
    return "".join(place(eye, x=x * side, y=y, turn=180 * n + 90 * side) for side in SIDES)


def boss_eyes(act: Act, n: int, x: float, y: float, r: float) -> str:
    if act == "dazed":
        return _dizzy_eyes(x, y, r, n)
    return eyes(x, y, r, alert=act != "idle", dead=act == "dying")


def circling_stars(y: float, rx: float, n: int) -> str:
    """The boss is open to a bomb."""
    orbit = oval(0, y, rx, rx / 4)
    stars = (
        inked(star(x, y + dy / 4, 16 + 3 * dy / rx), AMBER, 3.6) for x, dy, _ in ring(rx, 4, 20 + 45 * n)
    )
    return line(orbit, 7) + line(orbit, 3, WHITE) + "".join(stars)


def alarm(x: float, y: float, size: float) -> str:
    """An attack is coming."""
    mark = "M-4.5,-14 L4.5,-14 L2.5,4 L-2.5,4Z" + oval(0, 11, 3.4, 3.4)
    return place(inked("M0,-30 L26,20 L-26,20Z", RAGE, 4.4), flat(mark, WHITE), x=x, y=y, size=size)
