"""The 24 poses, in sheet order. The origin is between the feet and y grows downwards."""

from dataclasses import dataclass, replace
from typing import Literal

View = Literal["down", "up", "right"]
Mood = Literal["calm", "blink", "startled", "out", "worried", "wince", "grin", "cheer"]
Effect = Literal["none", "shock", "soot", "heap", "sweat", "sparkle"]
Point = tuple[float, float]
Foot = tuple[float, float, float]  # x, y, degrees clockwise


@dataclass(frozen=True)
class Pose:
    """Limbs are listed left then right on screen, or far then near in the side view."""

    view: View = "down"
    mood: Mood = "calm"
    effect: Effect = "none"
    hands: tuple[Point, Point] = ((-35, -31), (35, -31))
    feet: tuple[Foot, Foot] = ((-15, -8, 0), (15, -8, 0))
    bob: float = 0  # moves all but the feet
    nod: float = 0  # moves the head alone
    tilt: float = 0
    lean: float = 0
    sway: float = 0  # -1 to 1: how far ears, tails and hat tips trail
    droop: float = 0  # 0 to 1: folds tall headgear, which also makes room to jump
    squash: float = 1

    @property
    def front(self) -> bool:
        return self.view == "down"

    @property
    def back(self) -> bool:
        return self.view == "up"

    @property
    def side(self) -> bool:
        return self.view == "right"


def _walk(view: View) -> list[Pose]:
    """Stride, pass, and the same on the other foot."""
    poses = []
    for s in (1, -1):
        stride = Pose(
            view,
            hands=((-35 - 2 * s, -34 - 7 * s), (35 - 2 * s, -34 + 7 * s)),
            feet=((-15 + 2 * s, -7 + 4 * s, 10 - 10 * s), (15 + 2 * s, -7 - 4 * s, -10 - 10 * s)),
            bob=1,
            tilt=-3 * s,
            sway=s,
            droop=0.12,
        )
        passing = Pose(
            view,
            hands=((-34, -32 + 2 * s), (34, -32 - 2 * s)),
            feet=((-14, -9 + 2 * s, 0), (14, -9 - 2 * s, 0)),
            bob=-3,
            sway=-0.3 * s,
        )
        poses += [stride, passing]
    return poses


def _walk_right() -> list[Pose]:
    ahead, behind = (21, -10, -22), (-21, -11, 32)
    planted, lifted = (3, -8, 0), (-13, -15, 30)
    stride = Pose("right", bob=1, lean=3, sway=1, droop=0.12)
    passing = Pose("right", bob=-3, lean=2, sway=-0.6)
    return [
        replace(stride, feet=(behind, ahead), hands=((29, -39), (-25, -35))),
        replace(passing, feet=(lifted, planted), hands=((6, -30), (-6, -28))),
        replace(stride, feet=(ahead, behind), hands=((-28, -37), (22, -36)), sway=0.6),
        replace(passing, feet=(planted, lifted), hands=((-6, -30), (5, -28)), sway=-1),
    ]


_IDLE = [
    Pose(),
    Pose(mood="blink", bob=1, nod=1.5, droop=0.1, hands=((-36, -31), (36, -31))),
    Pose("up"),
    Pose("right", hands=((4, -30), (-3, -29)), feet=((11, -10, 0), (-7, -8, 0))),
]
_DEATH = [
    Pose(
        mood="startled",
        effect="shock",
        hands=((-46, -56), (46, -56)),
        feet=((-22, -13, 25), (22, -13, -25)),
        bob=-4,
    ),
    Pose(mood="out", effect="soot", hands=((-42, -40), (42, -44)), tilt=-4, droop=0.45),
    Pose(
        mood="out",
        effect="soot",
        hands=((-42, -24), (42, -24)),
        feet=((-25, -11, 50), (25, -11, -50)),
        bob=12,
        nod=8,
        tilt=7,
        droop=0.9,
        squash=0.86,
    ),
    Pose(mood="out", effect="heap", droop=1),
]
_TRAPPED = [
    Pose(
        mood="worried",
        effect="sweat",
        hands=((-46, -68), (43, -38)),
        feet=((-15, -9, -15), (25, -20, -45)),
        tilt=4,
        sway=-1,
        droop=0.7,
    ),
    Pose(
        mood="wince",
        effect="sweat",
        hands=((-43, -38), (46, -68)),
        feet=((-25, -20, 45), (15, -9, 15)),
        tilt=-4,
        sway=1,
        droop=0.7,
    ),
]
_VICTORY = [
    Pose(
        mood="grin",
        hands=((-33, -38), (33, -38)),
        feet=((-21, -8, 0), (21, -8, 0)),
        bob=7,
        nod=3,
        droop=0.2,
        squash=0.94,
    ),
    Pose(
        mood="cheer",
        effect="sparkle",
        hands=((-47, -80), (47, -80)),
        feet=((-24, -24, 28), (24, -24, -28)),
        bob=-17,
        nod=2,
        droop=0.85,
    ),
]

POSES = {
    "walk_down": _walk("down"),
    "walk_up": _walk("up"),
    "walk_right": _walk_right(),
    "idle_down": _IDLE[:2],
    "idle_up": _IDLE[2:3],
    "idle_right": _IDLE[3:],
    "dying": _DEATH,
    "trapped": _TRAPPED,
    "cheering": _VICTORY,
}
