"""The ghost that marks a fallen partner. It is white, as the game tints it."""

from art.svg import INK
from art.world.pen import WHITE, cel, cord, fill, line, move, oval


def figure(n: int) -> str:
    sway = 8 * n - 4
    sheet = (
        "M34 62C34 22 94 22 94 62V68Q106 62 108 70Q106 82 95 86"
        f"L{96 + sway} 108Q{86 + sway} 118 {80 + sway} 104Q{64 + sway} 124 {50 + sway} 104"
        f"Q{42 + sway} 118 {32 + sway} 108L33 86Q22 82 20 70Q22 62 34 68z"
    )
    eyes = "".join(fill(oval(x, 62, 5.5, 8), INK) + fill(oval(x - 1.5, 59, 2.2), WHITE) for x in (52, 76))
    cheeks = fill(oval(44, 75, 5, 3) + oval(84, 75, 5, 3), "#ffc4d2")
    smile = line("M57 76Q64 84 71 76", INK, 3.5)
    halo = cord(oval(64, 18, 21, 6), "#fff6c0", 5, 3)
    return move(0, 3 - 5 * n, cel(sheet, WHITE, depth=4), eyes, cheeks, smile, halo)
