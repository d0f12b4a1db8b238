"""What the themes share: a row's layout, cast shadows, and the form of a block."""

from dataclasses import dataclass

from art.sheet import Sprites
from art.svg import INK

from .crumble import Crate, stages
from .pen import CELL, GOLD, box, cel, clip, darker, fill, inked, lighter, line, stripes, stud

TILE = box(0, 0, CELL, CELL)
_SHADOW_ABOVE = box(0, 0, CELL, 24)
_SHADOW_LEFT = box(0, 0, 17, CELL)
_SHADOW_BOTH = "M0 0H128V24H27Q17 24 17 34V128H0z"


@dataclass(frozen=True)
class Theme:
    floors: tuple[str, str]
    shadow: str
    wall: str
    borders: list[str]
    outside: list[str]
    crate: Crate
    heavy_colour: str


def block(top: str, front: str, *detail: str, radius: float = 10) -> str:
    """A cell-sized block with a bevelled top face above a front face."""
    shape = box(2, 2, 124, 124, radius)
    face = box(2, 2, 124, 94, radius)
    faces = (
        fill(TILE, front),
        fill(box(0, 116, CELL, 12) + box(116, 0, 12, 116), darker(front, 0.35)),
        fill(face, top),
        fill("M126 2V96H2L12 88H117V11z", darker(top, 0.2)),
        fill("M2 96V2H126L117 11H12V88z", lighter(top, 0.35)),
        line(face, darker(front, 0.55), 3),
    )
    return clip(shape, *faces, *detail) + line(shape)


def _heavy(colour: str) -> str:
    eyes = "M24 32L58 46Q54 59 40 57Q25 53 24 32zM104 32L70 46Q74 59 88 57Q103 53 104 32z"
    pupils = "M36 42L50 47Q47 53 41 52Q36 50 36 42zM92 42L78 47Q81 53 87 52Q92 50 92 42z"
    teeth = "".join(f"M{x} 67l7 13l7 -13z" for x in range(36, 92, 14))
    return fill(TILE, INK) + block(
        colour,
        darker(colour),
        stripes(box(0, 96, CELL, 32), "#ffbe1f", INK),
        line("M0 96H128"),
        inked(eyes, "#ff3b30"),
        fill(pupils, GOLD),
        cel("M17 18L62 37L60 45L15 29zM111 18L66 37L68 45L113 29z", colour, depth=2, outline=4),
        inked(box(33, 66, 62, 17, 5), "#8c1230", 4),
        inked(teeth, "#fff3df", 2),
        *(stud(x, 78, 4.5, "#b9b4cf") for x in (20, 108)),
        radius=5,
    )


def theme_row(theme: Theme) -> Sprites:
    shapes = (_SHADOW_ABOVE, _SHADOW_LEFT, _SHADOW_BOTH)
    shadows = ["", *(fill(shape, theme.shadow, 0.3) for shape in shapes)]
    # A crate casts shadows on the next tiles, so the floor it leaves showing must match them.
    shaded = theme.floors[0] + fill(TILE, theme.shadow, 0.3)
    contact = fill(box(6, 76, 121, 52, 24), INK, 0.3)
    return {
        "floor": [floor + shadow for floor in theme.floors for shadow in shadows],
        "wall": shaded + fill(TILE, INK, 0.55) + theme.wall,
        "border": [fill(TILE, INK) + border for border in theme.borders],
        "outside": theme.outside,
        "crate": shaded + contact + theme.crate.art,
        "closing_wall": _heavy(theme.heavy_colour),
        "crumbling": stages(theme.crate),
    }
