"""Hats for work and weather, and one for best."""

from art.characters.draw import (
    CREAM,
    GOLD,
    SIDES,
    STEEL,
    WHITE,
    box,
    flat,
    fluff,
    gleam,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
)
from art.characters.pose import View
from art.hats.parts import band, dome

STRAW = "#f7d488"
RED = "#f0384f"
WOOL = "#17b8b0"
KHAKI = "#d9cf9a"
LEATHER = "#8a4a2b"
ORANGE = "#ff8a1e"
SILK = "#4d4670"


def _daisy(x: float, y: float) -> str:
    return inked(fluff(x, y, 10.5, 5), WHITE) + flat(oval(x, y, 4, 4), "#ffab1e")


def straw(view: View) -> str:
    brim = "M-54,-2 C-50,-20 50,-20 54,-2 L48,0 L49,5 Q36,9 28,9 L25,6 L22,10 Q-20,14 -47,5 L-46,1Z"
    weave = line("M-9,-35 L-2,-36 M8,-30 L16,-31 M-42,-4 L-36,-1 M36,-1 L42,-4", 2.6, "#c98f3e")
    crown = solid(dome(29, 35, -7), STRAW, inked(band(31, -19, 0), RED), depth=5)
    tails = "M0,0 L-16,19 L-8,18 L-5,24 L0,6 L5,24 L8,18 L16,19Z"
    bow = inked(tails, RED) + inked("M0,0 L-14,-8 L-14,7 L14,-8 L14,7Z", RED) + inked(oval(0, 0, 4, 4), RED)
    trim = {
        "down": _daisy(-21, -15),
        "up": place(bow, y=-8),
        "right": place(bow, x=-29, y=-12, turn=40, size=0.85) + _daisy(10, -12),
    }
    return solid(brim, STRAW, depth=3) + crown + weave + trim[view]


def bobble(view: View) -> str:
    # The bobble flops to one side, and trails when walking.
    x = {"down": 7, "up": -7, "right": -15}[view]
    knit = f"M-33,-8 C-36,-34 {x - 20},-46 {x},-46 C{x + 20},-46 36,-32 33,-8Z"
    zigzag = line("M-36,-23 L-27,-29 L-18,-21 L-9,-28 L0,-20 L9,-28 L18,-21 L27,-29 L36,-23", 5, WHITE)
    cuff = "M-34,-15 Q0,-8 34,-15 Q41,-7 35,1 Q0,12 -35,1 Q-41,-7 -34,-15Z"
    ribs = line("M-24,-8 L-24,0 M-12,-6 L-12,2 M0,-6 L0,2 M12,-6 L12,2 M24,-8 L24,0", 2, "#d9b080")
    pompom = solid(fluff(x * 1.3, -54, 14, 7), RED, gleam(moved("M-6,-56 L-3,-60", x * 1.3), RED), depth=4)
    return solid(knit, WOOL, zigzag) + solid(cuff, CREAM, ribs, depth=3) + pompom


def _goggles(view: View) -> str:
    if view == "up":
        return inked(box(-6, -15, 6, -3, 2), GOLD)
    lenses = ((27, 8),) if view == "right" else ((-12, 11), (12, 11))
    return "".join(
        inked(oval(x, -18, rx, 11), "#e09a3a")
        + flat(oval(x, -18, rx - 4.5, 6.5), "#9fe8ff")
        + flat(oval(x - 1, -20, 2.5, 2.5), WHITE)
        for x, rx in lenses
    )


def explorer(view: View) -> str:
    """A pith helmet."""
    brim = "M-32,-12 L32,-12 Q42,-4 48,5 Q30,10 0,7 Q-30,10 -48,5 Q-42,-4 -32,-12Z"
    if view == "right":
        brim = "M-32,-12 L32,-12 Q44,-6 51,1 Q0,7 -50,10 Q-44,-3 -32,-12Z"
    seams = line("M0,-47 Q16,-38 17,-16 M0,-47 Q-16,-38 -17,-16", 2.4, "#9c9160")
    shine = gleam("M-25,-27 Q-23,-35 -17,-39", KHAKI, 4)
    crown = solid(dome(33, 38, -9), KHAKI, seams, shine, inked(band(36, -19, 0), LEATHER), depth=5)
    return solid(brim, KHAKI, depth=3) + inked(oval(0, -48, 7, 5), KHAKI) + crown + _goggles(view)


def hard(view: View) -> str:
    """With a miner's lamp."""
    shell = solid(dome(35, 38, -4), ORANGE, gleam("M-26,-20 Q-24,-29 -17,-33", ORANGE))
    if view == "right":
        ridge = inked("M-30,-24 C-24,-55 24,-55 30,-24Z", "#ffb44a")
        rim = "M-38,-7 Q0,-3 34,-9 Q50,-6 54,2 Q0,9 -39,2Z"
        lamp = inked("M24,-29 L39,-33 L39,-12 L24,-16Z", STEEL) + inked(oval(40, -22, 5, 11), "#fffbc2")
        return ridge + shell + inked(box(-16, -22, 8, -14, 3), WHITE) + solid(rim, ORANGE, depth=2) + lamp
    ridge = inked(box(-8, -47, 8, 0, 5), "#ffb44a")
    rim = solid("M-38,-8 Q0,-1 38,-8 Q46,-3 42,2 Q0,13 -42,2 Q-46,-3 -38,-8Z", ORANGE, depth=2)
    if view == "up":
        return shell + ridge + inked(band(27, -22, -14), WHITE) + rim
    lamp = inked(oval(0, -22, 14, 14), STEEL) + inked(oval(0, -22, 9, 9), "#fff27a", 2)
    return shell + ridge + rim + lamp + flat(oval(-2, -24, 4, 4), WHITE)


def top(view: View) -> str:
    brim = "M-45,-12 Q-30,-8 0,-12 Q30,-8 45,-12 C50,0 26,8 0,8 C-26,8 -50,0 -45,-12Z"
    if view == "right":
        brim = "M-46,2 C-40,-16 40,-16 46,2 Q42,8 30,5 Q0,2 -30,5 Q-42,8 -46,2Z"
    pipe = "M-31,-60 L31,-60 Q25,-34 26,-7 Q0,3 -26,-7 Q-25,-34 -31,-60Z"
    shine = line("M-20,-47 L-18,-30", 5, "#a9a2d0")
    hat = solid(brim, SILK, depth=3) + solid(pipe, SILK, inked(band(30, -23, 0), RED), shine)
    hat += inked(oval(0, -60, 31, 7), "#736b9e", 3.8)
    if view == "up":
        return hat
    # An ace tucked into the band.
    heart = "".join(flat(moved("M0,-2 C4,-9 11,-1 0,6Z", sx=side), RED) for side in SIDES)
    x = -5 if view == "right" else 17
    card = place(inked(box(-9, -12, 9, 12, 2), WHITE), heart, x=x, y=-31, turn=14)
    return hat + card + inked(band(26, -22, -7), RED)
