"""Overlays and particles. The white ones are tinted by the game, so their shade is neutral."""

from art.svg import INK

from .pen import (
    GOLD,
    RED,
    WHITE,
    box,
    cel,
    clip,
    cord,
    fill,
    glow,
    inked,
    line,
    move,
    oval,
    place,
    polar,
    polygon,
    stripes,
    twinkle,
)

_GREY = "#d2d2d2"


def _tintable(shape: str) -> str:
    return clip(shape, fill(shape, _GREY), move(-8, -8, fill(shape, WHITE)))


def shadow() -> str:
    return glow(oval(64, 64, 50, 23), "#000000", (0, 0.6), (0.65, 0.5), (1, 0))


def warning() -> str:
    outer, inner = box(7, 7, 114, 114, 10), box(22, 22, 84, 84, 5)
    # The hole winds against the box, which leaves the middle open to show who stands there.
    frame = outer + "M22 22V106H106V22z"
    return (
        fill(inner, "#ff2038", 0.6)
        + stripes(frame, GOLD, RED)
        + line(outer)
        + line(inner, INK, 4)
        + cel("M51 31H77L72 75H56z", "#fff06a", depth=4)
        + cel(oval(64, 90, 9.5), "#fff06a", depth=4)
    )


def bubble() -> str:
    ball = oval(64, 64, 57)
    return (
        glow(ball, "#7fdcff", (0, 0.06), (0.68, 0.14), (1, 0.8))
        + line(ball, "#1d4f9c", 5)
        + line(oval(64, 64, 54), "#e2faff", 3)
        + line("M110 76A48 48 0 0 1 80 109", "#ff9fe6", 5, 0.85)
        + line("M70 111A48 48 0 0 1 46 108", "#fff3a0", 4, 0.85)
        + line("M25 46A43 43 0 0 1 50 23", WHITE, 9)
        + fill(oval(21, 62, 4), WHITE)
    )


def aura() -> str:
    facets = polygon(polar(64, 64, 52, angle) for angle in range(0, 360, 45))
    glints = (inked(twinkle(*polar(64, 64, 53, a), 14), WHITE, 2) for a in range(45, 360, 90))
    return (
        glow(oval(64, 64, 56), GOLD, (0, 0), (0.62, 0.08), (1, 0.8))
        + line(facets, "#fff6c9", 2.5, 0.8)
        + line(oval(64, 64, 55), "#9c5a12", 9)
        + line(oval(64, 64, 55), GOLD, 5)
        + line("M12 46A55 55 0 0 1 46 12", "#fffbe0", 4)
        + "".join(glints)
    )


def arrow() -> str:
    shape = "M42 12H86V54H114L64 116L14 54H42z"
    return _tintable(shape) + line(shape, INK, 10)


def ring() -> str:
    return cord(oval(64, 64, 50, 24), WHITE, 9, 3.5)


def spark() -> str:
    return fill(twinkle(64, 64, 59), WHITE)


def puff() -> str:
    lobes = ((38, 48, 25), (68, 36, 27), (95, 58, 25), (86, 88, 26), (52, 92, 25), (30, 74, 22))
    cloud = "".join(oval(*lobe) for lobe in lobes) + oval(64, 64, 30)
    return _tintable(cloud) + line("M50 68q10 12 26 4M76 52q10 0 13 9", _GREY, 5)


def chip() -> str:
    shape = "M14 52L52 14L106 28L114 78L70 114L28 98z"
    return (
        fill(shape, WHITE)
        + fill("M106 28L114 78L70 114L28 98L78 76z", _GREY)
        + line(shape, INK, 11)
    )


def droplet() -> str:
    shape = "M64 10C76 36 102 54 102 82A38 37 0 0 1 26 82C26 54 52 36 64 10z"
    return cel(shape, "#45b8ff", line("M43 82Q42 68 52 56", WHITE, 9), depth=11, outline=8)


def disc() -> str:
    return fill(oval(64, 64, 60), WHITE)


def wall_mark() -> str:
    """Square, flush with the tile and with no emblem, unlike any item."""
    edge = box(0, 0, 128, 128) + "M16 16V112H112V16z"
    # Stacked, so that the shadow deepens towards the middle.
    shade = (fill(box(n, n, 128 - 2 * n, 128 - 2 * n, n - 16), INK, 0.26) for n in (16, 24, 31, 38))
    return "".join(shade) + stripes(edge, "#ffbe1f", INK) + line("M16 16V112H112V16z", INK, 3)


def danger_mark() -> str:
    def at(radius: float, degrees: float) -> str:
        return "{:.1f} {:.1f}".format(*polar(64, 64, radius, degrees))

    # Uneven and rounded, because even teeth look like a saw blade.
    licks = ((0, 50, 61), (50, 36, 53), (86, 52, 61), (138, 40, 55), (178, 52, 61), (230, 36, 53))
    tongues = (
        f"C{at(51, a + span * 0.1)} {at(tip - 9, a + span * 0.5)} {at(tip, a + span * 0.56)}"
        f"C{at(tip - 5, a + span * 0.82)} {at(47, a + span * 0.96)} {at(39, a + span)}"
        for a, span, tip in (*licks, (266, 54, 61), (320, 40, 55))
    )
    burst = f"M{at(39, 0)}{''.join(tongues)}z"
    return (
        glow(oval(64, 64, 63), "#a0a0a0", (0.6, 0.5), (1, 0))
        + fill(burst, "#cccccc", 0.85)
        + line(burst, "#787878", 5)
        + place(64, 64, fill(burst, WHITE), scale=0.64)
        + glow(oval(64, 64, 40), WHITE, (0.3, 1), (1, 0))
    )


def bomb_band() -> str:
    """Sits on the shoulders, between the fuse above and the receiver or spike below."""
    band = "M32 37Q64 52 96 37Q105 44 108 57Q64 82 20 57Q23 44 32 37z"
    return clip(band, fill(band, _GREY), move(-7, -4, fill(band, WHITE))) + line(band, INK, 4.5)
