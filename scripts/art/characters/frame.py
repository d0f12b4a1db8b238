"""One finished cell: the posed figure with its soot, sweat or sparkles."""

import re

from art.characters.draw import (
    GOLD,
    SIDES,
    WHITE,
    contoured,
    flat,
    gleam,
    inked,
    moved,
    oval,
    place,
    solid,
    star,
)
from art.characters.pose import Pose
from art.characters.rig import Character
from art.svg import INK, mix

WIDTH, HEIGHT = 128, 192
GROUND = 176
SOOT = "#524a63"
ASH = "#7d7590"
SMOKE = "#dcd8e8"


def _charred(figure: str) -> str:
    """Keeps a trace of colour, so players can still tell who was hit."""

    def char(colour: re.Match[str]) -> str:
        return colour[0] if colour[0] in (INK, WHITE) else mix(colour[0], SOOT, 0.66)

    return re.sub(r"#[0-9a-f]{6}\b", char, figure)


def _smoke(*puffs: tuple[float, float, float]) -> str:
    """Clouds, each given as x, y and half its width."""
    cloud = "M-6,5 C-13,4 -11,-4 -6,-3 C-7,-11 4,-11 4,-5 C12,-7 13,4 6,4 C4,9 -4,9 -6,5Z"
    return "".join(
        solid(moved(cloud, x, y, r / 10, r / 10), SMOKE, depth=r / 4) for x, y, r in puffs
    )


def _heap(character: Character, pose: Pose) -> str:
    head = place(_charred(character.head(pose)), y=-36, turn=-8, size=0.66)
    mound = solid(
        "M-42,-2 C-48,-12 -36,-18 -30,-15 C-28,-26 -14,-25 -10,-19 C-4,-24 8,-24 12,-18 "
        "C20,-26 32,-22 32,-14 C44,-17 48,-6 42,-2 Q0,7 -42,-2Z",
        ASH,
        gleam("M-26,-14 Q-23,-20 -17,-18", ASH, 3),
        *(flat(oval(x, y, 2.6, 2), "#ff9a2e") for x, y in ((-22, -6), (2, -11), (23, -9))),
        depth=4,
    )
    return contoured(head + mound) + _smoke((-38, -84, 14), (30, -108, 21), (-14, -138, 11))


def _scene(character: Character, pose: Pose) -> str:
    if pose.effect == "heap":
        return _heap(character, pose)
    figure = contoured(character.figure(pose))
    match pose.effect:
        case "shock":
            ray = "M45,-143 L50,-164 L57,-158Z"
            return figure + "".join(inked(moved(ray, sx=side), GOLD) for side in SIDES)
        case "soot" if pose.squash < 1:
            return _charred(figure) + _smoke((-36, -136, 17), (36, -150, 13))
        case "soot":
            return _charred(figure) + _smoke((-46, -16, 10), (46, -14, 11))
        case "sweat":
            drop = inked("M0,-10 C11,3 6,8 0,8 C-6,8 -11,3 0,-10Z", "#9fe8ff")
            return figure + place(drop, x=-44 * pose.sway, y=-110, turn=20 * pose.sway)
        case "sparkle":
            stars = (star(-47, -6, 10, 4), star(48, -2, 8, 4))
            return figure + "".join(inked(path, GOLD) for path in stars)
    return figure


def frame(character: Character, pose: Pose) -> str:
    return place(_scene(character, pose), x=WIDTH / 2, y=GROUND)
