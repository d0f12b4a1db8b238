"""The blob: a one-eyed slime. Its curl and acid colour set it apart from the jelly bomb."""

from art.characters.draw import WHITE, clipped, contoured, flat, gleam, inked, line, moved, oval, place, solid
from art.svg import INK

from .frame import Pose
from .parts import AMBER, MAW, RAGE, crossed, faded, scatter, shadow, squashed, teeth

DROP = "M0,10 C-3,2 -7,0 -7,-4 C-7,-13 7,-13 7,-4 C7,0 3,2 0,10Z"
PUDDLE = (
    "M-38,-11 C-56,-12 -58,4 -42,5 C-42,14 -24,14 -16,10 C-6,18 14,16 20,9 C34,14 46,10 43,3 "
    "C58,0 54,-13 36,-12 C24,-22 -24,-22 -38,-11Z"
)

_SLIME = "#c6f72c"
_DEEP = "#6cc22a"
_BODY = (
    "M-41,2 C-55,2 -54,-13 -44,-18 C-47,-50 -30,-66 -13,-72 C-4,-76 -5,-85 -13,-90 C6,-97 20,-84 22,-69 "
    "C38,-61 47,-44 44,-18 C54,-13 55,2 41,2 C37,10 26,10 20,5 C12,14 -8,14 -14,5 C-22,11 -37,10 -41,2Z"
)


def _face(alert: bool, dead: bool, look: float = 0) -> str:
    mouth = f"M-21,-20 Q0,-26 21,-20 Q20,{2 if alert or dead else -5} 0,-5 Q-20,-5 -21,-20Z"
    grin = inked(mouth, MAW) + clipped(mouth, teeth(-18, 18, -23, 11, 3)) + line(mouth)
    if dead:
        return grin + crossed(0, -46, 17)
    eye = "M-18,-57 L0,-50 L18,-57 C25,-24 -25,-24 -18,-57Z"
    iris = flat(oval(look, -44, 10, 10), RAGE) + flat(oval(look, -44, 4.5, 6), INK)
    glint = flat(oval(look - 4, -46, 2.4, 2.4), WHITE)
    ball = flat(eye, AMBER if alert else WHITE) + clipped(eye, iris, glint) + line(eye)
    return grin + ball + line("M-21,-59 L0,-51 L21,-59", 5.5)


def _body(face: str) -> str:
    dregs = flat("M-60,-14 Q-40,-2 -22,-9 Q0,2 20,-8 Q40,-2 60,-16 L60,20 L-60,20Z", _DEEP, 0.7)
    spots = oval(33, -32, 4, 4) + oval(-33, -22, 3, 3)
    if not face:
        spots += oval(8, -42, 9, 9) + oval(-12, -27, 6, 6) + oval(16, -22, 4, 4)
    shine = gleam("M-35,-38 Q-33,-53 -23,-60", WHITE, 5) + gleam("M2,-85 Q7,-83 9,-79", WHITE, 3)
    return contoured(solid(_BODY, _SLIME, dregs, flat(spots, _DEEP), shine)) + face


def figure(pose: Pose) -> str:
    faces = {
        "down": _face(pose.alert, False),
        "up": "",
        "right": place(squashed(_face(pose.alert, False, 6), wide=0.8), x=19),
    }
    spring = pose.swing * (0.13 if pose.alert else 0.09)
    lean = 5 + 6 * pose.swing if pose.facing == "right" else 5 * pose.heave
    body = squashed(_body(faces[pose.facing]), wide=0.97 - spring, tall=1 + 1.5 * spring, lean=lean)
    return shadow(54) + place(body, y=-5 * max(pose.swing, 0))


def dying() -> list[str]:
    """It swells, pops, and leaves its eye in a puddle."""
    drop, body = solid(DROP, _SLIME, depth=2), _body(_face(False, True))
    eye = solid(oval(0, 0, 14, 14), WHITE, line("M-5,-5 L5,5 M5,-5 L-5,5", 4), depth=3)
    splash = (
        "M-44,2 C-46,-14 -56,-30 -50,-42 C-40,-44 -36,-24 -28,-24 C-26,-36 -30,-58 -19,-60 "
        "C-10,-58 -10,-30 0,-30 C10,-30 12,-64 22,-62 C32,-58 24,-34 29,-24 C38,-24 42,-44 51,-39 "
        "C55,-28 46,-14 44,2 C24,14 -24,14 -44,2Z"
    )
    puddle = solid(PUDDLE, _SLIME, gleam("M-34,-4 Q-26,-11 -16,-12", WHITE, 3), depth=4)
    return [
        shadow(50) + squashed(body, wide=1.06, tall=1.27),
        shadow(54) + scatter(drop, -66, 48, 7) + contoured(solid(splash, _SLIME)) + place(eye, y=-84),
        contoured(puddle + place(eye, x=4, y=-22, turn=20)) + scatter(drop, -40, 46, 4, 0.7, 45),
        faded(0.65, solid(moved(PUDDLE, sx=0.8, sy=0.7), _SLIME, depth=3), place(eye, x=8, y=-8, size=0.7)),
    ]
