"""The gem. It is treasure and gives no power, so it has no badge."""

from art.svg import INK

from .pen import WHITE, fill, glow, inked, line, oval, twinkle

_OUTLINE = "M39 23H89L114 53L64 112L14 53z"
_FACETS = (
    ("M39 23L42 53H14z", "#8ff7ff"),
    ("M39 23H64L42 53z", "#e4ffff"),
    ("M64 23L86 53H42z", "#6debff"),
    ("M64 23H89L86 53z", "#b5faff"),
    ("M89 23L114 53H86z", "#27b4f5"),
    ("M14 53H42L64 112z", "#22b9f2"),
    ("M42 53H86L64 112z", "#3fdcff"),
    ("M86 53H114L64 112z", "#2569dd"),
)


def gem() -> str:
    facets = "".join(fill(shape, colour) + line(shape, colour, 1) for shape, colour in _FACETS)
    shine = fill("M47 57H59L57 83z", WHITE, 0.6) + line("M18 53H110", WHITE, 2, 0.7)
    sparkles = (inked(twinkle(x, y, r), WHITE, 2.5) for x, y, r in ((97, 25, 20), (24, 91, 13), (104, 88, 9)))
    halo = glow(oval(64, 62, 62), WHITE, (0.5, 0.7), (1, 0))
    return (
        halo
        + fill(oval(64, 114, 24, 7), INK, 0.25)
        + facets
        + shine
        + line(_OUTLINE, INK, 5.5)
        + "".join(sparkles)
    )
