"""Sky, sea and hills. They have no outline, so that whatever has one stands in front."""

import re

from art.svg import mix
from art.world.pen import box, fill, line, move, oval, twinkle

PAGE = WIDTH, HEIGHT = 720, 336

# A place on the page and a size.
Spot = tuple[float, float, float]


def tinted(colour: str, share: float, *drawing: str) -> str:
    """Under a coloured light, or in the haze of distance."""
    return re.sub('(?<=")#[0-9a-f]{6}', lambda found: mix(found[0], colour, share), "".join(drawing))


def below(y: float, colour: str) -> str:
    return fill(box(0, y, WIDTH, HEIGHT), colour)


def sky(horizon: float, *colours: str) -> str:
    """Bands from the top down, narrowing to the horizon."""
    bands = below(0, colours[0])
    for n, colour in enumerate(colours[1:], 1):
        y = horizon * (n / len(colours)) ** 0.8
        bands += hill(f"M0 {y:.0f}Q130 {y - 18:.0f} 320 {y - 2:.0f}T720 {y - 8:.0f}", colour)
    return bands


def hill(ridge: str, colour: str) -> str:
    """Everything under a path that runs left to right."""
    return fill(f"{ridge}V{HEIGHT}H0z", colour)


def rings(x: float, y: float, *discs: tuple[float, str]) -> str:
    """The sun or the moon in its halo, given from the outside in."""
    return "".join(fill(oval(x, y, radius), colour) for radius, colour in discs)


def clouds(colour: str, *spots: Spot) -> str:
    shape = "M0 0a11 11 0 0 1 8 -21a20 20 0 0 1 34 -12a16 16 0 0 1 27 11a11 11 0 0 1 7 22z"
    return "".join(move(x, y, fill(shape, colour), scale=size) for x, y, size in spots)


def stars(colour: str, *spots: Spot) -> str:
    return fill("".join(twinkle(x, y, r) if r > 3 else oval(x, y, r) for x, y, r in spots), colour)


def streaks(colour: str, *spots: Spot, width: int = 4) -> str:
    """Level dashes, given by their middles and lengths."""
    return line("".join(f"M{x - length / 2} {y}h{length}" for x, y, length in spots), colour, width)


def swell(y: float, span: int, colour: str, shift: float = 0) -> str:
    """A row of pointed waves and the water under it."""
    return hill(f"M{-shift} {y}" + f"q{span / 2} {span / 4} {span} 0" * (WIDTH // span + 2), colour)


def tufts(colour: str, *spots: tuple[int, int]) -> str:
    return fill("".join(f"M{x} {y}l-3 -8l6 4l3 -8l3 8l6 -4l-3 8z" for x, y in spots), colour)


def birds(colour: str, *spots: Spot) -> str:
    wings = (
        f"M{x - 2 * r} {y}q{r} {-r} {2 * r} {r / 2}q{r} {-1.5 * r} {2 * r} {-r / 2}" for x, y, r in spots
    )
    return line("".join(wings), colour, 2.5)


def pines(colour: str, *spots: Spot) -> str:
    """Far off, where they are only shapes."""
    return fill("".join(f"M{x} {y - h}l{h / 3:.1f} {h}h{-h / 1.5:.1f}z" for x, y, h in spots), colour)
