"""The hopper: a round golden bug that bounces along on two coiled legs."""

from dataclasses import replace
from typing import NamedTuple

from art.characters.draw import CREAM, SIDES, flat, fluff, gleam, line, moved, oval, place, solid, tube
from art.characters.face import eye, mouth
from art.characters.pose import Pose as Expression

from .parts import cheek, eyes, saddle_back, saddle_front, saddle_side
from .pose import Pose

_FUR = "#ffbe2e"
_STRIPE = "#f07f22"
_PINK = "#ff5c9e"
_COIL = "#ffb3d4"
_CLOTH = "#1fb5a8"
_IRIS = "#14a89a"


class _Bounce(NamedTuple):
    """How far each part is below its place at rest."""

    body: int
    feet: int
    feelers: int


_WALK = (_Bounce(0, 0, 0), _Bounce(8, 0, 4), _Bounce(-6, -2, 8), _Bounce(-8, -14, -4))
_JUMP = (_Bounce(-10, 0, 12), _Bounce(-6, -20, -6))


def _leg(x: int, bounce: _Bounce, toe: int) -> str:
    # The coil keeps its pitch, and the body hides the turns that a short leg has no room for.
    coil = tube("M0,-10 L9,-17 L-9,-24 L9,-31 L-9,-38 L0,-45", 3.5, _COIL)
    foot = solid(moved("M-15,-1 C-19,-17 19,-17 15,-1Z", toe), _PINK, depth=3)
    return place(coil, foot, x=x, y=bounce.feet)


def _feeler(x: int, y: int, side: int) -> str:
    stalk = moved(f"M{x},{y} Q{x + 12},{y - 26} {x + 32},{y - 22}", sx=side)
    return tube(stalk, 3, _STRIPE) + solid(oval((x + 34) * side, y - 22, 8, 8), _PINK, depth=3)


def _skull(droop: int) -> str:
    feelers = "".join(_feeler(27, droop - 8, side) for side in SIDES)
    return feelers + solid(oval(0, 0, 44, 27), _FUR, gleam("M-26,-13 Q-20,-20 -10,-21", _FUR, 3), depth=5)


def head(pose: Pose, droop: int = 0) -> str:
    cheeks = "".join(cheek(29 * side, 10, "#ff8a70") for side in SIDES)
    return _skull(droop) + cheeks + eyes(pose, 17, -3, _IRIS) + mouth(Expression(mood=pose.mood), 0, 10)


def _front(pose: Pose, bounce: _Bounce) -> str:
    return saddle_front(_CLOTH, -88) + place(head(pose, bounce.feelers), y=-57)


def _back(bounce: _Bounce) -> str:
    stripes = line("M-44,-56 Q0,-16 44,-56", 7, _STRIPE)
    body = solid(oval(0, -55, 44, 29), _FUR, stripes)
    tail = solid(fluff(0, -32, 11), CREAM, depth=3)
    return place(_skull(bounce.feelers), y=-78) + body + saddle_back(_CLOTH, -66) + tail


def _side(pose: Pose, bounce: _Bounce) -> str:
    stripes = line("M-38,-80 Q-50,-54 -36,-28 M-16,-60 Q-22,-44 -14,-26 M8,-60 Q2,-44 8,-26", 8, _STRIPE)
    body = solid(fluff(-57, -62, 13), CREAM, depth=3) + solid(oval(-8, -54, 48, 26), _FUR, stripes)
    face = (
        solid(oval(0, 0, 28, 26), _FUR, gleam("M-17,-12 Q-13,-18 -6,-20", _FUR, 3), depth=5)
        + cheek(-8, 11, "#ff8a70")
        + place(eye(pose.mood, 1, _IRIS), x=7, y=-5)
        + (flat(oval(15, 14, 4, 5), "#7a1c45") if pose.scared else line("M9,12 Q17,18 24,11"))
    )
    feelers = _feeler(-3, bounce.feelers // 2 - 14, 1)
    return body + saddle_side(_CLOTH, -79) + place(feelers, face, x=46, y=-62)


def figure(pose: Pose) -> str:
    bounce = (_JUMP if pose.trick else _WALK)[pose.step]
    if pose.trick:
        pose = replace(pose, mood="cheer" if pose.step else "grin")
    if pose.facing == "right":
        return _leg(12, bounce, 6) + _leg(-24, bounce, 6) + place(_side(pose, bounce), y=bounce.body)
    legs = "".join(_leg(19 * side, bounce, 3 * side) for side in SIDES)
    return legs + place(_front(pose, bounce) if pose.facing == "down" else _back(bounce), y=bounce.body)
