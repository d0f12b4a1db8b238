"""What the themes' scenery shares. A prop is drawn with its foot at the origin, a critter round it."""

import re
from collections.abc import Callable, Sequence

from art.sheet import Sprites
from art.svg import INK, mix
from art.world.pen import cel, clip, darker, fill, glow, inked, lighter, line, move, oval

SIZE = (128, 192)
_FOOT = (64, 170)
_MUTING = 0.2


def _muted(drawing: str, ground: str) -> str:
    """The outline keeps its ink, or props would lose their shape against the ground."""
    return re.sub(f'(?<=")(?!{INK})#[0-9a-f]{{6}}', lambda colour: mix(colour[0], ground, _MUTING), drawing)


def row(
    ground: str, props: Sequence[str], lively: Callable[[int], str], critter: Callable[[int], str]
) -> Sprites:
    """`props` are four tall ones, then four that stay within their tile."""
    return {
        "prop": [move(*_FOOT, _muted(prop, ground)) for prop in props],
        "lively": [move(*_FOOT, lively(frame)) for frame in range(4)],
        "critter": [move(SIZE[0] / 2, SIZE[1] / 2, critter(frame)) for frame in range(2)],
    }


def shadow(radius: float) -> str:
    return fill(oval(3, 2, radius, 6 + radius * 0.16), INK, 0.3)


def clump(colour: str, *lobes: tuple[int, int, int]) -> str:
    """Foliage: one outline round all the lobes, each lit from the top left."""
    shape = "".join(oval(*lobe) for lobe in lobes)
    tones = (
        fill(oval(x, y, r), darker(colour))
        + fill(oval(x - r * 0.12, y - r * 0.17, r * 0.84), colour)
        + line(f"M{x - r * 0.6} {y - r * 0.2}q{r * 0.1} {-r * 0.4} {r * 0.5} {-r * 0.45}", lighter(colour), 4)
        for x, y, r in lobes
    )
    return line(shape, INK, 10) + clip(shape, *tones)


def rocks(colour: str, *cover: str) -> str:
    boulder = "M-46 0L-42 -32L-20 -58L12 -54L32 -28L34 2Q-6 10 -46 0z"
    facets = line("M-20 -56L-12 -30L-28 -14M-12 -30L14 -24", darker(colour, 0.35), 3.5)
    pebble = cel("M16 8L20 -16L38 -23L52 -8L50 8Q34 13 16 8z", colour, depth=5)
    return shadow(54) + cel(boulder, colour, facets, *cover, depth=10) + pebble


def flame(x: int, y: int, frame: int) -> str:
    lean, height = ((-7, 62), (2, 70), (8, 60), (0, 54))[frame]
    shape = f"M0 0C-30 0 -27 -24 {-19 - lean / 2} -40L-11 -30Q-10 -48 {lean} {-height}"
    shape += f"Q10 -46 12 -34L{20 + lean / 3} {height - 102}C28 -22 28 0 0 0z"
    return move(
        x,
        y,
        glow(oval(0, -26, 48 + height / 7), "#ffb02e", (0.2, 0.5), (1, 0)),
        inked(shape, "#f7802f", 4),
        move(0, -3, fill(shape, "#ffd86a"), scale=0.6),
        fill(oval(14 - frame * 7, -64 - frame * 6, 3.5 - frame * 0.6), "#ffd86a"),
    )
