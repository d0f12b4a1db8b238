"""Bits of board, laid out as text and drawn in the game's own tiles."""

from collections.abc import Iterator, Sequence

from art.svg import INK
from art.world import blasts
from art.world.pen import CELL, box, fill, move, place
from art.world.terrain import TILE, Theme

from .props import patch

_TIPS = {">": 0, "v": 90, "<": 180, "^": 270}
_ARMS = {"-": 0, "|": 90}


def marked(plan: Sequence[str], marks: str) -> Iterator[tuple[int, int]]:
    """The column and row of each of `marks`."""
    return ((x, y) for y, row in enumerate(plan) for x, mark in enumerate(row) if mark in marks)


def tiles(theme: Theme, plan: Sequence[str]) -> str:
    """`#` is a wall and `c` a crate. All else is floor."""
    floors = (
        move(x * CELL, y * CELL, theme.floors[(x + y) % 2])
        for y, row in enumerate(plan)
        for x in range(len(row))
    )
    shadows = "".join(
        box(x * CELL + 4, y * CELL + 4, CELL + 10, CELL + 16, 14) for x, y in marked(plan, "#c")
    )
    walls = (move(x * CELL, y * CELL, fill(TILE, INK, 0.55), theme.wall) for x, y in marked(plan, "#"))
    crates = (move(x * CELL, y * CELL, theme.crate.art) for x, y in marked(plan, "c"))
    return "".join([*floors, fill(shadows, theme.shadow, 0.3), *walls, *crates])


def flames(plan: Sequence[str], element: blasts.Element = blasts.FIRE) -> str:
    """`+` is a blast's centre, `-` and `|` its arms, and `<^>v` their tips."""
    pieces = {
        **{mark: (blasts.tips(element)[0], turn) for mark, turn in _TIPS.items()},
        **{mark: (blasts.arms(element)[0], turn) for mark, turn in _ARMS.items()},
        "+": (blasts.centres(element)[0], 0),
    }
    # Pieces overlap a little, or the floor would show through their joins.
    bounds = box(-3, -3, CELL + 6, CELL + 6)
    return "".join(
        place((x + 0.5) * CELL, (y + 0.5) * CELL, patch(bounds, piece), turn=turn)
        for mark, (piece, turn) in pieces.items()
        for x, y in marked(plan, mark)
    )
