"""Tusk the viking bear."""

from art.characters.draw import (
    CREAM,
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
)
from art.characters.face import eyes, mouth
from art.characters.pose import Pose
from art.characters.rig import Character
from art.svg import INK

LEATHER = "#8a4a2b"
MUZZLE = "#ffe2ad"
SHIELD = "#1fa8a0"
HORN = "M24,-18 C50,-16 58,-42 43,-63 C42,-46 36,-38 22,-36Z"


def _horn(sx: float, x: float = 0) -> str:
    rings = line(moved("M36,-40 Q44,-36 50,-38 M31,-37 Q36,-28 42,-24", x, sx=sx), 2.4, "#d9a96a")
    return solid(moved(HORN, x, sx=sx), CREAM, rings, depth=3)


def _helmet(pose: Pose) -> str:
    # From behind, the rim dips to cover the nape.
    dip = 8 if pose.back else -12
    ridge = "" if pose.side else inked(box(-5, -60, 5, 4, 0), GOLD, 2.4)
    dome = f"M-39,-13 C-38,-56 38,-56 39,-13 Q0,{dip} -39,-13Z"
    rim = f"M-41,-21 Q0,{dip - 10} 41,-21 L42,-11 Q0,{dip} -42,-11Z"
    rivets = (flat(oval(x, -17 + (dip + 12) * 0.36, 1.8, 1.8), INK) for x in (-27, -10, 10, 27))
    return (
        solid(dome, STEEL, ridge, gleam("M-26,-29 Q-21,-37 -13,-39", WHITE, 4))
        + solid(rim, GOLD, depth=2)
        + "".join(rivets)
    )


class Tusk(Character):
    colour = glove = "#ff9a2e"
    shoe = LEATHER
    shoulder = 26

    def _muzzle(self, pose: Pose) -> str:
        x = 27 if pose.side else 0
        tusk = "M9,25 Q11,17 17,13 Q20,20 16,26Z"
        tusks = "".join(inked(moved(tusk, sx=side), WHITE, 2.2) for side in SIDES)
        nose = flat("M-7,10 Q0,7 7,10 Q6,17 0,17 Q-6,17 -7,10Z", INK)
        nose += flat(oval(-2, 11, 2.2, 1.2), WHITE)
        if pose.side:
            snout = solid(oval(x, 21, 20, 12), MUZZLE, depth=2)
            tusk = inked(moved(tusk, 34, sx=-1), WHITE, 2.2)
            return snout + line("M18,25 Q30,28 38,24") + tusk + place(nose, x=41, y=1)
        return (
            flat(oval(x, 21, 22, 13), MUZZLE)
            + mouth(pose, x, 20, line("M-13,5 Q0,9 13,5"))
            + (tusks if pose.mood in ("calm", "blink") else "")
            + nose
        )

    def head(self, pose: Pose) -> str:
        jowls = (
            "M-36,-18 L36,-18 Q43,-4 43,6 L47,15 L41,17 L42,26 Q24,37 0,37 "
            "Q-24,37 -42,26 L-41,17 L-47,15 L-43,6 Q-43,-4 -36,-18Z"
        )
        if pose.side:
            jowls = "M-36,-18 L36,-18 C48,14 34,37 0,37 Q-24,37 -40,26 L-39,17 L-45,15Z"
        skull = solid(jowls, self.colour, flat(oval(0, -12, 50, 7), "#c8401e", 0.3))
        if pose.side:
            face = eyes(pose, LEATHER, 1) + self._muzzle(pose)
            return _horn(0.9, -6) + skull + place(_helmet(pose), y=-3) + face + self._near_horn()
        face = "" if pose.back else eyes(pose, LEATHER, 1, 20) + self._muzzle(pose)
        return _horn(-1) + _horn(1) + skull + place(_helmet(pose), y=-3) + face

    def _near_horn(self) -> str:
        path = "M-4,-25 C-14,-12 -48,-30 -36,-66 C-31,-48 -22,-42 -9,-39 Q0,-34 -4,-25Z"
        return solid(path, CREAM, line("M-25,-44 Q-29,-38 -36,-38", 2.4, "#d9a96a"), depth=3)

    def torso(self, pose: Pose) -> str:
        x = 18 if pose.side else 0
        belly = "" if pose.back else flat(oval(x, -40, 17, 16), MUZZLE)
        belt = inked("M-40,-33 Q0,-25 40,-33 L40,0 L-40,0Z", LEATHER)
        buckle = "" if pose.back else inked(box(x - 7, -32, x + 7, -20, 3), GOLD)
        return self.trunk(pose, self.colour, belly, belt, wide=1.18) + buckle

    def tail(self, pose: Pose) -> str:
        """A round shield slung on his back."""
        if pose.front:
            return ""
        wide = 0.5 if pose.side else 1
        quarters = flat(moved("M0,-30 L30,-30 L30,0 L-30,0 L-30,30 L0,30Z", sx=wide), CREAM)
        shield = solid(oval(0, 0, 20 * wide, 20), SHIELD, quarters, depth=3)
        boss = inked(oval(-4 if pose.side else 0, 0, 6 * wide, 6), GOLD)
        if pose.side:
            return place(shield, boss, x=-31, y=-36, turn=6)
        return place(shield, boss, y=-36, turn=10 * pose.sway)
