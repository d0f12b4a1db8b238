"""Variations on each theme's border. They leave the tile's edges alone, so that any two join."""

from art.svg import INK

from .pen import GOLD, box, cel, clip, cord, fill, glow, inked, line, move, oval, polar, polygon, star, stud


def _lantern(x: int, y: int) -> str:
    return move(
        x,
        y,
        glow(oval(0, 0, 40), GOLD, (0.2, 0.55), (1, 0)),
        inked("M-14 -12H14L11 17H-11z", "#ffc85a", 4),
        fill(oval(0, 3, 5, 9), "#fff6c9"),
        inked("M-19 -12L0 -25L19 -12z" + box(-14, 16, 28, 7, 2), "#4a4562", 4),
    )


def _blooms(colour: str, *spots: tuple[int, int]) -> str:
    petals = "".join(oval(*polar(0, 0, 5.5, angle), 4.5) for angle in range(0, 360, 72))
    bloom = line(petals, "#14482f", 4) + fill(petals, colour) + fill(oval(0, 0, 3), "#ffb02e")
    return "".join(move(x, y, bloom) for x, y in spots)


def hedges(hedge: str) -> list[str]:
    berries = "".join(
        stud(x + dx, y + dy, 4, "#c8405a")
        for x, y in ((36, 30), (70, 62), (98, 20))
        for dx, dy in ((0, 0), (9, 2), (3, 8))
    )
    leaf = inked("M0 -8Q11 -2 0 9Q-11 -2 0 -8z", "#5db553", 2.5)
    trail = ((44, 92), (54, 103), (45, 115), (78, 96), (87, 108))
    ivy = "".join(move(x, y, leaf, turn=x * 7 % 70 - 35) for x, y in trail)
    marks = (
        _blooms("#f2a0c4", (34, 26), (68, 64), (102, 72)),
        berries,
        line("M20 100l6 10l-5 6l4 8", INK, 3) + ivy,
        _blooms("#b9b4f5", (60, 22), (42, 54)),
        inked(box(58, 66, 12, 34, 3), "#4a4562", 4) + _lantern(64, 50),
    )
    return [hedge, *(hedge + mark for mark in marks)]


def firs(plinth: str, fir: str) -> list[str]:
    cap = "M22 10H106Q118 10 118 24V66Q118 84 104 78Q94 72 86 82Q74 92 62 80Q50 72 40 82Q28 90 22 78"
    cap += "Q10 80 10 64V24Q10 10 22 10z"
    # Duller than the floor, or it would pass for a lane.
    snow = cel(cap, "#7385c4", line("M30 40q12 -9 26 -2M70 58q12 -8 26 -1", "#9db0e2", 4), outline=4)
    icicles = inked("M18 97l7 22l7 -22l6 13l6 -13zM78 97l6 14l6 -14l8 24l8 -24z", "#a9c6f0", 2.5)
    bulbs = ((52, 44, GOLD), (76, 46, "#ff7a8a"), (40, 72, "#ff7a8a"), (66, 76, GOLD), (90, 70, "#7fdcff"))
    lights = "".join(stud(x, y, 4.5, colour) for x, y, colour in bulbs)
    pair = move(38, 6, fir, scale=0.66) + move(4, 24, fir, scale=0.72)
    marks = (fir + icicles, pair, snow + icicles, fir + lights, snow + _lantern(64, 46))
    return [plinth + fir, *(plinth + mark for mark in marks)]


def bricks(wall: str) -> list[str]:
    crack = "M40 4L34 20L46 30L40 48M46 30L56 26M74 50L82 64L72 76L78 94M82 64L92 68"
    banner = cel(
        "M40 16H88V88L64 74L40 88z",
        "#247c82",
        line("M40 26H88", "#c98a3a", 4),
        fill(star(64, 50, 15, 9, 8), "#d9a04a"),
        depth=4,
        outline=4,
    )
    glyphs = "M14 32l8 -10l8 10l8 -10l8 10" + oval(96, 25, 9) + "M48 82l16 -20l16 20z"
    niche = inked("M42 88V44A22 24 0 0 1 86 44V88z", "#3a1c34", 4)
    flame = glow(oval(64, 58, 38), "#ff9f2e", (0.1, 0.6), (1, 0))
    flame += fill("M64 38Q84 66 64 72Q46 66 64 38z", "#ffc85a") + inked(
        "M50 72H78Q64 98 50 72z", "#c98a3a", 3
    )
    heap = fill("M14 96Q34 90 48 74Q60 66 74 82Q92 92 114 96z", "#bd8552")
    marks = (
        move(2, 1, line(crack, "#b9715a", 3)) + line(crack, INK, 3.5),
        move(1, 2, line(glyphs, "#b9715a", 4)) + line(glyphs, "#54283a", 4),
        heap + line("M38 85Q52 68 62 74", "#dcae6c", 3) + line("M92 4l6 14l-8 10", INK, 3),
        banner + cord("M34 15H94", "#c98a3a", 4, 3),
        niche + flame,
    )
    return [wall, *(wall + mark for mark in marks)]


def furnaces(casing: str, grate: str) -> list[str]:
    rivets = "".join(stud(x, y, 4, "#7d7aa0") for x in (26, 102) for y in (25, 74))
    hatch = cel(box(17, 16, 94, 67, 5), "#474266", depth=4, outline=3) + rivets
    louvres = "".join(inked(box(26, y, 76, 8, 4), "#241d3c", 3) for y in (26, 45, 64))
    gauge = cel(oval(64, 49, 27), "#a85a3c", depth=4, outline=4) + inked(oval(64, 49, 18), "#b4b0c4", 3)
    gauge += line("M70 37A13 13 0 0 1 77 50", "#c8402b", 4) + line("M64 51L55 39", INK, 4)
    wheel = cord("M42 48H86M64 26V70", "#8c4048", 4, 3) + cord(oval(64, 48, 24), "#b0484a", 6, 3)
    lamps = inked(box(28, 34, 72, 30, 8), "#241d3c", 3)
    lamps += stud(44, 49, 6, "#58c28a") + stud(64, 49, 6, "#d99a3a") + stud(84, 49, 6, "#5a4a6e")
    marks = (hatch + line("M50 56l18 -14M62 58l12 -9", "#5d5880", 3), louvres, lamps, gauge)
    valve = wheel + stud(64, 48, 6, "#c97a48")
    return [casing + mark for mark in (grate, *marks, valve)]


def pilings(piles: str) -> list[str]:
    weed = fill("M0 60H50Q52 74 40 74Q38 86 26 82Q18 92 0 84z", "#4f8a4a")
    weed = clip(oval(32, 76, 28, 19), weed) + clip(oval(96, 23, 28, 19), move(76, -60, weed))
    barnacles = "".join(stud(x, y, 3.5, "#b9c2c4") for x, y in ((80, 116), (91, 119), (108, 114)))
    starfish = cel(star(94, 76, 19, 9, 5, 14), "#d9786a", depth=3, outline=3)
    coil = "".join(cord(oval(32, 76 - n * 7, 19 - n * 2, 11), "#e0c184", 6, 2.5) for n in range(2))
    ring = oval(64, 64, 23)
    quarters = "".join(
        polygon([(64, 64), polar(64, 64, 50, a), polar(64, 64, 50, a + 44)]) for a in range(23, 360, 90)
    )
    lifebelt = cord(ring, "#d8d2c8", 13, 3.5) + clip(quarters, line(ring, "#c04a48", 13))
    marks = (weed + barnacles, starfish, coil, lifebelt, _lantern(64, 52))
    return [piles, *(piles + mark for mark in marks)]
