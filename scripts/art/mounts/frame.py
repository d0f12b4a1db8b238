"""A mount's row of sprites. Mounts are drawn with their feet at the origin.

The rider stands 52 px up, behind the mount unless it faces up. To hide the legs and never the face, a
mount covers the middle from 50 to 70 px up, and stays under 104 px there.

Parts move by whole pixels and seldom turn, because a part that repeats exactly adds little to the file.
"""

from collections.abc import Callable

from art.characters.draw import contoured, place
from art.characters.frame import GROUND
from art.sheet import Sprites

from .egg import hatching
from .parts import sweat
from .pose import Facing, Pose

CELL = (192, 192)

_FACINGS: tuple[Facing, ...] = ("down", "up", "right")


def mount_row(figure: Callable[[Pose], str], head: Callable[[Pose], str]) -> Sprites:
    """`head` is seen from the front, centred on the origin."""
    sprites = {
        **{f"walk_{way}": [figure(Pose(way, step)) for step in range(4)] for way in _FACINGS},
        **{f"trick_{way}": [figure(Pose(way, step, True)) for step in range(2)] for way in _FACINGS},
        "hatching": hatching(head(Pose()), figure(Pose(mood="cheer"))),
        "fleeing": [figure(Pose("right", step, mood="startled")) + sweat(step) for step in (1, 3)],
    }
    return {
        name: [place(contoured(frame), x=CELL[0] / 2, y=GROUND) for frame in frames]
        for name, frames in sprites.items()
    }
