"""The harbour town and the hero's cottage, each standing on the origin."""

from art.svg import INK
from art.world.pen import box, cord, darker, fill, inked, lighter, line, move, oval

LAMPLIGHT = "#ffd23c"
WOOD = "#a8744c"
DOOR = "M-18 0V-40a18 18 0 0 1 36 0V0z"

# Left edge, width, height to the eaves, wall and roof.
_HOUSES = (
    (-8, 50, 74, "#f4d9a8", "#d9584a"),
    (84, 44, 84, "#f2a0a4", "#5a5488"),
    (40, 48, 54, "#8fc4d8", "#5a5488"),
    (126, 52, 48, "#fff3d6", "#d9584a"),
)


def town() -> str:
    return "".join(
        inked(box(x, -tall, wide, tall), wall, 2)
        + fill(box(x + 1, -tall, wide - 2, 7), darker(wall))
        + inked(f"M{x - 4} {-tall}l{wide / 2 + 4} {-wide / 2 - 4}l{wide / 2 + 4} {wide / 2 + 4}z", roof, 2.5)
        for x, wide, tall, wall, roof in _HOUSES
    )


def town_windows(colour: str) -> str:
    """Apart from the walls, so that the night does not dim them."""
    panes = (
        box(x + wide // 2 + across, y, 9, 12)
        for x, wide, tall, _, _ in _HOUSES
        for y in range(13 - tall, -16, 22)
        for across in (-14, 5)
    )
    return inked("".join(panes), colour, 2)


def quay(width: int, height: int, stone: str) -> str:
    """Its top left corner is the origin."""
    joints = "".join(
        f"M0 {y}H{width}" + "".join(f"M{x} {y}v14" for x in range(18 + y % 28, width - 6, 36))
        for y in range(8, height - 13, 14)
    )
    wall = box(-4, 0, width + 4, height)
    coping = inked(box(-4, -2, width + 8, 10, 2), lighter(stone, 0.3), 2)
    return fill(wall, stone) + line(joints, darker(stone), 2) + line(wall, INK, 2) + coping


def cottage() -> str:
    thatch = "M-104 -62Q-92 -110 -66 -138H66Q92 -110 104 -62Q70 -54 40 -62Q0 -92 -40 -62Q-70 -54 -104 -62z"
    straw = "M-72 -78l5 -14M-58 -96l4 -14M-32 -94l2 -12M30 -96l-2 -12M56 -82l-4 -14M74 -76l-5 -14M2 -100v-10"
    ridge = "M-74 -122L-64 -142H64L74 -122" + "q-18.5 12 -37 0" * 4 + "z"
    return (
        inked(box(30, -166, 24, 40), "#c8685a", 4)
        + inked(box(26, -172, 32, 10, 2), "#e08a72", 4)
        + inked(box(-86, -84, 172, 84), "#fff3d6", 4)
        + fill("M-84 -82H84V-50Q60 -46 38 -52Q0 -80 -38 -52Q-60 -46 -84 -50z", "#e4c8a8")
        + inked(thatch, "#f2b84c", 4)
        + line(straw, "#d08a34", 3)
        + inked(ridge, "#d08a34", 4)
        + inked(DOOR, "#3f9a9a", 4)
        + fill(oval(9, -24, 3), LAMPLIGHT)
    )


def cottage_windows(colour: str) -> str:
    window = inked(box(-14, -44, 28, 26, 3), colour, 4) + line("M0 -44v26M-14 -31h28", INK, 2)
    return "".join(move(x, 0, window, cord("M-17 -15h34", "#d9584a", 4, 2)) for x in (-53, 53))


def fence(pickets: int) -> str:
    boards = "".join(f"M{18 * n} 0v-26l5 -6l5 6v26z" for n in range(pickets))
    return inked(box(-4, -20, 18 * pickets, 6), "#e4c8a8", 2) + inked(boards, "#fff3d6", 2)


def signpost() -> str:
    """It points right, to a picture of waves."""
    board = inked("M-26 -78H22L40 -62L22 -46H-26z", "#f4d9a8", 3.5)
    waves = line("".join(f"M-17 {y}" + "q6.5 8 13 0" * 3 for y in (-70, -60)), "#2f8fd0", 3.5)
    return inked(box(-5, -86, 10, 86, 2), WOOD, 3.5) + move(0, 0, board, waves, turn=-4)
