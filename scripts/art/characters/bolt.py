"""Bolt the robot, whose face is a screen."""

from art.characters.draw import (
    GOLD,
    SIDES,
    STEEL,
    WHITE,
    box,
    flat,
    gleam,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
    tube,
)
from art.characters.face import STROKE_EYES
from art.characters.pose import Mood, Pose
from art.characters.rig import CHIN_SHADOW, Character

BLUE = "#3fa2ff"
DEEP = "#2458c4"
SCREEN = "#1b2557"
GLOW = "#8dfcff"
ALARM = "#ff5a47"

EYES: dict[Mood, str] = {
    **STROKE_EYES,
    "startled": oval(0, 0, 7, 8),
    "worried": "M-6,-8 L6,-3 M0,2 L0,5",
}
MOUTHS: dict[Mood, str] = {
    "startled": oval(0, 1, 2.5, 2.5),
    "out": "M-7,2 L7,0",
    "worried": "M-10,3 L-5,-1 L0,3 L5,-1 L10,3",
    "wince": "M-7,4 Q0,-4 7,4",
    "grin": "M-11,-2 Q0,8 11,-2",
    "cheer": "M-8,-2 L8,-2 C6,7 -6,7 -8,-2Z",
}


def _display(pose: Pose, gap: float) -> str:
    # White is the one bright colour that survives the soot.
    light = WHITE if pose.mood == "out" else GLOW
    parts = [place(line(MOUTHS.get(pose.mood, "M-5,0 Q0,5 5,0"), 3.4, light), y=16)]
    for side in SIDES:
        if pose.mood == "calm":
            eye = flat(box(-5.5, -9, 5.5, 9, 5), light) + flat(oval(-1, -4, 2.6, 3), WHITE)
        else:
            eye = line(moved(EYES[pose.mood], sx=side), 4.4, light)
        parts.append(place(eye, x=side * gap, y=2))
    return "".join(parts)


class Bolt(Character):
    colour = STEEL
    glove = BLUE
    shoe = DEEP
    shoulder = 23

    def _antenna(self, pose: Pose) -> str:
        x = 16 * pose.droop + (-8 - 6 * pose.sway if pose.side else 7 * pose.sway)
        y = -61 + 12 * pose.droop
        bulb = solid(oval(x, y, 8, 8), ALARM, flat(oval(x - 2, y - 3, 2.5, 2.5), WHITE), depth=3)
        mast = tube(f"M0,-34 Q0,-50 {x:.2f},{y:.2f}", 3, STEEL)
        return mast + bulb + solid(box(-10, -41, 10, -30, 4), STEEL, depth=3)

    def head(self, pose: Pose) -> str:
        lid = flat(box(-44, -40, 44, -21, 0), "#7cc4ff") + gleam("M-31,-27 L-14,-27", BLUE, 4)
        case = self._antenna(pose) + solid(box(-41, -34, 41, 34, 11), BLUE, lid)
        if pose.side:
            screen = inked(box(2, -14, 44, 27, 8), SCREEN) + place(_display(pose, 9), x=24)
            ear = solid(oval(-19, 5, 12, 13), GOLD, depth=3) + line("M-23,9 L-15,1")
            return case + screen + ear
        ears = "".join(solid(moved(box(36, -9, 51, 17, 5), sx=s), GOLD, depth=3) for s in SIDES)
        if pose.back:
            vents = line("M-13,-1 L13,-1 M-13,7 L13,7 M-13,15 L13,15")
            return ears + case + inked(box(-23, -10, 23, 24, 5), DEEP) + vents
        return ears + case + inked(box(-32, -14, 32, 27, 9), SCREEN) + _display(pose, 15)

    def torso(self, pose: Pose) -> str:
        half = 20 if pose.side else 25
        belt = inked(box(-30, -22, 30, -8, 0), STEEL)
        flash = inked("M4,-49 L-9,-34 L-1,-34 L-3,-23 L10,-39 L2,-39Z", GOLD, 2.2)
        body = solid(box(-half, -58, half, -15, 8), BLUE, belt, CHIN_SHADOW)
        return body + (flash if pose.front else "")

    def tail(self, pose: Pose) -> str:
        """A battery pack."""
        if pose.side:
            return solid(box(-33, -49, -14, -23, 5), GOLD, depth=3)
        if pose.back:
            return solid(box(-14, -47, 14, -24, 5), GOLD, depth=3) + line(
                "M-5,-36 L5,-36 M0,-41 L0,-31"
            )
        return ""

    def foot(self, pose: Pose, side: int) -> str:
        boot = box(-11, -7, 16 if pose.side else 11, 7, 4)
        return solid(boot, self.shoe, gleam("M-6,-2 L0,-2", self.shoe, 3), depth=3)
