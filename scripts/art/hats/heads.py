"""Where a hat rests in each pose, found by following the rig from the head down to the feet."""

import json
import math
from collections.abc import Callable
from typing import NamedTuple

from art.characters.__main__ import CAST
from art.characters.bolt import Bolt
from art.characters.frame import GROUND, WIDTH
from art.characters.hatted import Hex, Truffle
from art.characters.pond import Moss, Sunny
from art.characters.pose import POSES, Point, Pose
from art.characters.rig import HEAD_Y, Character
from art.characters.tusk import Tusk
from art.characters.woodland import Ember, Pip


class Perch(NamedTuple):
    """A hat's place, from the centre of the head."""

    x: float
    y: float
    turn: float
    size: float

    def carried(self, y: float, turn: float) -> "Perch":
        """Moved as `place` moves a drawing."""
        at = _turned((self.x, self.y), turn)
        return Perch(at[0], at[1] + y, self.turn + turn, self.size)


def _turned(point: Point, degrees: float) -> Point:
    (x, y), angle = point, math.radians(degrees)
    return x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)


def _fixed(front: Perch, side: Perch) -> Callable[[Pose], Perch]:
    def perch(pose: Pose) -> Perch:
        if pose.back:
            return front._replace(x=-front.x, turn=-front.turn)
        return side if pose.side else front

    return perch


def _hex(pose: Pose) -> Perch:
    """Pulled over the point of his own hat, which sinks as it droops."""
    flip = 1 if pose.front else -1
    return Perch(5 * flip, -54 + 11 * pose.droop, 7 * flip, 0.8).carried(0, -5 if pose.side else 0)


def _truffle(pose: Pose) -> Perch:
    """Pinned to one side of her cap, which moves on her head."""
    flip = 1 if pose.front else -1
    perch = Perch(0, -49, 0, 0.8) if pose.side else Perch(12 * flip, -47, 13 * flip, 0.8)
    return perch.carried(4 * pose.droop, (-13 if pose.side else 0) + 2 * pose.sway)


_PERCHES: dict[type[Character], Callable[[Pose], Perch]] = {
    Pip: _fixed(Perch(0, -26, 0, 0.86), Perch(1, -26, -4, 0.86)),
    Ember: _fixed(Perch(0, -28, 0, 0.86), Perch(0, -28, -4, 0.86)),
    Bolt: _fixed(Perch(0, -31, 0, 1.04), Perch(0, -31, 0, 1.04)),
    Sunny: _fixed(Perch(0, -28, 0, 1), Perch(-3, -28, -7, 1)),
    # His eyes are on top of his head.
    Moss: _fixed(Perch(0, -52, 0, 0.86), Perch(13, -53, -2, 0.86)),
    Hex: _hex,
    Truffle: _truffle,
    Tusk: _fixed(Perch(0, -38, 0, 0.82), Perch(2, -38, 0, 0.82)),
}


def _entry(character: Character, pose: Pose) -> dict[str, list[float] | float] | None:
    if pose.mood == "out":
        return None
    perch = _PERCHES[type(character)](pose).carried(HEAD_Y + pose.nod, pose.tilt).carried(pose.bob, pose.lean)
    at: list[float] = [round(WIDTH / 2 + perch.x), round(GROUND + perch.y * pose.squash)]
    return {"at": at, "turn": round(perch.turn), "size": perch.size}


def heads_json() -> str:
    """A line for each character."""
    poses = [pose for frames in POSES.values() for pose in frames]
    rows = ([_entry(character, pose) for pose in poses] for character in CAST)
    return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]\n"
