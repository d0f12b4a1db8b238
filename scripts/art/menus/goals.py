"""A card for each way to win, with a colour of its own and one big idea."""

from dataclasses import replace

from art.characters.pose import POSES, Pose
from art.monsters import beetle, blob, chomper, hound
from art.monsters.frame import Pose as MonsterPose
from art.sheet import Sprites
from art.world import awards, blasts, garden, icons
from art.world.pen import CELL, GOLD, WHITE, box, cord, darker, fill, lighter, line, move, oval, place
from art.world.terrain import theme_row

from .board import flames, marked
from .cast import (
    BOLT,
    EMBER,
    HEX,
    HURL,
    JUMP,
    MOSS,
    PIP,
    RUN,
    SUNNY,
    TRUFFLE,
    TUSK,
    armed,
    beaming,
    figure,
    grounded,
    mirrored,
)
from .props import arrow, burst, card, dust, glints, keylined, stars, sunburst, wash

SIZE = (224, 144)


def _floor(colour: str, top: float = 112) -> str:
    return fill(box(0, top, 224, 50), darker(colour, 0.35)) + fill(box(0, top, 224, 4), darker(colour, 0.55))


def _survive() -> str:
    red = "#e02f48"
    wall = "".join(theme_row(garden.theme())["closing_wall"])
    side = "".join(place(-84, y, wall, scale=0.345) for y in (28, 72, 116)) + move(
        -56, 50, arrow(GOLD), scale=0.95
    )
    heap = POSES["dying"][3]
    return card(
        SIZE,
        lighter(red, 0.2),
        sunburst(112, 70, red),
        _floor(red),
        fill("M98 0H126L154 124H70z", "#fff3b0", 0.5),
        fill(oval(112, 124, 42, 10), "#ffd98a"),
        move(112, 0, side, mirrored(side)),
        move(66, 135, figure(TUSK, heap), scale=0.42),
        move(159, 135, mirrored(figure(MOSS, heap)), scale=0.42),
        move(112, 120, beaming(PIP, JUMP), scale=0.64),
    )


def _knockouts() -> str:
    blue = "#2578ea"
    blown = replace(POSES["dying"][0], effect="none", mood="out", hands=JUMP.hands)
    return card(
        SIZE,
        lighter(blue, 0.3),
        sunburst(162, 84, blue),
        _floor(blue, 116),
        burst(162, 82, 62, 3),
        move(146, 125, figure(HEX, blown), scale=0.58, turn=24),
        move(68, 130, grounded(armed(beaming(EMBER, HURL, wink=True))), scale=0.52),
        cord("M78 26H94M86 18V34", WHITE, 5, 2.6),
        stars((117, 29, 19)),
        glints((24, 24, 8), (44, 18, 4)),
    )


def _dye(colour: str) -> blasts.Element:
    tones = (WHITE, darker(colour, 0.12), colour, lighter(colour, 0.3), lighter(colour, 0.8))
    bands = tuple(replace(band, colour=tone) for band, tone in zip(blasts.WATER.bands, tones))
    return replace(blasts.WATER, bands=bands, fleck=lambda x, y, r: fill(oval(x, y, r), WHITE))


def _paint() -> str:
    pink, green = "#f01c8c", "#0aa84c"
    plan = ("pppp.gg", "pppgggg", "ppp.ggg", "ppppggg", "pp.gggg")
    tiles = (
        fill("".join(box(x * 32 + 1, y * 32 - 7, 30, 30, 4) for x, y in marked(plan, mark)), colour)
        for mark, colour in (("p", "#ff74bc"), ("g", "#58dc78"), (".", "#e9e2f5"))
    )
    cross = (".^.", "<+>", ".v.")
    return card(
        SIZE,
        "#6fe89a",
        wash("#6a5496"),
        *tiles,
        move(32, -8, flames(cross, _dye(pink)), scale=32 / CELL),
        move(96, 56, flames(cross, _dye(green)), scale=32 / CELL),
        move(44, 134, keylined(beaming(TRUFFLE, JUMP)), scale=0.47),
        move(180, 80, keylined(beaming(MOSS, JUMP)), scale=0.47),
    )


def _crown() -> str:
    amber = "#f79a14"
    crown = place(-2, -138, "".join(awards.sprites()["crown"]), scale=0.74, turn=-8)
    chase = replace(RUN, hands=((52, -58), (40, -44)), lean=10)
    return card(
        SIZE,
        GOLD,
        sunburst(166, 40, amber),
        fill(oval(168, 40, 36), "#fff3c0"),
        fill(box(0, 114, 224, 40), "#c25a14"),
        line("M92 40H122M104 52H128M110 92H126", WHITE, 3.5),
        move(33, 122, grounded(figure(TUSK, chase)), scale=0.48),
        move(81, 132, grounded(figure(EMBER, chase)), scale=0.54),
        dust((127, 124, 8)),
        move(
            164,
            133,
            grounded(figure(BOLT, replace(RUN, mood="cheer", droop=1)), move(14, 0, crown)),
            scale=0.64,
        ),
        glints((204, 50, 8), (128, 22, 7)),
    )


def _holdout() -> str:
    violet = "#7038d8"
    prowling = MonsterPose("right", 1, alert=True)
    braced = Pose(hands=((-30, -34), (50, -58)), feet=((-19, -8, 0), (21, -8, 0)), tilt=4)
    return card(
        SIZE,
        lighter(violet, 0.3),
        sunburst(112, 34, violet),
        fill(box(0, 62, 224, 90), "#9a6cf0"),
        fill(oval(112, 122, 60, 18), "#dcc6ff"),
        move(42, 74, hound.figure(prowling), scale=0.5),
        move(186, 72, mirrored(beetle.figure(prowling)), scale=0.47),
        move(30, 130, chomper.figure(prowling), scale=0.48),
        move(194, 130, mirrored(blob.figure(prowling)), scale=0.48),
        keylined(place(112, 36, icons.clock(), scale=0.42), width=5),
        move(135, 134, figure(TUSK, braced), scale=0.49),
        move(90, 134, mirrored(figure(SUNNY, braced)), scale=0.49),
    )


def sprites() -> Sprites:
    return {
        "survive": _survive(),
        "knockouts": _knockouts(),
        "paint": _paint(),
        "crown": _crown(),
        "holdout": _holdout(),
    }
