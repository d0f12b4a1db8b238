# mypy: disable-error-code="import-not-found,import-untyped"
"""Writes the fonts, and fails if a translation has a character that they lack or they are too large."""

import gzip
import sys
from pathlib import Path

from fontTools.ttLib import TTFont

from fonts import cjk, display

ASSETS = Path(__file__).resolve().parents[2] / "assets"
# The fonts' share of the published crate, in bytes after gzip.
BUDGET = 1_350_000


def translated(language: str) -> set[int]:
    files = [*ASSETS.glob(f"languages/{language}/*.ftl"), *ASSETS.rglob(f"{language}.ftl")]
    text = "".join(file.read_text("utf-8") for file in files)
    return {ord(character) for character in text if character.isprintable()}


def save(font: TTFont, name: str) -> int:
    path = ASSETS / "fonts" / name
    font.save(path)
    size = len(gzip.compress(path.read_bytes()))
    print(f"{name}: {len(font.getBestCmap()):,} characters, {size:,} bytes after gzip")
    return size


def main() -> None:
    first = display.build()
    size, faults = save(first, "Display.ttf"), []
    for face in cjk.FACES:
        needed = translated(face.language)
        font = cjk.build(face, needed, first)
        size += save(font, f"{face.name}.otf")
        if missing := sorted(needed - set(first.getBestCmap()) - set(font.getBestCmap())):
            faults.append(f"No font has these characters of {face.language}: {' '.join(map(chr, missing))}")
    print(f"In all: {size:,} of {BUDGET:,} bytes")
    if size > BUDGET:
        faults.append("The fonts are too large. Lower UNITS in scripts/fonts/cjk.py.")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
