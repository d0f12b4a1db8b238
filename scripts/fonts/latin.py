# mypy: disable-error-code="import-not-found,import-untyped"
"""The Latin letters that Lilita One lacks, put together from its own letters and accents."""

import unicodedata

from fontTools.ttLib import TTFont

from fonts.shapes import Glyph, Shape, glyph, line

LETTERS = [chr(code) for code in (*range(0x100, 0x180), *range(0x1EA0, 0x1EFA))] + list("ȘșȚțƠơƯư")

GRAVE, ACUTE, CIRCUMFLEX, TILDE, MACRON, BREVE, DOT = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307"
HOOK, RING, DOUBLE_ACUTE, CARON, HORN = "\u0309\u030a\u030b\u030c\u031b"
DOT_BELOW, COMMA, CEDILLA, OGONEK = "\u0323\u0326\u0327\u0328"
# How far Lilita's accents stand above a letter.
GAP = 28


def accents(font: TTFont) -> dict[str, Shape]:
    """The marks that go above a letter."""
    own = {GRAVE: "`", ACUTE: "´", CIRCUMFLEX: "ˆ", TILDE: "˜", CARON: "ˇ"}
    marks = {mark: glyph(font, character).shape for mark, character in own.items()}
    steep = line("M0 0 L60 95", 105)
    return marks | {
        MACRON: line("M0 0 H230", 112),
        BREVE: line("M0 75 Q25 0 115 0 Q205 0 230 75", 100),
        DOT: glyph(font, "i").shape.between(520, 800),
        HOOK: line("M0 135 Q45 160 85 150 Q125 135 115 95 Q105 60 60 45 V25", 72),
        RING: line("M0 62 Q0 0 64 0 Q128 0 128 62 Q128 124 64 124 Q0 124 0 62 Z", 58),
        DOUBLE_ACUTE: steep | steep.moved(185),
    }


def above(letter: str, base: Shape, marks: list[str], shapes: dict[str, Shape]) -> Shape:
    tall = letter.isupper() or letter in "hl"
    floor = (700 if tall else 502) + GAP
    middle = base.between(560, 690).middle if letter in "hlLJ" else base.middle
    if letter == "j":
        middle = base.between(300, 480).middle
    narrow = 0.8 if letter in "ij" else 1
    if len(marks) == 1:
        lean = {ACUTE: 30, DOUBLE_ACUTE: 30, GRAVE: -30}.get(marks[0], 0)
        lift = 20 if marks[0] in (MACRON, TILDE, DOT) else 0
        return shapes[marks[0]].scaled(1 if marks[0] == DOT else narrow, 1).at(middle + lean, floor + lift)
    # Vietnamese. A tone goes beside a circumflex where it can, to stay clear of the line above.
    first = shapes[marks[0]].scaled(0.9, 0.75).at(middle, floor)
    tone = shapes[marks[1]].scaled(0.85, 0.75)
    if marks[0] == CIRCUMFLEX and marks[1] != TILDE:
        return first.moved(-30) | tone.at(middle + 185, floor + (125 if marks[1] == GRAVE else 95))
    return first | tone.at(middle, first.top + (12 if marks[1] == TILDE else -15))


def accented(font: TTFont, letter: str, marks: str, shapes: dict[str, Shape]) -> Glyph:
    made = glyph(font, letter)
    base, comma = made.shape, glyph(font, ",").shape.scaled(0.7, 0.7)
    upper = []
    x: float
    for mark in marks:
        if mark == CARON and letter in "dlLt":
            x = {"d": 635, "l": 330, "L": 360, "t": 380}[letter]
            made = made.plus(comma.at(x, 560 if letter == "t" else 520), {"L": 0, "t": 70}.get(letter, 130))
        elif mark == CEDILLA and letter == "g":
            made = made.plus(comma.scaled(-1, -1).at(base.middle, 540))
        elif mark == COMMA or (mark == CEDILLA and letter not in "SsTt"):
            made = made.plus(comma.at(base.between(0, 100).middle, -232))
        elif mark == CEDILLA:
            made = made.plus(glyph(font, "¸").shape.scaled(1.15, 1.1).at(base.between(0, 60).middle, -190))
        elif mark == OGONEK:
            x = base.middle + 60 if letter == "U" else base.between(0, 90).right - 65
            tail = line("M0 40 Q-85 -30 -85 -95 Q-85 -165 15 -150", 96)
            made = made.plus(tail.moved(x))
        elif mark == DOT_BELOW:
            x = base.right - 55 if letter == "y" else base.middle
            made = made.plus(shapes[DOT].scaled(0.9, 0.9).at(x, -205))
        elif mark == HORN:
            top = base.between(base.top - 110, base.top)
            horn = line("M-80 -95 Q55 -95 55 45", 96).moved(top.right, base.top)
            made = made.plus(horn, max(0, horn.right - made.advance))
        else:
            upper.append(mark)
    if not upper:
        return made
    if letter in "ij":
        base = base.between(-300, 520)
        made = Glyph(base, made.advance)
    return made.plus(above(letter, base, upper, shapes))


def irregular(font: TTFont) -> dict[str, Glyph]:
    """The letters that Unicode does not split into a letter and marks."""
    own = {character: glyph(font, character) for character in "dHhIJijLlNnTt.’Ð"}
    dot, tail = own["."].shape.scaled(0.85, 0.85), own["j"].shape.between(-300, 200)

    def hooked(letter: Glyph) -> Glyph:
        return letter.plus(tail.moved(letter.shape.between(100, 200).right - tail.right))

    def slashed(character: str, plain: str, slash: str) -> Glyph:
        """Lilita's own has a level bar, and reads as a t."""
        old, shape = glyph(font, character), own[plain].shape
        shift = old.shape.between(600, 690).left - shape.between(600, 690).left
        return Glyph((shape | line(slash, 92)).moved(shift), old.advance)

    stem = line("M140 88 V440 Q140 615 320 615", 180)
    sharp = line("M240 625 H530 L385 410 Q570 390 570 240 Q570 70 385 70", 155)
    return {
        "Đ": own["Ð"],
        "đ": own["d"].plus(line("M260 612 H555", 84), 20),
        "Ħ": own["H"].plus(line("M30 560 H614", 84)),
        "ħ": own["h"].plus(line("M25 612 H320", 84)),
        "Ĳ": own["I"].then(own["J"]),
        "ĳ": own["i"].then(own["j"]),
        "Ŀ": own["L"].plus(dot.at(365, 310), 30),
        "ŀ": own["l"].plus(dot.at(350, 290), 160),
        "Ł": slashed("Ł", "L", "M15 285 L325 465"),
        "ł": slashed("ł", "l", "M15 290 L257 450"),
        "ŉ": own["’"].then(own["n"], -70),
        "Ŋ": hooked(own["N"]),
        "ŋ": hooked(own["n"]),
        "Ŧ": own["T"].plus(line("M100 310 H402", 96)),
        "ŧ": own["t"].plus(line("M50 265 H305", 76)),
        "ſ": Glyph(stem, 360),
        "ẞ": Glyph(line("M140 88 V460 Q140 612 290 612", 180) | sharp, 680),
    }


def letters(font: TTFont) -> dict[str, Glyph]:
    made, shapes = irregular(font), accents(font)
    for character in LETTERS:
        parts = unicodedata.normalize("NFD", character)
        letter, marks = parts[0], parts[1:]
        if marks and ord(character) not in font.getBestCmap():
            made[character] = accented(font, letter, marks, shapes)
    return made
