"""A volcano far out at sea, where the drake keeps its hoard, at the end of a rope bridge."""

from art.scenery import desert, harbour
from art.svg import INK
from art.world.outside import SEA
from art.world.pen import GOLD, WHITE, box, clip, cord, fill, inked, line, move, oval, polyline, twinkle

from . import borrowed, sea
from .ground import blob, peak, planks, points, pool, post, track
from .props import LAMPLIGHT, arch, scene, smoke, solid, stand
from .road import Road

ROAD = Road(points("0,300 70,300 100,300 200,372 310,340 370,392 440,384"), points("440,384"))
_COAST = (
    "312,236 420,206 560,200 690,236 660,300 696,360 636,396 640,456 540,466 490,436 420,474 340,440 346,400 "
)
_COAST += "282,380 300,300"
_ASH, _ROCK, _LAVA = "#9484ac", "#685488", "#ff7a2c"


def _volcano() -> str:
    shape = "M-146 0Q-70 -60 -40 -168H40Q70 -60 146 0Q0 44 -146 0z"
    lee = fill("M14 -170Q30 -80 84 40H160V-170z", "#544074")
    gullies = line("M-44 -100Q-58 -54 -92 -16M62 -70q14 32 36 54", "#443464", 3)
    flow = (
        "M-50 -172V-140q10 14 18 0q4 -8 6 4v22q7 12 13 0v-20q8 -10 14 0q8 10 14 -2q6 -6 8 6l8 42q10 12 14 -4"
    )
    lava = inked(f"{flow}l-4 -42l14 -38z", _LAVA, 2)
    crater = inked(oval(0, -168, 41, 11), _LAVA, 2.5) + fill(oval(0, -167, 27, 5), LAMPLIGHT)
    lair = inked(arch(0, 22, 36, 78), INK, 2.5) + fill(arch(0, 22, 27, 58), "#8c3048")
    body = clip(shape, fill(shape, "#786498"), lee, gullies, lava) + line(shape, INK, 2.5)
    return move(0, -176, smoke("#e4d8f0"), scale=1.7) + body + crater + lair


def _hoard() -> str:
    shape = "M-62 0Q-52 -18 -36 -20Q-24 -46 0 -48Q24 -46 34 -24Q54 -20 62 0Q0 18 -62 0z"
    coins = "".join(
        f"M{x} {y}q4 4 9 0" for x, y in points("-44,-6 -24,-18 -10,-34 8,-22 -12,-4 14,-2 34,-10")
    )
    gems = (
        move(x, y, inked("M-7 -3l3 -4h8l3 4l-7 9z", colour, 1.5))
        for x, y, colour in ((-26, -4, "#f0524c"), (10, -33, "#58d0dc"), (30, 0, "#62d878"))
    )
    heap = fill(shape, "#f0a428") + move(-8, -3, fill(shape, GOLD)) + line(coins, "#d8842c", 2)
    return clip(shape, heap) + line(shape, INK, 2.5) + "".join(gems)


def _chest() -> str:
    lid = inked(box(-18, -38, 36, 22, 7), "#8c3048", 2.5) + inked("M-16 -18Q0 -36 16 -18z", GOLD, 2)
    straps = fill(box(-13, -20, 4, 20) + box(9, -20, 4, 20) + box(-3, -18, 6, 8), GOLD)
    return lid + solid(box(-19, -19, 38, 19, 2), "#c8644c", straps, depth=3)


def _rope_bridge() -> str:
    span = [(x, y) for x, y in ROAD.course(8) if 96 < x < 318]
    ropes = []
    for side in (-14, 17):
        hangers = "".join(f"M{x:.0f} {y + side:.0f}v-13" for x, y in span[::3])
        rope = cord(polyline((x, y + side - 14) for x, y in span), "#f6d8a0", 2, 1.5)
        ends = "".join(post(x, y + side + 2, 26) for x, y in (span[0], span[-1]))
        ropes.append(line(hangers, INK, 1.5) + rope + ends)
    return ropes[0] + planks(span, 24) + ropes[1]


def picture() -> str:
    stack, rocks = borrowed.props(harbour.sprites(), SEA)[3:5]
    coin = inked(oval(0, 0, 4.5, 3), GOLD, 1.5)
    plaza = oval(440, 386, 44, 32)
    glints = "".join(twinkle(x, y, 9) for x, y in points("470,286 548,296 588,326 512,262 418,300 628,300"))
    return (
        sea.backdrop("110,48 300,62")
        + sea.waves("130,140 250,180 90,220 330,130 660,140 100,440 240,430 300,510 440,520 660,490 170,510")
        + line("M120 368Q200 412 290 392", "#3890d0", 18)
        + sea.island("30,272 80,262 118,286 112,334 60,340 28,324", _ASH, _ROCK)
        + sea.island(
            _COAST, _ASH, _ROCK, fill(blob("340,300 640,290 640,390 500,440 350,410"), "#a898bc"), height=28
        )
        + line(plaza, _ROCK, 7)
        + clip(box(0, 0, 104, 544) + box(310, 0, 400, 544), track(ROAD, "#fbe6ac", _ROCK))
        + fill(plaza, "#fbe6ac")
        + pool(
            "530,402 580,388 622,396 610,438 544,440",
            _LAVA,
            "#8c3048",
            fill(oval(574, 414, 13, 4), LAMPLIGHT),
        )
        + _rope_bridge()
        + sea.bridge(0)
        + scene(
            stand(peak(44, 74, "#786498", "#786498"), "376,262 620,264"),
            stand(_volcano(), "500,266"),
            stand(_hoard(), "512,318", 1.2),
            stand(_hoard(), "598,356 412,306", 0.62),
            stand(_chest(), "642,344"),
            stand(coin, "506,390 548,364 500,416 616,376 384,430 526,340"),
            stand(borrowed.lively(desert.sprites(), 1), "352,326", 0.42),
            stand(stack, "190,236", 0.5),
            stand(rocks, "222,252 150,474 600,520", 0.4),
        )
        + fill(glints, WHITE)
    )
