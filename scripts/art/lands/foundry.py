"""Chimneys, pipes and conveyor belts, which all feed the great furnace."""

from art.scenery import foundry
from art.svg import INK, tag
from art.world.outside import PLATING
from art.world.pen import GOLD, box, cord, fill, inked, lighter, line, move, oval, polyline, star

from . import borrowed, sea
from .ground import points, pool, sprinkle, track
from .props import LAMPLIGHT, arch, crate, scene, shade, smoke, solid, stand
from .road import Road, across

ROAD = Road(
    across(*points("110,300 110,205 290,205 290,455 470,455 470,345 600,345 600,300")),
    points("100,295 205,205 290,320 345,455 470,405 570,345"),
    bend=30,
)
_COAST = "32,104 60,104 660,104 688,104 688,130 688,440 688,470 660,470 600,470 580,470 570,504 540,504 "
_COAST += "60,504 32,504 32,476 32,130"
_FLOOR, _BRICK, _IRON, _MELT = "#a4a8c4", "#c8644c", "#5c6088", "#ff8a2c"


def _pipe(path: str, colour: str, joints: str) -> str:
    collars = "".join(inked(box(x - 3, y - 8, 6, 16, 2), lighter(colour), 2) for x, y in points(joints))
    shine = move(-1, -2, line(path, lighter(colour), 2))
    return cord(path, colour, 10, 2) + shine + collars


def _belt(length: int) -> str:
    legs = "".join(inked(box(x, 4, 6, 14), _IRON, 2) for x in (10, length - 16))
    arrows = line("".join(f"M{x} -14l4 5l-4 5" for x in range(10, length - 8, 12)), "#8c8cb0", 2)
    rollers = fill("".join(oval(x, 4, 2.5) for x in range(8, length, 14)), GOLD)
    bed = inked(box(0, -18, length, 26, 6), "#44446c", 2) + inked(box(0, -1, length, 10, 5), _IRON, 2)
    return (
        legs
        + bed
        + arrows
        + rollers
        + "".join(move(x, -5, crate(), scale=0.8) for x in range(24, length, 44))
    )


def _chimney(height: int) -> str:
    bands = fill(box(-20, 14 - height, 40, 9) + box(-20, 32 - height, 40, 9), "#fff2d4")
    stack = solid(f"M-14 0L-10 {-height}H10L14 0Q0 5 -14 0z", _BRICK, bands)
    return move(0, -height - 4, smoke("#f0ecf8")) + stack + inked(box(-13, -height - 5, 26, 8, 3), _IRON, 2)


def _mill(bays: int) -> str:
    shape = "M0 0V-36" + "l34 -20v20" * bays + "V0z"
    roof = "".join(inked(f"M{34 * n} -36l34 -20v-16l-34 20z", "#58a8b0", 2) for n in range(bays))
    panes = "".join(inked(arch(17 + 34 * n, -9, 7, 20), LAMPLIGHT, 2) for n in range(bays))
    return roof + solid(shape, _BRICK) + panes


def _furnace() -> str:
    chimneys = move(-58, -50, _chimney(96)) + move(52, -50, _chimney(118))
    rivets = fill("".join(oval(x, -96, 2) for x in range(-32, 33, 16)), GOLD)
    dome = solid(
        "M-46 -60V-100Q-44 -138 0 -140Q44 -138 46 -100V-60z", _IRON, line("M-46 -105h92", INK, 2), rivets
    )
    bricks = line("M-70 -14h14M-48 -22h10M44 -14h14M56 -62h12M-66 -62h12", "#964850", 2)
    hall = solid(box(-78, -70, 156, 70, 3), _BRICK, bricks, depth=6) + inked(
        box(-83, -77, 166, 10, 3), _IRON, 2.5
    )
    fire = inked(arch(0, 0, 31, 52), _IRON, 2.5) + inked(arch(0, 0, 24, 45), _MELT, 2)
    fire += fill("M-18 -1l-2 -18l10 8l9 -24l9 22l11 -10l-1 22z", LAMPLIGHT)
    panes = inked(arch(-55, -30, 8, 24) + arch(55, -30, 8, 24), LAMPLIGHT, 2)
    gear = inked(star(0, -80, 21, 15, 10), GOLD, 2) + inked(oval(0, -80, 7), _IRON, 2)
    return shade(90) + chimneys + dome + hall + fire + panes + gear


def _yard() -> str:
    seams = "".join(f"M{n} 0v544M0 {n}h720" for n in range(8, 720, 64))
    plates = "".join(box(8 + 64 * x, 8 + 64 * y, 64, 64) for x in range(11) for y in range(8) if (x + y) % 2)
    bolt = fill(oval(0, 0, 2) + oval(8, 0, 2), "#8c8cb0")
    return fill(plates, "#acb0cc") + line(seams, "#989cbc", 2) + sprinkle(ROAD, bolt, 16)


def picture() -> str:
    scenery = foundry.sprites()
    _, tank, crane, stacks, valve, anvil, ingots, cones = borrowed.props(scenery, PLATING)
    vat = "84,396 110,396 200,396 226,396 226,420 226,450 226,474 200,474 110,474 84,474 84,450 84,420"
    bubbles = fill(oval(120, 446, 14, 5) + oval(190, 434, 9, 4) + oval(170, 458, 6, 3), LAMPLIGHT)
    spout = line("M156 384V424", LAMPLIGHT, 8) + line(oval(156, 427, 14, 4), LAMPLIGHT, 2)
    dashes = tag("g", line(polyline(ROAD.course(5)), "#e8a858", 2), stroke_dasharray="8 12")
    return (
        sea.backdrop("170,56")
        + sea.island(_COAST, _FLOOR, "#78709c", _yard())
        + track(ROAD, "#fbe6ac", _IRON)
        + dashes
        + inked(box(77, 389, 156, 92, 18), GOLD, 2.5)
        + pool(vat, _MELT, "#964850", bubbles)
        + spout
        + _pipe("M200 330H170Q156 330 156 344V384", "#e08c4c", "180,330")
        + _pipe("M400 176H440Q454 176 454 190V200Q454 214 468 214H520", "#58c0b0", "430,176 486,214")
        + _pipe("M560 420H650Q664 420 664 406V366", "#e08c4c", "612,420 640,420")
        + move(346, 266, _belt(170))
        + move(336, 372, _belt(96))
        + sea.bridges()
        + scene(
            stand(_chimney(74), "84,130 236,134"),
            stand(_mill(3), "62,156 270,146"),
            stand(_furnace(), "592,256"),
            stand(tank, "214,350 392,208 556,458", 0.5),
            stand(crane, "452,148", 0.56),
            stand(stacks, "60,262", 0.42),
            stand(borrowed.lively(scenery, 0), "384,348", 0.36),
            stand(valve, "664,376", 0.4),
            stand(anvil, "170,290", 0.38),
            stand(ingots, "250,488 420,494 630,456", 0.36),
            stand(cones, "66,372", 0.36),
            stand(crate(), "60,486"),
        )
    )
