# mypy: disable-error-code="import-not-found,import-untyped"
"""Arrows, key symbols and spaces, drawn to Lilita One's weight."""

from fontTools.ttLib import TTFont

from fonts.shapes import Glyph, Shape, drawn, glyph, line, solid

# Half the height of a capital.
AXIS = 350
BEARING = 45
# Characters that are drawn as another.
ALIKE = {"\u00a0": " ", "\u02bc": "’", "\u2010": "-", "\u2011": "-", "\u037e": ";"}


def spaced(shape: Shape) -> Glyph:
    width = shape.right - shape.left + 2 * BEARING
    return Glyph(shape.at(width / 2, AXIS - (shape.top - shape.bottom) / 2), width)


def symbols(font: TTFont) -> dict[str, Glyph]:
    made = {"\u202f": Glyph(drawn(""), glyph(font, " ").advance * 2 / 3)}
    arrow = line("M0 0 H300", 165) | solid("M270 -225 L530 0 L270 225 Z", 70)
    triangle = solid("M0 -250 L420 0 L0 250 Z", 90)
    for shape, characters in (arrow, "→↑←↓"), (triangle, "▶▲◀▼"):
        for character in characters:
            made[character] = spaced(shape)
            shape = shape.turned()
    key = line("M0 0 L230 265 H790 V-265 H230 Z", 100)
    made["⌫"] = spaced(key | line("M370 -105 L580 105", 100) | line("M370 105 L580 -105", 100))
    made["¯"] = Glyph(line("M100 606 H330", 112), 430)
    return made
