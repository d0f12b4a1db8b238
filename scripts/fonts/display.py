# mypy: disable-error-code="import-not-found,import-untyped"
"""Blastmaze Display: Lilita One with more letters. Its advances, kerning and line height are kept."""

import unicodedata
from copy import copy

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from fonts import borrowed, latin, sources, symbols
from fonts.naming import name

HOLDERS = "Copyright (c) 2011 Juan Montoreano. Copyright 2016 The Rounded M+ Project Authors."


def inherit_kerning(font: TTFont, heirs: dict[str, list[str]]) -> None:
    """Kerns new accented letters as their plain ones, except where an accent could hit a capital."""
    small = {glyph for code, glyph in font.getBestCmap().items() if chr(code).islower()}
    (lookup,) = font["GPOS"].table.LookupList.Lookup
    (table,) = lookup.SubTable
    rows = dict(zip(table.Coverage.glyphs, table.PairSet, strict=True))
    for first, row in list(rows.items()):
        for pair in list(row.PairValueRecord):
            for heir in heirs.get(pair.SecondGlyph, []):
                if heir not in small:
                    row.PairValueRecord.append(copy(pair))
                    row.PairValueRecord[-1].SecondGlyph = heir
        row.PairValueRecord.sort(key=lambda pair: font.getGlyphID(pair.SecondGlyph))
        rows |= dict.fromkeys(heirs.get(first, []), row)
    table.Coverage.glyphs = sorted(rows, key=font.getGlyphID)
    table.PairSet = [rows[first] for first in table.Coverage.glyphs]


def build() -> TTFont:
    font = sources.lilita()
    font.ensureDecompiled()
    made = latin.letters(font) | borrowed.letters(font) | symbols.symbols(font)
    names, order = dict(font.getBestCmap()), list(font.getGlyphOrder())
    heirs: dict[str, list[str]] = {}
    for character, glyph in sorted(made.items()):
        new = names.setdefault(ord(character), f"uni{ord(character):04X}")
        pen = TTGlyphPen(None)
        glyph.shape.path.draw(pen)
        outline = font["glyf"].glyphs[new] = pen.glyph()
        outline.recalcBounds(font["glyf"])
        font["hmtx"][new] = round(glyph.advance), outline.xMin
        if new not in order:
            order.append(new)
        plain = unicodedata.normalize("NFD", character)[0]
        if plain.isascii() and character != "Ľ" and font["hmtx"][plain][0] == glyph.advance:
            heirs.setdefault(plain, []).append(new)
    font.setGlyphOrder(order)
    for character, alike in (borrowed.ALIKE | symbols.ALIKE).items():
        names[ord(character)] = names[ord(alike)]
    font["cmap"].tables = [table for table in font["cmap"].tables if table.isUnicode()]
    for table in font["cmap"].tables:
        table.cmap = names
    inherit_kerning(font, heirs)
    font["post"].formatType = 3
    font["OS/2"].recalcUnicodeRanges(font)
    name(font, "Display", HOLDERS)
    return font
