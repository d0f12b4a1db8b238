"""The hero's garden, on the morning of leaving and the evening of coming back.

The game stands the heroes at the bottom left, so there is only grass and road there.
"""

from art.monsters import beetle, blob, chomper
from art.monsters.frame import Pose
from art.world.pen import fill, inked, oval

from . import dragon
from .borrowed import APPLE_TREE, BUSH, POPLAR, WINDMILL, at, flipped
from .buildings import DOOR, LAMPLIGHT, cottage, cottage_windows, fence, signpost
from .land import below, birds, clouds, hill, pines, rings, sky, stars, streaks, tinted, tufts
from .patch import barrow, cabbage, scrap, stowaway, stump

_ROAD = "#f4d9a8"
_SOIL = "#96603f"
_FURROW = "#7a4a38"
_DUSK = "#5a2c6c"


def _way_to_the_sea() -> str:
    peaks = "M372 160L430 96L456 122L486 84L558 160z"
    caps = "M430 96l14 14l-9 -1l-5 6l-5 -6l-8 1zM486 84l17 18l-10 -2l-6 7l-6 -7l-9 2z"
    return (
        sky(150, "#7fcff4", "#a8e2f6", "#d8f0ec", "#fff0c4")
        + rings(70, 62, (44, "#d8f0ec"), (30, "#ffe86c"))
        + clouds("#ffffff", (96, 84, 0.9), (420, 56, 0.8))
        + clouds("#8a7cb8", (626, 108, 1))
        + fill("M664 104l-8 16h8l-6 18l18 -22h-9l6 -12z", LAMPLIGHT)
        + at(590, 58, tinted("#6a5a9c", 1, dragon.far_off()), 0.2, -8)
        + below(140, "#42aee0")
        + fill(peaks, "#a0b4e4")
        + fill(caps, "#ffffff")
        + hill("M0 138Q140 112 300 140T560 146Q620 170 720 168", "#a4dc8c")
        + hill("M0 172Q200 150 420 176T720 184", "#7acb52")
    )


def _raid() -> str:
    back = "".join(at(x, 238, cabbage(), 0.62) for x in (318, 358, 440))
    front = at(328, 278, cabbage(), 0.8) + at(470, 290, stump(), 0.86)
    scraps = at(458, 256, scrap(), 1, -30) + at(484, 250, scrap(), 1, 40) + at(376, 296, scrap())
    return (
        fill("M310 216H560Q600 250 590 286Q440 308 296 290Q280 250 310 216z", _SOIL)
        + streaks(_FURROW, (436, 238, 260), (440, 284, 260), width=8)
        + back
        + at(496, 230, flipped(beetle.figure(Pose("right", 1))), 0.56)
        + at(398, 286, blob.figure(Pose("down", 0, True)), 0.86)
        + front
        + at(546, 294, flipped(chomper.figure(Pose("right", 1, True))), 0.74)
        + scraps
    )


def overrun() -> str:
    road = "M0 292Q300 300 480 310C650 310 672 256 606 214C566 190 626 176 610 163H616C646 178 600 190 640 208C716 250 704 310 640 336H0z"
    return (
        _way_to_the_sea()
        + at(392, 182, APPLE_TREE, 0.6)
        + at(284, 190, cottage() + cottage_windows("#a8e2f6"), 0.78)
        + at(364, 200, fence(5), 0.9)
        + fill(road, _ROAD)
        + tufts("#5ab444", (226, 226), (576, 206), (690, 310))
        + _raid()
        + at(264, 328, barrow(), 0.92)
        + at(682, 246, signpost(), 0.8)
    )


def _evening() -> str:
    return (
        sky(200, "#4a3488", "#8a4898", "#e0688c", "#ff9a6c", "#ffc878")
        + stars("#fff3d6", (60, 24, 6), (170, 36, 1.5), (260, 18, 4.5), (360, 30, 1.5), (680, 24, 6))
        + rings(262, 176, (66, "#ffc878"), (44, "#fff0b4"))
        + streaks("#ffc878", (120, 108, 90), (160, 118, 70), (350, 96, 60), width=6)
        + birds(_DUSK, (300, 74, 5), (328, 60, 4))
        + hill("M0 166Q110 150 230 184T480 170T720 170", "#9a5c94")
        + tinted("#9a5c94", 0.6, at(352, 198, WINDMILL, 0.42))
        + pines("#6a5484", (20, 196, 30), (40, 196, 22))
        + hill("M0 190Q160 186 300 204T720 190", "#5c7c6c")
        + hill("M0 226Q240 226 420 212T720 214", "#5c9c58")
    )


def at_dusk() -> str:
    path = "M0 290C200 296 440 290 506 240H544C520 310 300 332 160 336H0z"
    smoke = oval(570, 46, 9) + oval(586, 30, 12) + oval(612, 18, 15)
    house = at(676, 238, APPLE_TREE, 1.05) + at(410, 226, POPLAR, 0.72) + at(524, 242, cottage(), 1.04)
    border = at(298, 244, fence(8)) + at(286, 250, BUSH, 0.5) + at(590, 252, BUSH, 0.4)
    fireflies = (240, 238, 4.5), (340, 262, 2), (372, 250, 4.5), (700, 256, 4.5), (636, 250, 2)
    rows = [at(x, 292, cabbage(), 0.74) for x in (560, 664)]
    rows += [at(x, 328, cabbage(), 0.95) for x in (480, 544, 680)]
    return (
        _evening()
        + fill(smoke, "#c898c0")
        + fill(path, "#e8b88c")
        + fill("M506 240H544Q536 262 506 278Q470 280 462 266Q492 254 506 240z", "#ffdc8c")
        + tufts("#468450", (226, 268), (330, 276), (380, 330))
        + tinted(_DUSK, 0.2, house, border)
        + at(524, 242, cottage_windows(LAMPLIGHT), 1.04)
        + at(524, 242, inked(DOOR, LAMPLIGHT, 4), 1.04)
        + fill("M540 274H720V336H424Q470 300 540 274z", _FURROW)
        + tinted(_DUSK, 0.1, *rows)
        + at(612, 324, stowaway(), 0.62)
        + stars("#fff0b4", *fireflies)
    )
