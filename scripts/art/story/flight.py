"""The monsters' flight: one road through three lands."""

from art.monsters import beetle, blob, chomper, hound, wisp
from art.monsters.frame import Pose
from art.world.pen import box, clip, fill, line, oval

from .borrowed import CHIMNEY, CRANE, PALM, PINE, SAGUARO, SNOWMAN, at
from .land import below, clouds, hill, pines, rings, sky, stars, streaks, tinted

_ROAD = "M-20 292C100 268 170 312 290 300S480 268 560 284S680 300 740 280"
_BORDERS = "M262 -4L218 340", "M502 -4L458 340"


def _road(colour: str) -> str:
    return line(_ROAD, colour, 44)


def _foundry() -> str:
    works = "M0 150l40 -26v26l40 -26v26l40 -26v26h14V84h18v66h20V110h16v40h80"
    windows = "".join(box(x, 166, 14, 22) for x in range(10, 250, 26))
    return (
        sky(200, "#3a2458", "#6a2c5c", "#b04458", "#f2784c")
        + clouds("#74507c", (130, 80, 0.7), (160, 50, 1.1), (50, 52, 0.9))
        + hill(works, "#3a2458")
        + fill(windows, "#ffb02e")
        + below(216, "#4a4562")
        + streaks("#f7802f", (120, 228, 300), width=8)
        + streaks("#ffd23c", (110, 228, 40), (190, 228, 24), width=2)
        + tinted("#3a2458", 0.2, at(40, 222, CHIMNEY, 0.95), at(186, 220, CRANE, 0.7))
        + _road("#6e6a8c")
    )


def _pyramid(x: int, y: int, half: int) -> str:
    shade = f"M{x} {y - half}L{x + half} {y}H{x + half // 4}z"
    return fill(f"M{x - half} {y}L{x} {y - half}L{x + half} {y}z", "#f2b060") + fill(shade, "#c8784c")


def _sands() -> str:
    return (
        sky(200, "#f2904c", "#f8b05c", "#ffd07c", "#ffe8a8")
        + rings(420, 70, (44, "#ffd07c"), (30, "#fff8dc"))
        + _pyramid(420, 204, 58)
        + _pyramid(334, 204, 100)
        + hill("M200 206Q280 180 360 202T520 190", "#e8a858")
        + hill("M200 226Q300 244 380 222T520 226", "#f4c470")
        + at(280, 228, PALM, 0.62)
        + at(424, 234, SAGUARO, 0.42)
        + _road("#ffe8a8")
    )


def _snow() -> str:
    caps = "M560 70l34 52l-18 -8l-12 16l-14 -18l-22 10zM668 96l28 42l-18 -6l-10 12l-10 -14l-18 8z"
    flakes = [(500 + n * 67 % 216, 14 + n * 43 % 190, 2 + n % 2) for n in range(16)]
    return (
        sky(200, "#5a78c8", "#7a9ce0", "#a0c0f0", "#d0e0fa")
        + hill("M450 210L478 190L560 70L628 160L668 96L740 204", "#6a80c4")
        + fill(caps, "#ffffff")
        + pines("#46609c", (500, 212, 36), (524, 208, 48), (548, 208, 32), (640, 214, 38))
        + hill("M440 216Q540 194 620 210T740 204", "#f0f6ff")
        + at(694, 228, PINE, 0.72)
        + at(632, 230, SNOWMAN, 0.4)
        + _road("#c4d6f4")
        + stars("#ffffff", *flakes)
    )


def _stampede() -> str:
    run, leap = Pose("right", 1, True), Pose("right", 3, True)
    rush = (24, 246, 26), (18, 258, 20), (278, 256, 26), (272, 268, 20), (434, 250, 24), (428, 262, 18)
    dust = oval(12, 280, 9) + oval(26, 286, 6) + oval(268, 300, 8) + oval(282, 304, 5)
    return (
        fill(dust, "#fff3d6")
        + streaks("#ffffff", *rush, width=3)
        + at(84, 296, chomper.figure(run), 0.74)
        + at(204, 306, beetle.figure(leap), 0.74)
        + at(346, 304, hound.figure(run), 0.92, -5)
        + at(490, 294, wisp.figure(run), 0.72, 6)
        + at(578, 302, blob.figure(run), 0.74, 4)
        + at(668, 300, blob.figure(leap), 0.5)
    )


def inland() -> str:
    lands = (clip(f"{border}H720V-4z", land) for border, land in zip(_BORDERS, (_sands(), _snow())))
    return _foundry() + "".join(lands) + line("".join(_BORDERS), "#fff3d6", 6) + _stampede()
