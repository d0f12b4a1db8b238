# mypy: disable-error-code="import-not-found,import-untyped"
"""Cyrillic and Greek: Lilita One's letter where one looks the same, and otherwise M PLUS Rounded 1c's."""

import unicodedata

from fontTools.ttLib import TTFont

from fonts import sources
from fonts.shapes import Glyph, glyph

CYRILLIC = "".join(map(chr, range(0x400, 0x460))) + "Ґґ"
GREEK = "".join(chr(code) for code in range(0x384, 0x3CF) if unicodedata.name(chr(code), ""))
ALIKE = {
    **dict(zip("АВЕЀЁЅІЇЈКМНОРСТХаеѐёѕіїјорсух", "ABEÈËSIÏJKMHOPCTXaeèësiïjopcyx", strict=True)),
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΪΫοόν", "ABEZHIKMNOPTYXÏŸoóv", strict=True)),
    "ĸ": "к",
}
# Lilita is narrower than the source, and its upright strokes are heavier.
NARROWING = 0.83
THICKENING = 26


def fitted(source: Glyph, height: float, crowded: bool) -> Glyph:
    if crowded:
        # Thickening would close the gap between its strokes.
        return Glyph(source.shape.scaled(0.96, height * 1.01), source.advance * 0.96)
    shape = source.shape.scaled(NARROWING, height)
    # Stretched upwards first, so that the pen adds little to level strokes and counters stay open.
    tall = shape.scaled(1, 3)
    shape = (tall | tall.stroked(THICKENING)).scaled(1, 1 / 3)
    return Glyph(shape.moved(3), source.advance * NARROWING + 6)


def letters(font: TTFont) -> dict[str, Glyph]:
    made = {}
    for script, characters, flat in ("cyrillic", CYRILLIC + "№", "Нх"), ("greek", GREEK, "Ηπ"):
        source = sources.rounded(script)
        capital, small = (
            (glyph(font, own).shape.top - THICKENING / 6) / glyph(source, theirs).shape.top
            for own, theirs in zip("Hx", flat, strict=True)
        )
        for character in characters:
            if character not in ALIKE:
                height = small if character.islower() else capital
                made[character] = fitted(glyph(source, character), height, character in "Ыы№")
    tonos = Glyph(glyph(font, "´").shape.scaled(0.75, 1.1).at(85, 510), 170)
    for character, letter, gap in zip("ΆΈΉΊΌΎ", "AEHIOY", (-130, 0, 0, 20, -40, 20), strict=True):
        made[character] = tonos.then(glyph(font, letter), gap)
    made["Ώ"] = tonos.then(made["Ω"], -30)
    return made
