"""Cards, backdrops and effects that several sheets use. Colour is flat, which keeps the files small."""

import re
from random import Random

from art.sheet import Size
from art.svg import INK, tag
from art.world import bombs
from art.world.pen import (
    GOLD,
    WHITE,
    box,
    cel,
    clip,
    darker,
    fill,
    inked,
    lighter,
    line,
    move,
    oval,
    polar,
    polygon,
    star,
    twinkle,
)

Spot = tuple[float, float, float]  # x, y, radius

BOMB = bombs.shell(bombs.IRON.plain) + bombs.fuse(bombs.IRON.plain, 1)
HOT_BOMB = bombs.shell(bombs.IRON.hot) + bombs.fuse(bombs.IRON.hot, 1)


def patch(shape: str, art: str) -> str:
    """Clips `art` as a whole. Clipped layer by layer, its lower colours would show as a seam."""
    return clip(shape, tag("g", art, style="isolation:isolate"))


def keylined(*parts: str, width: float = 4) -> str:
    """Backs a drawing with a white edge like the logo's, so that its ink shows on a dark ground."""
    art = "".join(parts)
    edge = re.sub(
        rf'stroke="{INK}" stroke-width="([\d.]+)"',
        lambda stroke: f'stroke="{WHITE}" stroke-width="{float(stroke[1]) + 2 * width:.1f}"',
        art,
    )
    return edge + art


def card(size: Size, rim: str, *scene: str) -> str:
    """Edges lie on even pixels, which keeps them sharp at half size."""

    def inset(by: int) -> str:
        return box(by, by, size[0] - 2 * by, size[1] - 2 * by, 22 - by)

    bevel = fill(inset(2), darker(rim, 0.25)) + move(-2, -3, fill(inset(0), rim))
    return (
        fill(inset(0), INK) + clip(inset(2), bevel) + patch(inset(7), "".join(scene)) + line(inset(7), INK, 2)
    )


def wash(colour: str) -> str:
    return fill(box(0, 0, 300, 300), colour)


def rays(x: float, y: float, colour: str, count: int = 12) -> str:
    step = 360 / count
    wedges = (
        polygon([(x, y), polar(x, y, 300, step * (n - 0.25)), polar(x, y, 300, step * (n + 0.25))])
        for n in range(count)
    )
    return fill("".join(wedges), colour)


def sunburst(x: float, y: float, colour: str) -> str:
    return wash(colour) + rays(x, y, lighter(colour, 0.2))


def burst(x: float, y: float, radius: float, seed: int) -> str:
    """The logo's blast, made round."""
    dice = Random(seed)
    reaches = [0.68 if n % 2 else 0.84 + 0.16 * dice.random() for n in range(28)]

    def ring(share: float) -> str:
        return polygon(polar(x, y, radius * share * r, seed + n * 360 / 28) for n, r in enumerate(reaches))

    return (
        inked(ring(1), "#f0352b", 2 + radius / 50)
        + fill(ring(0.86), "#ff8c1a")
        + fill(ring(0.7), "#ffdc3a")
        + fill(ring(0.46), "#fffdea")
    )


def glints(*spots: Spot, colour: str = WHITE) -> str:
    return fill("".join(twinkle(*spot) for spot in spots), colour)


def stars(*spots: Spot) -> str:
    return "".join(cel(star(x, y, r, r * 0.52, 5, x), GOLD, depth=r / 6, outline=2.6) for x, y, r in spots)


def dust(*spots: Spot) -> str:
    cloud = oval(-7, 2, 6) + oval(0, -2, 8) + oval(8, 2, 6) + oval(0, 4, 8, 5)
    return "".join(
        move(x, y, line(cloud, INK, 50 / r), fill(cloud, WHITE), scale=r / 10) for x, y, r in spots
    )


def arrow(colour: str) -> str:
    """Points right, from about the origin."""
    return cel("M-15 -6H0V-14L16 0L0 14V6H-15z", colour, depth=2, outline=3)
