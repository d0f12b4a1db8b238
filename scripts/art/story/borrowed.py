"""The game's own scenery and monsters, each stood with its foot on a point of the page."""

import re
from collections.abc import Sequence

from art.monsters.parts import squashed
from art.scenery import desert, foundry, frost, garden, harbour
from art.sheet import Sprites
from art.world.pen import move

_GLOW = re.compile(r'<path [^>]*fill="url\([^>]*></path>')


def _props(sprites: Sprites, *places: int) -> Sequence[str]:
    """Without their glows, which a palette would turn to rings. The lively prop comes last."""
    props = (*sprites["prop"], sprites["lively"][1])
    return [move(-64, -170, _GLOW.sub("", props[place])) for place in places]


APPLE_TREE, POPLAR, BUSH, WINDMILL = _props(garden.sprites(), 0, 2, 4, -1)
SEA_STACK, LIGHTHOUSE = _props(harbour.sprites(), 3, -1)
CHIMNEY, CRANE = _props(foundry.sprites(), 0, 2)
SAGUARO, PALM = _props(desert.sprites(), 0, 1)
PINE, SNOWMAN = _props(frost.sprites(), 0, 2)
# As props the boats are dulled, to stay behind the game. Here they are the subject.
SAILBOAT, TUG = harbour._sailboat(), harbour._tug()


def at(x: float, y: float, drawing: str, size: float = 1, turn: float = 0) -> str:
    return move(x, y, drawing, scale=size, turn=turn)


def flipped(drawing: str) -> str:
    return squashed(drawing, wide=-1)
