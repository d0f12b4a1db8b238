"""The poses that monsters and bosses are drawn in, and where a drawing sits in its cell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from art.characters.draw import place
from art.sheet import Sprites

MONSTER_CELL = (128, 160)
BOSS_CELL = (320, 352)
# Bosses are drawn about the middle of their footprint, so their feet are this far down.
BOSS_GROUND = 104

Facing = Literal["down", "up", "right"]
Act = Literal["idle", "winding", "attacking", "dazed", "dying"]

_FACINGS: tuple[Facing, ...] = ("down", "up", "right")
_ACTS: dict[Act, int] = {"idle": 3, "winding": 2, "attacking": 2, "dazed": 2, "dying": 3}


@dataclass(frozen=True)
class Pose:
    facing: Facing = "down"
    step: int = 0
    alert: bool = False

    @property
    def swing(self) -> int:
        """Which side leads: 0, 1, 0, -1."""
        return (0, 1, 0, -1)[self.step]

    @property
    def heave(self) -> int:
        """A quarter of a cycle ahead of `swing`, so that no two steps look alike."""
        return (1, 0, -1, 0)[self.step]


def monster_row(figure: Callable[[Pose], str], dying: Sequence[str]) -> Sprites:
    """Monsters are drawn with their feet at the origin."""
    sprites = {
        **{f"walk_{way}": [figure(Pose(way, step)) for step in range(4)] for way in _FACINGS},
        **{f"alert_{way}": [figure(Pose(way, step, True)) for step in (1, 3)] for way in _FACINGS},
        "dying": dying,
    }
    return {name: [place(frame, x=64, y=135) for frame in frames] for name, frames in sprites.items()}


def boss_row(figure: Callable[[Act, int], str]) -> Sprites:
    # The enlargement thickens the outlines to suit a bigger body.
    return {
        act: [place(figure(act, n), x=160, y=192, size=1.25) for n in range(count)]
        for act, count in _ACTS.items()
    }
