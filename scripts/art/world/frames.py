"""Nine-slice pictures for menus. Between the corners nothing varies, so they stretch any amount."""

from art.svg import INK

from .pen import GOLD, box, cel, clip, darker, fill, lighter, oval

PANEL = 192
BUTTON = 64


def _inset(by: float, radius: float) -> str:
    return box(by, by, PANEL - 2 * by, PANEL - 2 * by, radius)


def panel() -> str:
    frame = "#6553ab"
    bevel = fill(_inset(0, 0), darker(frame, 0.45)) + fill(box(0, 0, 183, 183, 18), lighter(frame, 0.35))
    studs = (
        cel(oval(x, y, 11), GOLD, fill(oval(x - 3, y - 3, 2.5), "#fffbe0"), depth=4, outline=4)
        for x in (16, PANEL - 16)
        for y in (16, PANEL - 16)
    )
    return (
        fill(_inset(0, 26), INK)
        + clip(_inset(4, 22), bevel)
        + fill(_inset(8, 18), frame)
        + fill(_inset(16, 12), INK)
        + fill(_inset(20, 9), "#2b214d")
        + "".join(studs)
    )


def _key(face: str, lip: str, shine: str, inset: int, radius: int) -> str:
    """Edges lie on even pixels, which keeps them sharp at half size."""
    size = BUTTON - 2 * inset
    top = box(inset, inset, size, size - 8, radius)
    return (
        fill(box(inset, inset, size, size, radius), lip)
        + fill(top, shine)
        + clip(top, fill(box(inset, inset + 4, size, size, radius), face))
    )


def button() -> str:
    return fill(box(0, 0, BUTTON, BUTTON, 13), INK) + _key("#413473", "#2c2156", "#7564b8", 4, 9)


def button_lit() -> str:
    outline = fill(box(0, 0, BUTTON, BUTTON, 24), "#fffbe0") + fill(box(4, 4, 56, 56, 20), INK)
    return outline + _key(GOLD, "#d9801f", "#fff3a0", 6, 18)
