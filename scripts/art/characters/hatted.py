"""Hex the wizard and Truffle the mushroom: small faces under big brims."""

from art.characters.draw import (
    CREAM,
    GOLD,
    flat,
    gleam,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
    star,
)
from art.characters.face import cheeks, eyes, mouth
from art.characters.pose import Pose
from art.characters.rig import CHIN_SHADOW, Character

SKIN = "#ffd2a8"
BEARD = "#f4f1ff"
VIOLET = "#7a45db"
CAP = "#ff8ac6"


class Hex(Character):
    colour = "#a970ff"
    glove = SKIN
    shoe = "#c9772e"

    def _hat(self, pose: Pose) -> str:
        flip = 1 if pose.front else -1
        top = -69 + 11 * pose.droop
        tip_x, tip_y = 41 + 3 * pose.sway, top + 20 + 3 * pose.sway
        cone = (
            f"M-30,-18 C-22,-36 -18,{top + 6:.2f} 2,{top:.2f} Q24,{top - 4:.2f} {tip_x:.2f},"
            f"{tip_y:.2f} Q28,{top + 15:.2f} 19,{top + 19:.2f} Q22,-36 30,-18 Q0,-6 -30,-18Z"
        )
        band = inked("M-40,-32 Q0,-16 40,-32 L40,0 L-40,0Z", GOLD)
        shine = gleam(f"M-17,-38 Q-15,-46 -11,{top + 20:.2f}", self.colour, 4)
        badge = "" if pose.back else flat(star(2, -40 + 3 * pose.droop, 9.5), GOLD)
        return (
            solid(oval(0, -16, 52, 14), VIOLET, gleam("M-45,-18 L-37,-21", VIOLET, 3), depth=3)
            + solid(moved(cone, sx=flip), self.colour, band, shine, badge)
            + solid(oval(flip * tip_x, tip_y + 2, 5.5, 5.5), GOLD, depth=2)
        )

    def head(self, pose: Pose) -> str:
        hat = place(self._hat(pose), turn=-5 if pose.side else 0)
        if pose.back:
            hair = (
                "M-34,-10 Q-42,14 -36,28 L-25,25 L-17,35 L-8,29 "
                "L0,37 L8,29 L17,35 L25,25 L36,28 Q42,14 34,-10Z"
            )
            return solid(hair, BEARD, flat(oval(0, -6, 50, 12), VIOLET, 0.3)) + hat
        shadow = flat(oval(0, -10, 50, 12), "#c8401e", 0.3)
        if pose.side:
            hair = solid("M-30,-12 Q-42,10 -37,28 L-26,24 L-18,33 L4,20 L0,-12Z", BEARD, depth=4)
            face = solid(oval(12, 8, 27, 27), SKIN, shadow, depth=2)
            beard = "M-14,12 Q4,28 37,20 Q44,40 33,54 Q26,46 20,49 Q-12,42 -14,12Z"
            nose, mouth_x = oval(39, 19, 7.5, 6.5), 26
        else:
            hair = ""
            face = solid(oval(0, 8, 36, 27), SKIN, shadow, depth=2)
            beard = (
                "M-36,2 Q-32,24 -14,24 Q0,19 14,24 Q32,24 36,2 Q45,22 31,36 L25,35 "
                "Q18,50 0,58 Q-18,50 -25,35 L-31,36 Q-45,22 -36,2Z"
            )
            nose, mouth_x = oval(0, 20, 7, 6), 0
        return (
            hair
            + face
            + solid(beard, BEARD, depth=4)
            + hat
            + place(eyes(pose, "#a970ff", gap=18), y=10, size=0.88)
            + mouth(pose, mouth_x, 32)
            + inked(nose, "#ff9f8a")
        )

    def torso(self, pose: Pose) -> str:
        robe = "M-17,-60 Q-24,-36 -32,-17 Q0,-7 32,-17 Q24,-36 17,-60Z"
        hem = inked("M-40,-27 Q0,-13 40,-27 L40,0 L-40,0Z", GOLD, 2.4)
        badge = flat(star(0, -35, 8), GOLD) if pose.back else ""
        return solid(moved(robe, sx=0.9 if pose.side else 1), self.colour, hem, badge, CHIN_SHADOW)


class Truffle(Character):
    colour = glove = CREAM
    shoe = "#d1408f"

    def _cap(self, pose: Pose) -> str:
        if pose.back:
            dome = "M-53,-6 C-50,-36 -28,-57 0,-57 C28,-57 50,-36 53,-6 C52,22 -52,22 -53,-6Z"
            layout = ((-28, -14, 12), (10, -37, 11), (40, -12, 9), (7, -1, 8), (-22, -45, 6))
        else:
            dome = (
                "M-53,-11 C-50,-36 -28,-58 0,-58 C28,-58 50,-36 53,-11 "
                "C50,-2 30,-15 0,-15 C-30,-15 -50,-2 -53,-11Z"
            )
            layout = ((-31, -25, 9), (0, -39, 11), (34, -29, 10), (21, -54, 6), (-10, -21, 3))
        spots = (flat(oval(x, y, r, r * 0.82), "#fff6fb") for x, y, r in layout)
        return solid(dome, CAP, *spots, gleam("M-32,-40 Q-26,-48 -17,-51", CAP), depth=6)

    def head(self, pose: Pose) -> str:
        def worn(part: str) -> str:
            # The cap tips back when seen from the side, which opens up the face.
            turn = (-13 if pose.side else 0) + 2 * pose.sway
            return place(part, y=4 * pose.droop, turn=turn)

        x = 6 if pose.side else 0
        stalk = "M-27,-22 L27,-22 C40,6 40,35 0,35 C-40,35 -40,6 -27,-22Z"
        shadow = worn(flat(oval(0, -17, 50, 9), "#d1408f", 0.3))
        face = solid(moved(stalk, x), CREAM, shadow, depth=4)
        if pose.back:
            return face + worn(self._cap(pose))
        ribs = line("M-48,-3 L-20,-14 M-37,5 L-14,-12 M48,-3 L20,-14 M37,5 L14,-12", 2.4, "#8f2668")
        gills = solid(oval(0, -10, 52, 18), "#d1559c", ribs, depth=0)
        return (
            worn(gills)
            + face
            + worn(self._cap(pose))
            + cheeks(pose, 19, 23)
            + eyes(pose, "#ff5fae", 6, 15, brow="M5,-5 L10,-8")
            + mouth(pose, 21 if pose.side else 0, 20, wide=0.85)
        )

    def torso(self, pose: Pose) -> str:
        skirt = (
            "M-16,-58 Q-26,-40 -31,-22 Q-27,-12 -17,-17 Q-9,-9 0,-15 "
            "Q9,-9 17,-17 Q27,-12 31,-22 Q26,-40 16,-58Z"
        )
        dots = (flat(oval(x, y, 3.6, 3.2), "#fff6fb") for x, y in ((-16, -27), (0, -24), (16, -27)))
        leaves = (
            "M-22,-56 L-22,-40 Q-14,-40 -9,-46 Q-6,-38 0,-36 Q6,-38 9,-46 Q14,-40 22,-40 L22,-56Z"
        )
        return solid(skirt, CAP, *dots, depth=5) + inked(leaves, "#6fdc7a")
