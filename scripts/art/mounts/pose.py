"""The poses that mounts are drawn in."""

from dataclasses import dataclass
from typing import Literal

from art.characters.pose import Mood

Facing = Literal["down", "up", "right"]


@dataclass(frozen=True)
class Pose:
    facing: Facing = "down"
    step: int = 0
    trick: bool = False
    mood: Mood = "calm"

    @property
    def swing(self) -> int:
        """Which side leads: 0, 1, 0, -1."""
        return (0, 1, 0, -1)[self.step]

    @property
    def scared(self) -> bool:
        return self.mood == "startled"
