"""The harbour on the night that the drake comes, and on the morning that it goes."""

from art.svg import INK
from art.world.pen import box, cord, fill, inked, line, oval

from . import dragon
from .borrowed import LIGHTHOUSE, SAILBOAT, SEA_STACK, TUG, at, flipped
from .buildings import LAMPLIGHT, WOOD, quay, town, town_windows
from .land import below, birds, clouds, hill, rings, sky, stars, streaks, swell, tinted

_NIGHT = "#231c5c"


def _night_sky() -> str:
    bright = (40, 30, 6), (150, 52, 7), (250, 22, 5), (690, 28, 6), (676, 180, 5)
    faint = (92, 66, 1.5), (110, 18, 1.5), (204, 78, 1.5), (196, 30, 1.5), (302, 48, 1.5), (24, 84, 1.5)
    return (
        below(0, "#1b1648")
        + rings(510, 150, (350, "#231c5c"), (256, "#2f2874"), (188, "#453c94"), (142, "#fff3d6"))
        + fill(oval(610, 158, 17, 14) + oval(452, 42, 9) + oval(584, 192, 8), "#f4d9a8")
        + stars("#fff3d6", *bright, *faint)
        + clouds("#6a5eb8", (590, 238, 1.2), (664, 238, 1.6), (340, 238, 0.8))
    )


def _frightened_tug() -> str:
    """Its windows are eyes that watch the drake."""
    whites = inked(oval(-15, -52, 10, 12) + oval(9, -52, 10, 12), "#ffffff", 3)
    return tinted(_NIGHT, 0.15, TUG) + whites + fill(oval(-11, -56, 3.5) + oval(13, -56, 3.5), INK)


def _happy_tug() -> str:
    cabin = fill(box(-26, -64, 45, 22), "#f4eee0")
    return TUG + cabin + line("M-22 -51q6 -11 12 0M2 -51q6 -11 12 0M-10 -41q6 7 12 0", INK, 3.5)


def besieged() -> str:
    moonlight = (510, 244, 190), (540, 254, 110), (490, 266, 120), (530, 278, 70), (500, 290, 40)
    shore = at(0, 222, town()) + at(0, 222, quay(236, 36, "#8f98b4")) + at(252, 256, LIGHTHOUSE, 1.1)
    boats = at(40, 300, flipped(SAILBOAT), 0.62, -8) + at(184, 298, flipped(SAILBOAT), 0.56, -12)
    return (
        _night_sky()
        + fill("M252 120L0 44V128z", "#544878")
        + fill("M252 120L0 68V106z", "#b09c94")
        + below(236, "#1d3478")
        + swell(284, 48, "#192a6a")
        + streaks("#f4d9a8", *moonlight)
        + streaks("#ff8a1f", (356, 256, 70), (344, 268, 44), (362, 280, 24))
        + tinted(_NIGHT, 0.42, shore)
        + at(0, 222, town_windows(LAMPLIGHT))
        + fill(box(240, 109, 24, 22), LAMPLIGHT)
        + tinted(_NIGHT, 0.2, boats)
        + at(112, 302, _frightened_tug(), 0.78, -5)
        + swell(312, 60, "#6a8cd8", 14)
        + swell(315, 60, "#142058", 14)
        + at(514, 124, dragon.swooping(), 0.7, -10)
        + at(490, 124, dragon.fire(), 0.9, -28)
    )


def _pier() -> str:
    """Wide enough for two heroes."""
    piles = "".join(inked(box(x, 310, 16, 40), "#6e4a3c", 3) for x in (20, 120, 222))
    planks = "".join(f"M{x} 288l{(x + 60) / 22:.0f} 34" for x in range(16, 240, 32))
    bollard = inked(box(220, 262, 20, 40, 6), WOOD, 3) + cord("M219 280h22M219 287h22", "#f4d9a8", 3, 2)
    return (
        piles
        + inked("M-4 288H246L262 322H-4z", "#e0b078", 3)
        + line(planks, WOOD, 2)
        + inked(box(-4, 322, 266, 8), WOOD, 2)
        + line("M0 288H246", INK, 3)
        + bollard
    )


def freed() -> str:
    glitter = (466, 200, 100), (460, 210, 56), (466, 220, 30)
    headland = hill("M0 132Q90 128 150 160T290 190", "#8fcf9c")
    shore = at(8, 160, town() + town_windows("#5a8fc0"), 0.5) + at(250, 192, LIGHTHOUSE, 0.62)
    return (
        sky(190, "#7fc4f4", "#b4dcf6", "#ffdcd0", "#ffe8a8")
        + rings(468, 184, (74, "#fff8dc"), (50, LAMPLIGHT))
        + clouds("#ffffff", (40, 70, 1.2), (296, 96, 0.7))
        + headland
        + below(190, "#58c0e8")
        + tinted("#fff0c4", 0.2, shore, at(698, 200, SEA_STACK, 0.26), at(566, 206, SAILBOAT, 0.26))
        + streaks("#fff8dc", *glitter)
        + swell(232, 40, "#42aee0")
        + at(640, 260, SAILBOAT, 0.52, 3)
        + swell(272, 56, "#2f98d4", 20)
        + at(524, 304, _happy_tug(), 0.76, -3)
        + at(352, 300, SAILBOAT, 1.02, -4)
        + swell(312, 72, "#2482c4", 30)
        + _pier()
        + birds("#4a5c9c", (196, 50, 6), (232, 34, 4), (262, 56, 5))
        + at(604, 74, dragon.beaten(), 0.38, 14)
    )
