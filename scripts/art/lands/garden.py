"""Home: the hero's cottage, its vegetable beds and pond, and a castle clipped from hedge."""

from art.scenery import garden
from art.svg import INK
from art.world.outside import MEADOW
from art.world.pen import GOLD, WHITE, box, cord, fill, inked, line, move, oval

from . import borrowed, sea
from .ground import blob, hill, points, pool, sprinkle, track
from .props import DOOR, arch, flag, house, scene, shade, smoke, solid, stand, window
from .road import Road, across

ROAD = Road(
    across(*points("60,300 125,300 125,440 290,460 290,210 440,190 440,430 575,440 585,300 660,300")),
    points("100,312 190,446 290,335 375,200 480,425 590,325"),
)
_COAST = "30,110 150,96 330,104 520,94 690,104 696,200 680,260 690,340 700,430 650,500 540,490 450,520 "
_COAST += "330,496 220,524 110,500 30,480 22,390 42,340 28,270 44,200"
_GRASS, _HEDGE = "#8ad45c", "#3f9f52"


def _cottage() -> str:
    door = inked(arch(0, 0, 9, 27), "#4a9fd8", 2) + inked(oval(0, -46, 6), "#ffe27a", 2)
    chimney = solid(box(17, -92, 14, 26, 2), "#c8b8b0", depth=3) + move(24, -94, smoke(WHITE), scale=0.7)
    return house(40, 38, "#fff2d4", "#f0624c", door, window(-25, -20), window(25, -20)) + chimney


def _beds() -> str:
    cabbage = inked(oval(0, -2, 6, 5), "#b6ec8a", 1.5) + line("M-2 -4q3 -1 3 4", _HEDGE, 1.5)
    carrot = inked(oval(0, 0, 4, 3), "#ff9a3c", 1.5) + line("M-4 -8l4 6l4 -6M0 -2v-8", "#8ad45c", 2)
    pumpkin = inked(oval(0, -2, 7, 5.5), "#ffb02e", 1.5) + line("M0 -9v3", _HEDGE, 2.5)
    soil = inked(box(-42, -32, 84, 64, 8), "#96603f", 2.5) + line(
        "M-34 -15h68M-34 4h68M-34 23h68", "#7a4a38", 6
    )
    rows = ((-17, cabbage), (3, carrot), (21, pumpkin))
    return soil + "".join(move(x, y, crop) for y, crop in rows for x in range(-27, 28, 18))


def _hedge(corners: str) -> str:
    lobes = Road(points(corners), (), bend=24).course(11)
    outline = "".join(oval(x, y - lift, 9) for x, y in lobes for lift in (0, 7))
    tops = "".join(oval(x - 1, y - 9, 7) for x, y in lobes)
    roses = "".join(oval(x + 2, y - 7 + n % 2 * 6, 2.2) for n, (x, y) in enumerate(lobes[1::3]))
    return line(outline, INK, 4.5) + fill(outline, _HEDGE) + fill(tops, "#62bf5c") + fill(roses, "#ffc4e0")


def _fence() -> str:
    pickets = "".join(f"M{x - 3} 0v-13l3 -4l3 4V0z" for x in range(-36, 37, 12))
    return cord("M-36 -7H36", WHITE, 2, 1.5) + inked(pickets, WHITE, 1.5)


def _tower(half: int, height: int) -> str:
    roof = f"M{-half - 6} {-height}Q-6 {-height - 20} 0 {-height - 42}Q6 {-height - 20} {half + 6} {-height}"
    leaves = line(f"M-10 -16q4 4 8 0M2 -30q4 4 8 0M-9 {32 - height}q4 4 8 0", "#2f7a4c", 2)
    return (
        solid(box(-half, -height, 2 * half, height, 6), _HEDGE, leaves, depth=6)
        + inked(arch(0, 25 - height, 4, 13), "#ffe27a", 2)
        + move(0, -height - 38, flag(GOLD))
        + solid(f"{roof}Q0 {12 - height} {-half - 6} {-height}z", "#f28ab8")
    )


