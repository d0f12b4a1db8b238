"""Dunes that have swallowed a city, its wells and oasis, and a tomb."""

from art.scenery import desert
from art.svg import INK
from art.world.outside import DUNES
from art.world.pen import GOLD, box, clip, cord, darker, fill, inked, line, move, oval

from . import borrowed, sea
from .ground import blob, points, pool, sprinkle, track
from .props import DOOR, arch, scene, shade, solid, stand
from .road import Road, across

ROAD = Road(
    across(
        *points(
            "60,300 100,300 90,465 385,475 400,345 205,315 225,190 450,185 435,385 570,395 590,300 660,300"
        )
    ),
    points("98,375 210,466 305,330 345,188 445,310 572,355"),
)
_COAST = "28,108 180,100 360,104 540,98 696,106 692,200 696,260 682,330 700,420 660,490 540,500 470,470 "
_COAST += "400,516 220,516 110,514 24,480 34,390 34,320 30,260 40,190"
_SAND, _LEE, _STONE, _TILE = "#f8cc74", "#e8a858", "#f6dcae", "#3cc0b4"


def _dune() -> str:
    crest = "M-70 0C-40 -6 -26 -32 2 -32C24 -32 40 -6 70 0"
    lee = fill("M2 -32C24 -32 40 -6 70 0Q40 8 -6 6C26 -6 -6 -16 2 -32z", _LEE)
    return fill(f"{crest}Q0 12 -70 0z", "#fcda8c") + lee + line(crest, "#b8743c", 2)


def _mesa() -> str:
    shape = "M-58 0L-44 -20L-40 -52L-30 -58H-14L-10 -76L-2 -80H24L32 -74L36 -34L46 -28L58 0Q0 12 -58 0z"
    strata = line("M-50 -46q50 8 100 0M-60 -18q60 10 120 0", "#f0a868", 6)
    return solid(shape, "#d8784c", strata, fill("M18 -82L22 -30L34 10H70V-82z", INK, 0.15), depth=3)


def _sunken(building: str, half: int, lean: int) -> str:
    heap = f"M{-half - 14} 2Q{-half} -14 {-half / 3} -7T{half + 14} 0"
    above = clip(box(-90, -200, 180, 200), move(0, 6, building, turn=lean))
    return above + fill(f"{heap}v6H{-half - 14}z", _SAND) + line(heap, "#b8743c", 2)


def _dome(half: int, height: int) -> str:
    bulge = -height - half * 1.2
    onion = f"M{-half} {-height}C{-half * 1.6} {bulge} -4 {bulge - half * 0.1} 0 {bulge - half * 0.7}"
    onion += f"C4 {bulge - half * 0.1} {half * 1.6} {bulge} {half} {-height}z"
    slits = "".join(arch(x, 24 - height, 3, 14) for x in range(10 - half, half - 9, 14))
    return (
        solid(box(-half, -height, 2 * half, height + 10), _STONE, fill(slits, DOOR))
        + solid(onion, _TILE, depth=5)
        + inked(box(-half - 3, -height - 2, 2 * half + 6, 6, 2), GOLD, 2)
    )


def _well() -> str:
    wall = solid("M-16 -12V0Q0 10 16 0V-12z", "#d8b090", depth=3) + inked(oval(0, -12, 16, 7), _STONE, 2)
    frame = cord("M-14 -12V-34M14 -12V-34", "#a8703f", 2, 1.5) + line("M0 -34v18", INK, 1.5)
    roof = solid("M-22 -30L-14 -44H14L22 -30z", "#f0624c", depth=3)
    return shade(20) + wall + inked(oval(0, -12, 10, 3.5), sea.WATER, 1.5) + frame + roof


def _tomb() -> str:
    shape = "M0 -160L104 -16L52 6L-98 0z"
    courses = "".join(f"M-110 {-y}H{52 - y * 0.32}l70 -22" for y in range(20, 130, 20))
    faces = fill(shape, "#fce4a4") + fill("M0 -160L52 6H120V-160z", "#d8944c") + line(courses, "#c08048", 1.5)
    cap = inked("M0 -160L25 -126L13 -119H-25z", GOLD, 2.5)
    porch = solid("M-48 8L-42 -50H6L12 8z", "#e8b478") + inked(box(-31, -34, 26, 42), INK, 2)
    lintel = inked(box(-49, -58, 62, 12, 2), _TILE, 2.5) + inked(oval(-18, -56, 9), GOLD, 2)
    return shade(104) + clip(shape, faces) + line(shape, INK, 2.5) + cap + porch + lintel


def picture() -> str:
    scenery = desert.sprites()
    saguaro, palm, obelisk, column, pear, rocks, ribs, _ = borrowed.props(scenery, DUNES)
    ripples = sprinkle(ROAD, line("M-12 0q6 -4 12 0t12 0", _LEE, 2), 40)
    green = fill(blob("150,370 230,350 340,372 356,430 280,444 160,430"), "#b4d060")
    glint = line("M270 408h18M280 415h18", sea.FOAM, 2)
    return (
        sea.backdrop("190,40 670,50")
        + sea.island(_COAST, _SAND, "#d8784c", ripples, green, line("M566 262V376", "#fce4a4", 18))
        + track(ROAD, "#fff4d4", darker(_LEE, 0.08))
        + pool("232,388 280,374 338,386 338,426 280,434 236,424", "#58d0dc", _LEE, glint)
        + sea.bridges()
        + scene(
            stand(_mesa(), "456,134"),
            stand(_mesa(), "648,128", 0.66),
            stand(_dune(), "116,114 226,108 330,112 578,470"),
            stand(_dune(), "600,432", 0.6),
            stand(_sunken(_dome(31, 40), 31, -6), "124,204"),
            stand(_sunken(_dome(10, 72), 10, 8), "182,180"),
            stand(_sunken(_dome(10, 48), 10, -10), "68,186"),
            stand(_sunken(_dome(17, 26), 17, 12), "164,262"),
            stand(_sunken(_dome(17, 22), 17, -12), "258,162"),
            stand(_sunken(move(0, -4, column, scale=0.42), 10, -10), "76,252 112,262"),
            stand(_tomb(), "586,250"),
            stand(obelisk, "490,282", 0.42),
            stand(_well(), "376,288 452,452"),
            stand(palm, "150,392 184,384", 0.46),
            stand(saguaro, "56,452 664,412", 0.36),
            stand(pear, "396,488 500,338", 0.34),
            stand(ribs, "262,268", 0.34),
            stand(rocks, "104,488", 0.32),
        )
    )
