"""Pip the rabbit and Ember the fox."""

from art.characters.draw import (
    CREAM,
    WHITE,
    flat,
    fluff,
    gleam,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
)
from art.characters.face import cheeks, eyes, mouth
from art.characters.pose import Pose
from art.characters.rig import Character
from art.svg import INK

SCARF = "#2f86ff"
PINK = "#ff9ab5"
SOCKS = "#94304a"


class Pip(Character):
    colour = glove = shoe = "#f4f1ff"

    def _ear(self, pose: Pose, side: int) -> str:
        lining = "" if pose.back or (pose.side and side == 1) else flat(oval(0, -24, 5, 16), PINK)
        path = "M-7,6 C-17,-22 -12,-47 0,-47 C12,-47 17,-22 7,6Z"
        ear = solid(path, self.colour, lining, depth=4)
        if pose.side:
            turn = -20 + side * 13 - 7 * pose.sway
            return place(ear, x=side * 10 - 2, y=-23, turn=turn)
        turn = side * (13 + 27 * pose.droop) + 5 * pose.sway * (1 - pose.droop)
        return place(ear, x=side * 16, y=-23 + 2 * pose.droop, turn=turn)

    def head(self, pose: Pose) -> str:
        ears = self._ear(pose, 1) + self._ear(pose, -1)
        if pose.side:
            skull = "M0,-32 C22,-32 35,-20 38,-2 C56,8 48,34 4,34 C-52,34 -48,-32 0,-32Z"
        else:
            skull = (
                "M0,-32 C24,-32 37,-18 39,-2 C57,18 38,34 0,34 "
                "C-38,34 -57,18 -39,-2 C-37,-18 -24,-32 0,-32Z"
            )
        shape = ears + solid(skull, self.colour, gleam("M-29,-10 Q-26,-21 -15,-24", WHITE))
        if pose.back:
            return shape
        teeth = inked("M-4,2 L-4,9 L4,9 L4,2 L0,0Z", WHITE, 2.4)
        smile = teeth + line("M-9,0 Q-4,5 0,-1 Q4,5 9,0", 3)
        if pose.side:
            smile = place(teeth, x=2, y=1) + line("M-11,-1 Q-2,7 9,-1", 3)
        nose = inked("M-4,0 Q0,-2 4,0 L0,4Z", "#ff6f9c", 2.4)
        return (
            shape
            + cheeks(pose, 14, 30)
            + eyes(pose, SCARF, -1)
            + mouth(pose, 26 if pose.side else 0, 18, smile)
            + place(nose, x=36 if pose.side else 0, y=10)
        )

    def _scarf_end(self, x: float, y: float, turn: float) -> str:
        stripe = line("M-12,19 L12,19", 4, "#bfe3ff")
        end = solid("M-5,0 L5,0 L9,27 L-9,27Z", SCARF, stripe, depth=3)
        return place(end, x=x, y=y, turn=turn)

    def torso(self, pose: Pose) -> str:
        wrap = "M-27,-60 L27,-60 C33,-46 18,-40 0,-40 C-18,-40 -33,-46 -27,-60Z"
        end = self._scarf_end(11, -47, -12 + 10 * pose.sway) if pose.front else ""
        return self.trunk(pose, self.colour) + end + solid(wrap, SCARF, depth=3)

    def tail(self, pose: Pose) -> str:
        if pose.side:
            end = self._scarf_end(-22, -50, 78 + 14 * pose.sway)
            return solid(fluff(-29, -25, 11, 7), WHITE, depth=3) + end
        if pose.back:
            end = self._scarf_end(-14, -48, 38 + 14 * pose.sway)
            return end + solid(fluff(4 * pose.sway, -24, 11, 7), WHITE, depth=3)
        return ""


class Ember(Character):
    colour = "#ff5a47"
    glove = CREAM
    shoe = SOCKS

    def _ear(self, pose: Pose, side: int) -> str:
        hidden = pose.back or (pose.side and side == 1)
        lining = "" if hidden else flat("M-8,2 Q-7,-12 0,-22 Q7,-12 8,2Z", CREAM)
        path = "M-17,8 Q-16,-22 0,-40 Q16,-22 17,8Z"
        ear = solid(path, self.colour, flat(oval(0, -40, 20, 15), SOCKS), lining, depth=4)
        if pose.side:
            return place(ear, x=side * 14 - 3, y=-25, turn=side * 12 - 8 - 4 * pose.sway)
        turn = side * (17 + 17 * pose.droop) + 3 * pose.sway
        return place(ear, x=side * (23 - 2 * pose.droop), y=-23 + 2 * pose.droop, turn=turn)

    def head(self, pose: Pose) -> str:
        if pose.side:
            skull = (
                "M0,-32 C22,-32 34,-20 37,-2 Q42,5 50,6 C50,24 26,34 0,34 Q-24,34 -42,22 "
                "L-36,17 L-48,7 L-38,1 C-38,-20 -22,-32 0,-32Z"
            )
            mask = flat("M-26,36 C-20,6 0,4 14,12 Q30,16 54,8 L54,40Z", CREAM)
        else:
            skull = (
                "M0,-32 C24,-32 38,-18 40,-1 L52,7 L42,14 L47,22 Q24,35 0,35 "
                "Q-24,35 -47,22 L-42,14 L-52,7 L-40,-1 C-38,-18 -24,-32 0,-32Z"
            )
            mask = flat("M-56,8 Q-22,-6 0,15 Q22,-6 56,8 L56,40 L-56,40Z", CREAM)
        shine = gleam("M-30,-12 Q-26,-22 -15,-25", self.colour)
        ears = self._ear(pose, 1) + self._ear(pose, -1)
        if pose.back:
            return ears + solid(skull, self.colour, shine)
        fang = inked("M3,4 L6,9 L9,1Z", WHITE, 2)
        smirk = line("M-11,-1 Q-4,5 8,2") if pose.side else fang + line("M-8,1 Q2,7 11,-1")
        return (
            ears
            + solid(skull, self.colour, mask, shine)
            + eyes(pose, "#ffb62e", -1, brow="M-5,-12 L8,-15")
            + mouth(pose, 28 if pose.side else 0, 19, smirk)
            + flat(oval(48, 7, 5.5, 5) if pose.side else oval(0, 13, 5.5, 4), INK)
        )

    def torso(self, pose: Pose) -> str:
        bib = flat(oval(15 if pose.side else 0, -38, 14, 19), CREAM)
        return self.trunk(pose, self.colour, "" if pose.back else bib)

    def tail(self, pose: Pose) -> str:
        path = "M0,4 C20,12 42,0 39,-24 Q38,-38 28,-48 C26,-36 8,-34 8,-16 Q7,-8 0,-6Z"
        tip = "M4,-28 L18,-22 L22,-29 L30,-20 L34,-27 L44,-20 L44,-54 L4,-54Z"
        side = -1 if pose.side else 1
        brush = solid(moved(path, sx=side), self.colour, flat(moved(tip, sx=side), CREAM), depth=4)
        if pose.side:
            return place(brush, x=-14, y=-21, turn=2 * pose.sway)
        if pose.back:
            return place(brush, x=-2, y=-22, turn=-4 + 14 * pose.sway)
        return place(brush, x=15, y=-18, turn=-2 + 3 * pose.sway)
