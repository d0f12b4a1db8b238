"""Sprite sheets, each with a .cells file that says where its sprites are.

build.rs turns those files into constants, so the game names a sprite and never its place.
"""

from collections.abc import Mapping, Sequence

from art.svg import SPRITES, render, tag

# By name: one drawing, or the frames of an animation.
Sprites = Mapping[str, str | Sequence[str]]
Size = tuple[int, int]


def render_sheet(name: str, cell: Size, columns: int, sprites: Sprites) -> None:
    """Fills the sheet row by row."""
    _write(name, cell, columns, _cells(sprites), _index(sprites))


def render_rows(name: str, cell: Size, rows: Mapping[str, Sprites]) -> None:
    """Gives a row to each of several sets of the same sprites, such as themes."""
    first, *others = rows.values()
    if any(_index(other) != _index(first) for other in others):
        raise ValueError(f"the rows of {name} do not all have the same sprites")
    cells = [drawing for row in rows.values() for drawing in _cells(row)]
    names = [f"row {row} {number}" for number, row in enumerate(rows)]
    _write(name, cell, len(_cells(first)), cells, names + _index(first))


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


def _write(name: str, cell: Size, columns: int, cells: Sequence[str], index: Sequence[str]) -> None:
    """Each cell is drawn from its own origin and clipped to its size."""
    (width, height), rows = cell, -(-len(cells) // columns)
    placed = (
        tag("svg", drawing, x=n % columns * width, y=n // columns * height, width=width, height=height)
        for n, drawing in enumerate(cells)
    )
    render(name, width * columns, height * rows, "".join(placed))
    lines = [f"sheet {width} {height} {columns} {rows}", *index]
    (SPRITES / f"{name}.cells").write_text("\n".join(lines) + "\n")
