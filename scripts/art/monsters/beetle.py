"""The beetle: a striped shell, six busy legs and a pair of pincers."""

from art.characters.draw import (
    CREAM,
    SIDES,
    contoured,
    flat,
    gleam,
    line,
    moved,
    oval,
    place,
    solid,
    tube,
)

from .frame import Pose
from .parts import AMBER, RAGE, crossed, eyes, faded, flash, glare, mirrored, pair, puff, shadow, squashed

_SHELL = "#ff7a1a"
_CHITIN = "#4a3878"
_LEG = "#7d68b8"
_PINCER = "M7,0 L19,-5 C32,8 24,24 6,27 C12,22 14,19 14,16 L8,14 L14,10 Q13,4 7,0Z"
_CASE = "M0,-40 C24,-42 38,-22 37,2 C36,24 20,34 0,34 C-20,34 -36,24 -37,2 C-38,-22 -24,-42 0,-40Z"
_BANDS = (
    "M0,-12 L13,-23 L22,-14 L40,-26 L40,-15 L22,-3 L13,-12 L0,-1Z"
    "M0,12 L13,1 L22,10 L40,-2 L40,9 L22,21 L13,12 L0,23Z"
)


def _stride(pose: Pose, leg: int, side: int) -> float:
    """Insects walk on alternating tripods."""
    return (pose.swing + 0.4 * pose.heave) * (-side if leg % 2 else side)


def _legs(pose: Pose) -> str:
    legs = ""
    for side in SIDES:
        for leg, y in enumerate((-58, -38, -18)):
            reach = 6 * _stride(pose, leg, side)
            knee, foot = y - 8 + 4 * leg + reach / 2, y + 2 + 7 * leg + reach
            legs += moved(f"M24,{y + 4} L46,{knee:.1f} L55,{foot:.1f}", sx=side)
    return tube(legs, 3.5, _LEG)


def _case(y: float) -> str:
    marks = flat(mirrored(_BANDS), _CHITIN) + line("M0,-42 L0,36")
    return place(solid(_CASE, _SHELL, marks, gleam("M-26,-20 Q-21,-31 -10,-33", _SHELL)), y=y)


def _pincers(pose: Pose) -> str:
    return pair(moved(_PINCER, 4 + 3 * pose.swing if pose.alert else pose.heave), CREAM, depth=2)


def _front(pose: Pose, dead: bool = False) -> str:
    head = solid(oval(0, -20, 28, 20), _LEG, depth=4) + eyes(13, -21, 10, alert=pose.alert, dead=dead)
    return _legs(pose) + _case(-53) + place(_pincers(pose), y=-10) + head


def _back(pose: Pose) -> str:
    head = place(squashed(_pincers(pose), tall=-1), y=-76) + solid(oval(0, -67, 25, 17), _LEG, depth=4)
    return _legs(pose) + head + _case(-28)


def _side(pose: Pose, dead: bool = False) -> str:
    def legs(side: int, colour: str) -> str:
        paths = ""
        for leg, x in enumerate((-32, -12, 8)):
            reach = 6 * _stride(pose, leg, side)
            knee, foot = x + 9 * (leg - 1) + reach / 2, x + 11 * (leg - 1) + reach
            paths += f"M{x},-26 L{knee + 4:.1f},-13 L{foot:.1f},{1 + 3 * side}"
        return tube(paths, 3.5, colour)

    dome = "M-54,-24 C-58,-60 -34,-78 -12,-78 C12,-78 26,-56 22,-24 Q-16,-14 -54,-24Z"
    band = "M0,-82 L-7,-62 L2,-50 L-8,-36 L0,-14 L11,-14 L3,-36 L13,-50 L4,-62 L11,-82Z"
    stripes = flat(moved(band, -36) + moved(band, -9), _CHITIN)
    shell = solid(dome, _SHELL, stripes, gleam("M-44,-48 Q-38,-65 -22,-70", _SHELL))
    gape = 12 + 12 * pose.swing if pose.alert else 4 * pose.heave
    upper = solid("M0,-6 C8,-20 26,-18 27,2 C22,-4 20,-5 17,-5 L14,0 L11,-4 Q6,-2 2,4Z", CREAM, depth=2)
    jaws = place(upper, x=31, y=-36, turn=-gape) + place(squashed(upper, tall=-1), x=31, y=-24, turn=gape)
    eye = crossed(25, -35, 10) if dead else glare(26, -35, 10, -1, RAGE if pose.alert else AMBER)
    head = solid(oval(21, -33, 20, 20), _LEG, depth=4) + eye
    return legs(-1, _CHITIN) + legs(1, _LEG) + shell + jaws + head


def figure(pose: Pose) -> str:
    if pose.facing == "right":
        return shadow(56) + place(contoured(_side(pose)), y=-2 * abs(pose.swing))
    body = _front(pose) if pose.facing == "down" else _back(pose)
    return shadow(52, 22, -7) + place(contoured(body), turn=2 * pose.swing, size=0.97)


def dying() -> list[str]:
    """It is flipped on its back, kicks, and leaves the two halves of its shell."""

    def flipped(step: int, turn: float) -> str:
        body = squashed(contoured(_side(Pose("right", step), True)), tall=-1, ground=-38)
        return shadow(44) + place(place(body, y=38), y=-32, turn=turn, size=0.92)

    half = solid("M0,-26 C28,-26 30,22 0,24Z", _SHELL, flat(moved(_BANDS, sx=0.7, sy=0.7), _CHITIN), depth=3)
    halves = contoured(place(half, x=-26, turn=-100) + place(half, x=26, y=2, turn=-70))
    return [
        shadow(44) + flash(0, -62, 60) + place(contoured(_front(Pose(step=1), True)), y=-18, size=0.92),
        flipped(1, -14),
        flipped(3, 8),
        faded(0.7, halves, puff(-14, -48, 13), puff(18, -66, 9)),
    ]
