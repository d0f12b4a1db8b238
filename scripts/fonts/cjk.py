# mypy: disable-error-code="import-not-found,import-untyped"
"""Blastmaze Chinese, Japanese and Korean: the common characters of Noto Sans CJK Black, made small."""

from io import BytesIO
from typing import NamedTuple

import cffsubr
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from fonts import sources
from fonts.naming import name

HOLDERS = "Copyright 2014-2021 Adobe (http://www.adobe.com/)."
# On this grid most steps along an outline take one byte, and Lilita's ascent and descent are nearly whole.
UNITS = 300


def span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


def rows(encoding: str, first: int, last: int) -> str:
    """The characters in some rows of a national standard's 94 by 94 table."""
    cells = (bytes([0xA0 + row, 0xA0 + cell]) for row in range(first, last + 1) for cell in range(1, 95))
    return "".join(cell.decode(encoding, "ignore") for cell in cells)


class Face(NamedTuple):
    name: str
    language: str
    number: int
    common: str


PUNCTUATION = span(0x3000, 0x3003) + span(0x3005, 0x3011) + span(0x3014, 0x3017) + "〜・￥"
FULL_WIDTH = span(0xFF01, 0xFF5E)
KANA = span(0x3041, 0x3096) + span(0x309B, 0x309E) + span(0x30A0, 0x30FE)
# The Jōyō kanji that are not in level 1 of JIS X 0208, and some that are common in names.
MORE_KANJI = "丼傲刹哺喩嗅嘲毀彙恣惧慄憬拉摯曖楷鬱璧瘍箋籠緻羞訃諧貪踪辣錮塡剝頰𠮟凛凜翔颯莉澪昴栞遙﨑髙"
FACES = [
    Face("Chinese", "zh-Hans", 2, rows("gb2312", 16, 55) + PUNCTUATION + FULL_WIDTH + "简体中文"),
    Face(
        "Japanese", "ja", 0, rows("euc_jp", 16, 47) + MORE_KANJI + KANA + PUNCTUATION + FULL_WIDTH + "日本語"
    ),
    Face("Korean", "ko", 1, rows("euc_kr", 16, 40) + span(0x3131, 0x3163) + span(0x3165, 0x318E) + "한국어"),
]


def build(face: Face, translated: set[int], display: TTFont) -> TTFont:
    source = sources.noto(face.number)
    theirs, glyphs = source.getBestCmap(), source.getGlyphSet()
    wanted = (set(map(ord, face.common)) | translated) - set(display.getBestCmap())
    names = {code: f"u{code:04X}" for code in sorted(wanted & set(theirs))}
    scale = UNITS / source["head"].unitsPerEm
    outlines, advances = {".notdef": T2CharStringPen(None, None).getCharString()}, {".notdef": UNITS}
    for code, new in names.items():
        glyph = glyphs[theirs[code]]
        advances[new] = round(glyph.width * scale)
        pen = T2CharStringPen(None if advances[new] == UNITS else advances[new], None)
        glyph.draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        outlines[new] = pen.getCharString()

    builder = FontBuilder(UNITS, isTTF=False)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=display["head"].created, modified=display["head"].modified)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(names)
    builder.setupCFF(f"Blastmaze{face.name}", {}, outlines, {"defaultWidthX": UNITS, "nominalWidthX": 0})
    metrics = {}
    for new, outline in outlines.items():
        bounds = ControlBoundsPen(None)
        outline.draw(bounds)
        metrics[new] = advances[new], bounds.bounds[0] if bounds.bounds else 0
    builder.setupHorizontalMetrics(metrics)
    ascent, descent = (
        round(height * UNITS / display["head"].unitsPerEm)
        for height in (display["hhea"].ascent, display["hhea"].descent)
    )
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    # Called regular, as Display is, so that one weight finds the whole stack.
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=descent,
        usWinAscent=ascent,
        usWinDescent=-descent,
        fsType=0,
        fsSelection=display["OS/2"].fsSelection,
    )
    builder.setupPost(keepGlyphNames=False)
    name(builder.font, face.name, HOLDERS)
    file = BytesIO()
    builder.save(file)
    return cffsubr.subroutinize(TTFont(file, recalcTimestamp=False, recalcBBoxes=False))