def _castle() -> str:
    wall = "M-60 0V-58" + "h13v8h8.4v-8" * 5 + "h13V0z"
    roses = fill("".join(oval(x, y, 3) for x, y in points("-36,-34 -30,-14 34,-36 38,-16")), "#ffc4e0")
    crown = inked("M-20 -98l-4 -26l13 11l11 -17l11 17l13 -11l-4 26z", GOLD, 2.5)
    keep = solid("M-36 -40V-78Q-36 -104 0 -104T36 -78V-40z", "#52b458", depth=7) + crown
    keep += inked(arch(-12, -68, 4, 14) + arch(12, -68, 4, 14), "#ffe27a", 2)
    gate = cord(arch(0, 0, 17, 40), "#fff2d4", 3, 2) + fill(arch(0, 0, 15, 38), DOOR)
    towers = "".join(move(x, 6, _tower(18, 78)) for x in (-64, 64))
    return shade(92) + keep + solid(wall, _HEDGE, roses) + gate + towers


def _pond() -> str:
    pad = fill("M0 0l8 -3a9 6 0 1 0 1 4z", "#62bf5c")
    pads = "".join(move(x, y, pad) for x, y in points("352,372 384,350 352,438 386,420"))
    lily = inked("M352 371l-7 -7l5 1l2 -6l2 6l5 -1z", "#ffc4e0", 1.5)
    shore = "340,310 395,300 410,360 398,400 425,450 370,474 312,452 338,395"
    return pool(shore, sea.SHALLOWS, "#b8824c", pads, lily, line("M364 398h18M370 404h16", sea.FOAM, 2))


def picture() -> str:
    scenery = garden.sprites()
    apple, cherry, poplar, _, bush, toadstools, flowers, _ = borrowed.props(scenery, MEADOW)
    lawns = blob("60,170 260,150 280,260 250,400 150,390 70,280") + blob(
        "470,190 690,170 690,290 540,380 470,330"
    )
    daisy = fill(oval(-3, 0, 2) + oval(3, 0, 2) + oval(0, 3, 2) + oval(0, -3, 2), WHITE) + fill(
        oval(0, 0, 1.6), GOLD
    )
    cover = fill(lawns, "#9ade68") + sprinkle(ROAD, line("M-5 -3l2 4M0 -5v6M5 -3l-2 4", "#62bf5c", 2), 44)
    paths = line("M185 244Q185 280 130 318M590 226V320", "#d8e090", 14)
    return (
        sea.backdrop("70,44 440,56 670,36")
        + sea.island(_COAST, _GRASS, "#c88c54", cover, sprinkle(ROAD, daisy, 24), paths)
        + track(ROAD, "#fbe6ac", "#62bf5c")
        + _pond()
        + move(214, 330, _beds(), scale=0.95)
        + _hedge("62,384 62,468 126,482")
        + _hedge("524,470 628,462 634,384")
        + sea.bridges()
        + scene(
            stand(hill(44, 78, "#62bf5c"), "100,126 452,118"),
            stand(hill(54, 52, "#7ccc5c"), "166,132 388,116"),
            stand(hill(36, 44, "#62bf5c"), "232,120 520,116"),
            stand(_cottage(), "188,242"),
            stand(_castle(), "592,232"),
            stand(borrowed.lively(scenery, 2), "306,150", 0.56),
            stand(apple, "70,196 108,180 478,176", 0.42),
            stand(cherry, "250,200 512,330", 0.42),
            stand(poplar, "670,410 662,452", 0.4),
            stand(_fence(), "214,296"),
            stand(bush, "134,206 324,478 416,488 484,250 372,290", 0.36),
            stand(flowers, "268,492 478,486 530,380", 0.34),
            stand(toadstools, "64,236 158,500", 0.32),
        )
    )
