"""Sprite sheets, each with a .cells file that says where its sprites are.

build.rs turns those files into constants, so the game names a sprite and never its place.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from art.shrink import shrink
from art.svg import SPRITES, render, tag

# By name: one drawing, or the frames of an animation.
Sprites = Mapping[str, str | Sequence[str]]
Size = tuple[int, int]


class Band(NamedTuple):
    """Rows of cells of one size, and the name of their .cells file."""

    name: str
    cell: Size
    sprites: Sprites


def render_sheet(name: str, cell: Size, columns: int, sprites: Sprites) -> None:
    """Fills the sheet row by row."""
    render_sheets({name: [Band(name, cell, sprites)]}, columns)


def render_rows(name: str, cell: Size, rows: Mapping[str, Sprites]) -> None:
    """A sheet of one row for each of several sets of the same sprites, so that each is loaded alone."""
    columns = len(_cells(next(iter(rows.values()))))
    render_sheets({f"{name}/{row}": [Band(name, cell, sprites)] for row, sprites in rows.items()}, columns)


def render_sheets(sheets: Mapping[str, Sequence[Band]], columns: int) -> None:
    """Sheets that share a layout. Each has its bands one under another."""
    layouts: dict[str, str] = {}
    for name, bands in sheets.items():
        top, placed = 0, []
        for band in bands:
            cells, (width, height) = _cells(band.sprites), band.cell
            rows = -(-len(cells) // columns)
            # Each cell is drawn from its own origin and clipped to its size.
            placed += [
                tag(
                    "svg",
                    cell,
                    x=n % columns * width,
                    y=top + n // columns * height,
                    width=width,
                    height=height,
                )
                for n, cell in enumerate(cells)
            ]
            layout = (
                "\n".join([f"cells {width} {height} {columns} {rows} {top}", *_index(band.sprites)]) + "\n"
            )
            if layouts.setdefault(band.name, layout) != layout:
                raise ValueError(f"{name} does not have the same sprites as the other {band.name}")
            top += rows * height
        render(name, columns * bands[0].cell[0], top, "".join(placed))
        shrink(name)
    for name, layout in layouts.items():
        (SPRITES / f"{name}.cells").write_text(layout)


def _frames(sprite: str | Sequence[str]) -> Sequence[str]:
    return [sprite] if isinstance(sprite, str) else sprite


def _cells(sprites: Sprites) -> list[str]:
    return [frame for sprite in sprites.values() for frame in _frames(sprite)]


def _index(sprites: Sprites) -> list[str]:
    lines, first = [], 0
    for name, sprite in sprites.items():
        lines.append(f"sprite {name} {first} {len(_frames(sprite))}")
        first += len(_frames(sprite))
    return lines
