"""The body plan that all characters share, and the order its parts are stacked in."""

from abc import ABC, abstractmethod

from art.characters.draw import (
    SIDES,
    flat,
    gleam,
    moved,
    oval,
    place,
    solid,
    tube,
)
from art.characters.pose import Point, Pose
from art.svg import INK, mix, tag

HEAD_Y = -87
TORSO = "M-17,-62 C-28,-46 -30,-16 -14,-14 L14,-14 C30,-16 28,-46 17,-62Z"
CHIN_SHADOW = flat(oval(2, -56, 34, 12), "#35165e", 0.25)


class Character(ABC):
    colour: str  # arms and legs
    glove: str
    shoe: str
    shoulder: float = 20

    @abstractmethod
    def head(self, pose: Pose) -> str:
        """Drawn round the centre of the head."""

    @abstractmethod
    def torso(self, pose: Pose) -> str:
        """Drawn from the feet's origin, like the parts below."""

    def tail(self, pose: Pose) -> str:
        """Whatever hangs at the back: hidden by the body, unless seen from behind."""
        return ""

    def trunk(self, pose: Pose, colour: str, *markings: str, wide: float = 1) -> str:
        """The usual pear-shaped torso."""
        path = moved(TORSO, sx=wide * (0.88 if pose.side else 1))
        return solid(path, colour, *markings, CHIN_SHADOW)

    def foot(self, pose: Pose, side: int) -> str:
        """Drawn round its own centre."""
        if pose.side:
            path = "M-8,7 C-17,5 -13,-10 -2,-8 C18,-12 22,7 10,7Z"
        else:
            path = moved("M-10,5 C-14,-12 13,-12 14,2 C14,8 -6,9 -10,5Z", sx=side)
        return solid(path, self.shoe, gleam("M-5,-2 L-2,-3", self.shoe, 3), depth=3)

    def arm(self, shoulder: Point, hand: Point) -> str:
        (sx, sy), (hx, hy) = shoulder, hand
        elbow = f"{sx + (hx - sx) * 0.75:.2f},{sy + (hy - sy) * 0.25:.2f}"
        limb = tube(f"M{sx},{sy} Q{elbow} {hx},{hy}", 9, self.colour)
        return limb + solid(oval(hx, hy, 8.5, 8.5), self.glove, depth=3)

    def _leg(self, pose: Pose, index: int) -> str:
        x, y, turn = pose.feet[index]
        hip = 0 if pose.side else SIDES[index] * 11
        limb = tube(f"M{hip},{pose.bob - 24} L{x},{y - 2}", 9, mix(self.colour, INK, 0.2))
        return limb + place(self.foot(pose, SIDES[index]), x=x, y=y, turn=turn)

    def figure(self, pose: Pose) -> str:
        def carried(*parts: str) -> str:
            return place(*parts, y=pose.bob, turn=pose.lean)

        legs = [self._leg(pose, index) for index in (0, 1)]
        arms = [
            carried(self.arm((-2 if pose.side else side * self.shoulder, -45), hand))
            for side, hand in zip(SIDES, pose.hands)
        ]
        head = carried(place(self.head(pose), y=HEAD_Y + pose.nod, turn=pose.tilt))
        torso, tail = carried(self.torso(pose)), carried(self.tail(pose))
        if pose.side:
            layers = [arms[0], legs[0], tail, legs[1], torso, arms[1], head]
        elif pose.back:
            layers = [*legs, *arms, torso, head, tail]
        else:
            # A raised hand would be lost behind so big a head.
            raised = [arm for arm, (_, y) in zip(arms, pose.hands) if y < -50]
            lowered = [arm for arm in arms if arm not in raised]
            layers = [tail, *legs, *lowered, torso, head, *raised]
        return tag("g", *layers, transform=f"scale(1 {pose.squash})")
