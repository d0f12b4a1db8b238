"""Sunny the chick and Moss the frog."""

import math

from art.characters.draw import (
    SIDES,
    WHITE,
    flat,
    gleam,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
)
from art.characters.face import THROAT, cheeks, eye, eyes, mouth
from art.characters.pose import Point, Pose
from art.characters.rig import CHIN_SHADOW, Character

BEAK = "#ff8a24"
RED = "#ff5a47"
SPOT = "#27a657"
BELLY = "#eaffb8"


def _toes(pose: Pose, side: int, colour: str) -> str:
    if pose.side:
        path = "M-6,7 C-15,4 -10,-9 2,-7 C14,-12 19,-5 15,-1 C23,1 21,7 14,7Z"
    else:
        path = "M-6,-8 L6,-8 C20,-2 18,7 8,4 C6,10 -3,10 -5,4 C-15,7 -16,-2 -6,-8Z"
    return solid(moved(path, sx=1 if pose.side else side), colour, depth=3)


class Sunny(Character):
    colour = glove = "#ffd23c"
    shoe = BEAK
    shoulder = 27

    def _crest(self, pose: Pose) -> str:
        path = "M-4,4 C-15,-18 -9,-32 0,-32 C9,-32 15,-18 4,4Z"
        plume = solid(path, RED, gleam("M-4,-20 L-2,-25", RED, 3), depth=3)
        lean = 8 * pose.sway + 22 * pose.droop if not pose.side else -16 - 8 * pose.sway
        fan = ((-52, 0.92), (52, 0.92), (0, 1.08))
        return "".join(
            place(plume, y=-31 + 4 * pose.droop, turn=lean + turn, size=size) for turn, size in fan
        )

    def _beak(self, pose: Pose) -> str:
        if pose.side:
            return solid("M28,14 L45,15 Q40,26 28,24Z", BEAK, depth=2) + solid(
                "M32,5 Q45,3 50,15 Q38,20 25,17Z", BEAK, depth=2
            )
        gape = {"calm": 0, "blink": 0, "worried": 3, "wince": 2, "out": 2, "grin": 3}.get(
            pose.mood, 8
        )
        lower = inked(f"M-10,13 Q-8,{21 + gape} 0,{24 + gape} Q8,{21 + gape} 10,13Z", BEAK, 3.4)
        throat = flat(oval(0, 17, 6, gape + 1), THROAT) if gape else ""
        upper = inked("M-13,12 Q0,-2 13,12 L0,18Z", BEAK, 3.4)
        return lower + throat + upper + gleam("M-5,10 L-2,8", BEAK, 2.5)

    def head(self, pose: Pose) -> str:
        skull = (
            "M0,-36 C26,-36 42,-14 42,6 C42,28 22,37 0,37 "
            "C-22,37 -42,28 -42,6 C-42,-14 -26,-36 0,-36Z"
        )
        shine = gleam("M-31,-8 Q-27,-22 -15,-27", self.colour)
        shape = self._crest(pose) + solid(skull, self.colour, shine)
        if pose.back:
            return shape
        blush = cheeks(pose, 14, colour="#ff9d5c")
        return shape + blush + eyes(pose, "#c96a1e", -2, 19) + self._beak(pose)

    def torso(self, pose: Pose) -> str:
        """Still wearing the bottom half of the egg."""
        shell = solid(
            "M-31,-37 L-20,-29 L-10,-36 L0,-28 L10,-36 L20,-29 L31,-37 C31,-4 -31,-4 -31,-37Z",
            "#f6f8ff",
            *(flat(oval(x, y, 3.4, 2.6), "#7fd0f0") for x, y in ((-14, -23), (1, -19), (14, -24))),
            depth=4,
        )
        return solid(oval(0, -42, 30, 24), self.colour, CHIN_SHADOW) + shell

    def tail(self, pose: Pose) -> str:
        if pose.side:
            feathers = "M0,8 Q-20,8 -24,-3 L-15,-4 L-21,-16 Q-8,-16 4,-6Z"
            return place(solid(feathers, self.colour, depth=3), x=-27, y=-38, turn=8 * pose.sway)
        if pose.back:
            feathers = "M0,5 C-16,4 -22,-18 -7,-12 C-6,-25 6,-25 7,-12 C22,-18 16,4 0,5Z"
            return place(solid(feathers, self.colour, depth=3), y=-30, turn=14 * pose.sway)
        return ""

    def arm(self, shoulder: Point, hand: Point) -> str:
        dx, dy = hand[0] * 1.1 - shoulder[0], hand[1] - shoulder[1]
        wing = "M-4,-5 C2,-16 22,-13 30,-3 Q30,3 23,3 Q23,10 15,9 C4,14 -8,6 -4,-5Z"
        reach = max(math.hypot(dx, dy) + 5, 26) / 30
        shape = solid(moved(wing, sx=reach, sy=1 if dx > 0 else -1), self.colour, depth=2)
        return place(shape, x=shoulder[0], y=shoulder[1] - 3, turn=math.degrees(math.atan2(dy, dx)))

    def foot(self, pose: Pose, side: int) -> str:
        return _toes(pose, side, self.shoe)


