"""Snowy peaks and firs round a frozen lake, and the yeti's cave."""

from art.scenery import frost
from art.svg import INK
from art.world.outside import SNOW
from art.world.pen import WHITE, clip, fill, inked, line, move, oval, twinkle

from . import borrowed, sea
from .ground import blob, peak, plateau, points, pool, sprinkle, track
from .props import DOOR, arch, house, scene, shade, solid, stand, window
from .road import Road, across

ROAD = Road(
    across(*points("60,300 105,300 115,200 265,195 195,450 370,475 520,445 470,255 600,240 630,300 670,300")),
    points("112,248 235,240 270,455 405,466 497,350 565,247"),
)
_COAST = "28,112 200,100 400,104 560,98 696,108 694,210 682,270 688,340 700,400 680,480 570,490 500,518 "
_COAST += "350,510 230,520 160,486 60,500 22,440 40,360 28,290 40,210"
_SNOW, _DRIFT, _ROCK, _ICE = "#f0f7ff", "#dae8fc", "#8c9cdc", "#a4e4f8"


def _fir() -> str:
    tiers = ""
    for top, half in ((-34, 19), (-44, 15), (-54, 11)):
        shape = f"M0 {top}L{half} {top + half + 9}Q0 {top + half + 16} {-half} {top + half + 9}z"
        snow = fill(f"M-20 {top}v{half}l14 3l6 -3l6 2l14 -4V{top}z", WHITE)
        tones = fill(shape, "#2f9488") + fill("M3 0h20v-60h-23z", "#2a747c") + snow
        tiers += clip(shape, tones) + line(shape, INK, 2)
    return fill(oval(3, 1, 17, 5), "#c4d4f4") + inked("M-3 1v-8h6v8z", "#96603f", 2) + tiers


def _crystals() -> str:
    shard = inked("M-6 0L-8 -22L0 -32L8 -22L6 0z", _ICE, 2) + line("M-3 -20l1 14", WHITE, 2)
    return (
        move(-7, 0, shard, scale=0.75, turn=-24) + move(8, 0, shard, scale=0.7, turn=26) + move(0, 2, shard)
    )


def _cave() -> str:
    mouth = "M-38 10Q-42 -58 0 -60Q42 -58 38 10Q0 16 -38 10z"
    icicles = inked(
        "M-40 -62V-40l8 2l5 18l6 -24l6 14l6 -18l8 13l7 -13l7 18l6 -14l7 24l5 -18l9 -2v-22z", _ICE, 2
    )
    brow = solid(
        "M-46 -28Q-44 -74 0 -74T46 -28Q38 -28 32 -42Q20 -58 0 -56Q-20 -58 -32 -42Q-38 -28 -46 -28z", WHITE
    )
    dark = clip(mouth, fill(mouth, "#3c3878"), fill(arch(0, 6, 25, 50), INK), icicles)
    return peak(104, 168, "#7c88d0", WHITE) + dark + line(mouth, INK, 2.5) + brow


def _lake() -> str:
    glints = line("M300 350l30 -26M312 356l44 -38M390 376l26 -22M406 378l14 -12", sea.FOAM, 4)
    cracks = line("M440 300l-26 14l-4 14M414 314l-20 -4M290 392l26 -10l14 6", "#66c4ec", 2)
    hole = fill(oval(362, 362, 17, 10), WHITE) + inked(oval(362, 362, 12, 6), sea.WATER, 2)
    shore = "290,296 360,268 440,280 456,340 440,392 350,396 270,408 262,340"
    return pool(shore, _ICE, "#c4d4f4", glints, cracks, hole, fill(twinkle(384, 304, 8), WHITE))


def picture() -> str:
    scenery = frost.sprites()
    _, _, _, lamp, _, rocks, igloo, sledge = borrowed.props(scenery, SNOW)
    drifts = blob("20,110 700,110 700,230 480,200 380,230 250,150 30,190") + blob(
        "540,330 720,330 700,520 520,500"
    )
    cover = fill(drifts + blob("30,330 190,300 200,500 20,520"), _DRIFT)
    paw = fill(oval(0, 0, 4, 5) + oval(-4, -7, 1.8) + oval(0, -8.5, 1.8) + oval(4, -7, 1.8), "#b0c0ec")
    cover += sprinkle(ROAD, line("M-9 0q9 -6 18 0", "#c4d4f4", 2), 36)
    cover += "".join(move(x, y, paw, turn=10) for x, y in points("560,330 576,314 566,296 584,282 588,214"))
    cabin = house(25, 24, "#c88c54", "#f4faff", inked(arch(-9, 0, 6, 19), DOOR, 2), window(11, -14))
    return (
        sea.backdrop("60,40 480,44")
        + sea.island(_COAST, _SNOW, _ROCK, cover)
        + track(ROAD, "#c0c4f0", WHITE)
        + _lake()
        + plateau("566,372 630,350 684,372 676,430 610,446 556,424", _SNOW, _ROCK, 18)
        + sea.bridges()
        + scene(
            stand(peak(62, 88, "#a8b8ec", WHITE), "104,134 262,124 420,126"),
            stand(peak(74, 112, _ROCK, WHITE), "184,144 350,176"),
            stand(peak(56, 96, _ROCK, WHITE), "486,150"),
            stand(_cave(), "580,184"),
            stand(_crystals(), "508,204 670,200"),
            stand(
                _fir(), "60,196 296,196 316,240 420,206 446,232 392,244 66,400 96,376 62,456 98,478 168,456"
            ),
            stand(_fir(), "662,394 578,398 548,484 128,358", 0.9),
            stand(shade(20) + cabin, "132,428"),
            stand(igloo, "622,420", 0.52),
            stand(sledge, "178,386", 0.36),
            stand(rocks, "352,246 474,500", 0.34),
            stand(lamp, "176,290", 0.34),
        )
    )
