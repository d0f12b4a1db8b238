"""Quays and warehouses, then a pier out past the boats to the lighthouse."""

from art.scenery import foundry, garden, harbour
from art.svg import INK
from art.world.outside import MEADOW, PLATING, SEA
from art.world.pen import WHITE, box, cord, fill, inked, line, move, oval

from . import borrowed, sea
from .ground import blob, planks, points, post, sprinkle, track
from .props import DOOR, LAMPLIGHT, arch, crate, flag, house, scene, shade, solid, stand, window
from .road import Road, across

ROAD = Road(
    across(*points("105,300 105,420 235,420 235,220 385,220 385,445 560,445 560,300")),
    points("100,308 185,420 240,228 385,290 455,445 565,305"),
    bend=34,
)
_QUAY = "32,104 60,104 430,104 456,104 456,126 456,160 456,180 436,180 436,200 436,320 436,344 412,344 "
_QUAY += "310,344 290,344 290,364 290,460 290,486 264,486 60,486 32,486 32,460 32,130"
_RED = "#f0524c"


def _warehouse(wall: str, roof: str) -> str:
    doors = inked(box(-15, -26, 30, 26), "#a8703f", 2) + line(
        "M0 -26V0M-14 -25L14 -1M14 -25L-14 -1", DOOR, 1.5
    )
    return house(32, 36, wall, roof, doors, inked(oval(0, -39, 5), LAMPLIGHT, 2))


def _home(wall: str, roof: str) -> str:
    return house(21, 40, wall, roof, inked(arch(-8, 0, 5, 17), DOOR, 2), window(9, -13), window(0, -32))


def _lighthouse() -> str:
    beams = fill("M0 -148L-92 -168q-10 18 0 36zM0 -148L92 -168q10 18 0 36z", "#fff8c4")
    bands = fill("M-40 -110q40 14 80 0v22q-40 14 -80 0zM-40 -64q40 14 80 0v22q-40 14 -80 0z", _RED)
    side = fill("M10 -130L18 10H40V-130z", INK, 0.15)
    tower = solid("M-32 0L-18 -130H18L32 0Q0 12 -32 0z", WHITE, bands, side, depth=1)
    lantern = inked(box(-14, -160, 28, 28), LAMPLIGHT, 2.5) + line("M-5 -160v28M5 -160v28", INK, 1.5)
    top = inked(box(-26, -136, 52, 9, 3), "#5c6088", 2.5) + solid(
        "M-20 -160Q-16 -178 0 -180Q16 -178 20 -160z", _RED
    )
    openings = inked(arch(0, 5, 9, 27), DOOR, 2) + inked(arch(0, -63, 4, 13), LAMPLIGHT, 2)
    return beams + shade(40) + tower + lantern + move(0, -178, flag(LAMPLIGHT), scale=0.7) + top + openings


def _pier() -> str:
    course = ROAD.course(8)
    out = [(x, y) for x, y in course if x > 400 or (x > 380 and y > 336)]
    piles = "".join(
        post(x, y, 22) for x, y in points("412,480 456,480 500,480 540,480 536,350 604,350 654,350")
    )
    landing = planks([(x, 296) for x in range(528, 665, 8)], 76)
    edges = line("M528 257v82M664 257v26M664 317v22", INK, 2)
    join = fill(box(545, 332, 30, 11), "#e2ac68")
    steps = planks([(604, y) for y in range(258, 220, -8)], 20)
    return piles + steps + planks(out, 30) + landing + edges + join


def _barrel() -> str:
    hoops = line("M-10 -13q10 5 20 0M-10 -6q10 5 20 0", DOOR, 1.5)
    return solid("M-7 -18Q-11 -9 -7 0Q0 3 7 0Q11 -9 7 -18z", "#c88c54", hoops, depth=2) + inked(
        oval(0, -18, 7, 3), "#f6d8a0", 2
    )


def picture() -> str:
    scenery = harbour.sprites()
    sailboat, tug, beacon, _, rocks, rowboat, _, _ = borrowed.props(scenery, SEA)
    cobbles = sprinkle(
        ROAD, fill(box(-10, -4, 11, 6, 2) + box(3, -4, 9, 6, 2) + box(-4, 4, 12, 6, 2), "#c4b8a8"), 50
    )
    green = fill(blob("0,80 480,80 480,150 300,140 160,170 130,250 0,270"), "#8ad45c")
    buoy = cord(oval(0, 0, 7), WHITE, 4, 1.5) + line("M0 -7.5v1M0 6.5v1M-7.5 0h1M6.5 0h1", _RED, 4)
    return (
        sea.backdrop("90,38 430,48")
        + sea.waves("480,204 680,380 640,500 470,520 330,520 500,330 690,130")
        + sea.island(_QUAY, "#d8ccb8", "#8c90b0", cobbles, green)
        + sea.island(
            "524,196 566,166 620,176 676,170 690,216 640,238 590,230 546,236", "#8ad45c", "#8c90b0", height=18
        )
        + track(ROAD._replace(corners=[*ROAD.corners[:6], (385, 330)]), "#fff4d4", "#a89890")
        + _pier()
        + move(150, 498, buoy)
        + sea.bridges()
        + scene(
            stand(_home("#ffe0a0", _RED), "78,160"),
            stand(_home("#ffc4c4", "#4a9fd8"), "132,150"),
            stand(_home("#fff2d4", "#3cb0a0"), "160,226"),
            stand(_warehouse("#d87858", "#6c78b0"), "310,166"),
            stand(_warehouse("#fff2d4", _RED), "396,160"),
            stand(_warehouse("#8cc8d8", "#e08c4c"), "170,330"),
            stand(_home("#c8e8c0", "#e08c4c"), "190,134"),
            stand(borrowed.props(garden.sprites(), MEADOW)[0], "64,232 244,130", 0.38),
            stand(borrowed.props(foundry.sprites(), PLATING)[2], "306,330", 0.5),
            stand(_lighthouse(), "604,208"),
            stand(crate(), "60,462 82,470 340,328"),
            stand(_barrel(), "244,470 262,462 60,380"),
            stand(sailboat, "648,476", 0.62),
            stand(sailboat, "500,158", 0.3),
            stand(tug, "486,300", 0.52),
            stand(rowboat, "330,416", 0.46),
            stand(beacon, "350,508", 0.36),
            stand(rocks, "590,522", 0.36),
        )
    )