class Moss(Character):
    colour = glove = shoe = "#4fd36b"

    def _eye(self, pose: Pose, side: int, x: float) -> str:
        white = inked(oval(0, 0, 12.5, 13.5), WHITE, 2.4) if pose.mood == "calm" else ""
        pupil = place(eye(pose.mood, side, "#e0a020"), x=3 if pose.side else -side, size=0.95)
        return place(white, pupil, x=x, y=-32)

    def head(self, pose: Pose) -> str:
        if pose.side:
            skull = (
                "M-16,-22 C-24,-56 12,-60 17,-42 C30,-60 54,-42 39,-17 Q50,-8 50,6 "
                "C50,28 26,34 2,34 C-22,34 -44,28 -44,6 C-44,-10 -32,-19 -16,-22Z"
            )
        else:
            skull = (
                "M-7,-26 Q0,-27 7,-26 C0,-64 56,-60 44,-18 Q53,-8 53,6 C53,28 26,34 0,34 "
                "C-26,34 -53,28 -53,6 Q-53,-8 -44,-18 C-56,-60 0,-64 -7,-26Z"
            )
        if pose.back:
            layout = ((-20, 0, 8), (6, -9, 6), (24, 8, 8), (-2, 17, 5))
            spots = (flat(oval(x, y, r, r * 0.8), SPOT) for x, y, r in layout)
            shine = gleam("M-39,-34 Q-37,-44 -28,-45 M-45,2 Q-44,-6 -38,-11", self.colour)
            return solid(skull, self.colour, *spots, shine)
        blush = "#ffab91"
        if pose.side:
            marks = flat(oval(28, 28, 40, 17), BELLY) + flat(oval(-27, 10, 6, 5), SPOT)
            shape = solid(skull, self.colour, marks, gleam("M-36,0 Q-33,-10 -23,-13", self.colour))
            smile = line("M8,5 Q24,17 49,9", 3.6) + flat(oval(39, -5, 2, 2), "#17603c")
            far = place(self._eye(pose, 1, 0), x=31, y=-7, size=0.8)
            return shape + far + self._eye(pose, -1, 3) + cheeks(pose, 7, colour=blush) + smile
        shine = gleam("M-46,0 Q-45,-7 -39,-11", self.colour)
        return (
            solid(skull, self.colour, flat(oval(0, 31, 44, 19), BELLY), shine)
            + "".join(self._eye(pose, side, side * 25) for side in SIDES)
            + "".join(flat(oval(side * 5, -7, 2, 2), "#17603c") for side in SIDES)
            + cheeks(pose, 5, 37, blush)
            + mouth(pose, 0, 6, line("M-27,-2 Q0,17 27,-2", 3.8), wide=2)
        )

    def torso(self, pose: Pose) -> str:
        """A striped bathing suit, which keeps a green frog visible on grass."""
        stripes = line("M-30,-39 Q0,-31 30,-39 M-30,-27 Q0,-19 30,-27", 5.5, "#12919b")
        suit = self.trunk(pose, "#fffdf4", stripes, wide=1.06)
        if pose.back:
            return suit
        bow = inked("M0,0 L-14,-7 Q-17,0 -14,8 L14,-7 Q17,0 14,8Z", RED)
        knot = inked(oval(0, 0, 4, 4.5), RED)
        return suit + place(bow, knot, x=17 if pose.side else 0, y=-45)

    def foot(self, pose: Pose, side: int) -> str:
        return place(_toes(pose, side, self.shoe), x=0 if pose.side else 3 * side, size=1.12)
