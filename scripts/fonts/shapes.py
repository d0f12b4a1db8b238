# mypy: disable-error-code="import-not-found,import-untyped"
"""Outlines, and the ways to move, cut and join them."""

from dataclasses import dataclass

import pathops
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont


@dataclass(frozen=True)
class Shape:
    path: pathops.Path

    @property
    def left(self) -> float:
        return float(self.path.bounds[0])

    @property
    def bottom(self) -> float:
        return float(self.path.bounds[1])

    @property
    def right(self) -> float:
        return float(self.path.bounds[2])

    @property
    def top(self) -> float:
        return float(self.path.bounds[3])

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(pathops.op(self.path, other.path, pathops.PathOp.UNION, clockwise=True))

    def moved(self, x: float, y: float = 0) -> "Shape":
        return Shape(self.path.transform(1, 0, 0, 1, x, y))

    def scaled(self, x: float, y: float) -> "Shape":
        return Shape(self.path.transform(x, 0, 0, y, 0, 0))

    def turned(self) -> "Shape":
        """A quarter turn anticlockwise."""
        return Shape(self.path.transform(0, 1, -1, 0, 0, 0))

    def at(self, middle: float, bottom: float) -> "Shape":
        return self.moved(middle - self.middle, bottom - self.bottom)

    def between(self, bottom: float, top: float) -> "Shape":
        band = drawn(f"M-2000 {bottom} H2000 V{top} H-2000 Z")
        return Shape(pathops.op(self.path, band.path, pathops.PathOp.INTERSECTION, clockwise=True))

    def stroked(self, width: float) -> "Shape":
        path = pathops.Path(self.path)
        path.stroke(width, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
        path.convertConicsToQuads()
        path.simplify(clockwise=True)
        return Shape(path)


@dataclass(frozen=True)
class Glyph:
    shape: Shape
    advance: float

    def plus(self, shape: Shape, wider: float = 0) -> "Glyph":
        return Glyph(self.shape | shape, self.advance + wider)

    def then(self, other: "Glyph", gap: float = 0) -> "Glyph":
        return self.plus(other.shape.moved(self.advance + gap), other.advance + gap)


def drawn(outline: str) -> Shape:
    """An SVG path, with y upwards. TrueType has no cubic curves, so use Q and not C."""
    path = pathops.Path()
    parse_path(outline, path.getPen())
    return Shape(path)


def line(outline: str, width: float) -> Shape:
    return drawn(outline).stroked(width)


def solid(outline: str, rounding: float) -> Shape:
    return drawn(outline) | line(outline, rounding)


def glyph(font: TTFont, character: str) -> Glyph:
    glyphs, path = font.getGlyphSet(), pathops.Path()
    found = glyphs[font.getBestCmap()[ord(character)]]
    found.draw(path.getPen(glyphSet=glyphs))
    return Glyph(Shape(path), found.width)
