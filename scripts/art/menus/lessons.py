"""How to play, in four scenes. Each is six tiles by three, and places are given in tiles."""

from collections.abc import Sequence
from dataclasses import replace

from art.characters.pose import POSES, Pose
from art.sheet import Sprites
from art.world import crumble, garden, items
from art.world.pen import CELL, GOLD, WHITE, box, cel, fill, inked, line, move, oval, place

from .board import flames, tiles
from .cast import EMBER, PIP, RUN, figure, grounded, mirrored
from .props import BOMB, arrow, card, dust, glints

SIZE = (288, 160)

_TILE = 46
_GARDEN = garden.theme()


def _on(column: float, row: float, *art: str, scale: float = 1, turn: float = 0) -> str:
    return place((column + 0.5) * CELL, (row + 0.5) * CELL, *art, scale=scale, turn=turn)


def _at(column: float, row: float, *body: str, scale: float = 1, turn: float = 0) -> str:
    """For what is drawn about the origin."""
    return move((column + 0.5) * CELL, (row + 0.5) * CELL, *body, scale=scale, turn=turn)


def _standing(column: float, row: float, body: str) -> str:
    return _at(column, row + 0.36, grounded(body), scale=1.25)


def _scene(plan: Sequence[str], *things: str) -> str:
    # The strip of hedge along the top leaves room for tall heads.
    hedge = (move(x * CELL, -CELL, _GARDEN.borders[0]) for x in range(6))
    board = move(6, 16, tiles(_GARDEN, plan), *hedge, flames(plan), *things, scale=_TILE / CELL)
    return card(SIZE, "#8f7bdc", fill(box(0, 0, *SIZE), "#14482f"), board)


def _drop() -> str:
    """Before on the left, and after on the right."""
    scraps = ((3.55, -0.1, -40), (4.5, -0.2, 50), (5.1, 0.45, -30), (5.15, 1.55, 35))
    divider = box(3 * CELL - 7, -CELL, 14, 5 * CELL)
    return _scene(
        ("#c##^#", "..c<+>", "#.##v#"),
        _on(1.06, 1, BOMB),
        _standing(0.16, 1, mirrored(figure(PIP, RUN))),
        *(
            _at(x, y, _GARDEN.crate.scraps[n % 2], scale=1.1, turn=turn)
            for n, (x, y, turn) in enumerate(scraps)
        ),
        inked(divider, "#8f7bdc"),
        _at(2.5, 2, arrow(GOLD), scale=3),
    )


def _hide() -> str:
    tick = cel(oval(0, 0, 44), "#27c454", line("M-20 2L-6 17L21 -16", WHITE, 14), outline=8)
    return _scene(
        ("c^..cc", "#|#.#c", "<+--->"),
        inked(box(3 * CELL + 6, CELL + 6, CELL - 12, CELL - 12, 16), "#d6ffb8"),
        _standing(3, 0.92, figure(PIP, Pose(mood="grin", hands=((-33, -38), (50, -66)), tilt=5))),
        _at(3.95, 0.2, tick, scale=1.1),
    )


def _collect() -> str:
    prizes = {name: "".join(art) for name, art in items.sprites().items()}
    _, bursting, _, rubble = crumble.stages(_GARDEN.crate)
    return _scene(
        ("c#....", "......", "c#.#.."),
        _standing(0.55, 1.1, figure(PIP, replace(RUN, mood="cheer"))),
        _on(1.8, 1, prizes["item_speed"], scale=1.05),
        _on(3, 1.16, rubble),
        _on(3, 0.5, prizes["item_bomb"], scale=1.05, turn=-8),
        _on(4.5, 1.15, bursting, scale=1.6),
        _on(4.5, 0.3, prizes["item_range"], scale=1.15, turn=10),
        glints((296, 92, 28), (530, 36, 22), (730, 120, 24), (320, 300, 18)),
    )


def _trap() -> str:
    reach = box(2 * CELL + 6, CELL + 6, 3 * CELL - 12, CELL - 12, 16)
    return _scene(
        ("c.####", ".....#", "..####"),
        fill(reach, "#ffb0a0"),
        line(reach, "#f0352b", 12),
        _on(2.9, 0.96, BOMB, scale=1.1),
        _standing(4.02, 1.05, figure(EMBER, POSES["trapped"][0])),
        dust((212, 232, 22)),
        _standing(0.7, 1.1, mirrored(figure(PIP, replace(RUN, mood="cheer")))),
    )


def sprites() -> Sprites:
    return {"drop": _drop(), "hide": _hide(), "collect": _collect(), "trap": _trap()}
