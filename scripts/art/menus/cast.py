"""The characters, with poses and faces that are bolder than play needs."""

from art.characters.bolt import Bolt
from art.characters.draw import contoured
from art.characters.frame import GROUND, WIDTH, frame
from art.characters.hatted import Hex, Truffle
from art.characters.pond import Moss, Sunny
from art.characters.pose import Pose
from art.characters.rig import Character
from art.characters.tusk import Tusk
from art.characters.woodland import Ember, Pip
from art.svg import INK, tag
from art.world.pen import box, fill, move, oval, place

from .props import BOMB, patch

PIP, EMBER, BOLT, SUNNY = Pip(), Ember(), Bolt(), Sunny()
MOSS, HEX, TRUFFLE, TUSK = Moss(), Hex(), Truffle(), Tusk()

RUN = Pose("right", hands=((40, -50), (-33, -42)), feet=((-31, -20, 62), (31, -15, -38)), lean=7, sway=1)
JUMP = Pose(mood="cheer", hands=((-55, -74), (55, -74)), feet=((-25, -10, 32), (27, -16, -42)), droop=0.3)
HURL = Pose(mood="cheer", hands=((-62, -72), (52, -46)), feet=((-27, -12, 48), (27, -19, -52)), sway=-1)

# How far down each face the eyes end and the mouth has not begun.
_CHEEK_LINE = {PIP: 11, EMBER: 11, BOLT: 12, SUNNY: 9, MOSS: -10, HEX: 21, TRUFFLE: 17, TUSK: 13}


def figure(character: Character, pose: Pose) -> str:
    """With the feet at the origin, like the others here."""
    return move(-WIDTH / 2, -GROUND, frame(character, pose))


def beaming(character: Character, pose: Pose, wink: bool = False) -> str:
    """A cheering `pose` with open eyes, which no one mood has."""
    cheering = character.head(pose)
    calm = character.head(Pose(pose.view, sway=pose.sway, droop=pose.droop))
    eyes = box(-50, -52, 50 if wink else 100, 52 + _CHEEK_LINE[character])
    return contoured(character.figure(pose).replace(cheering, cheering + patch(eyes, calm)))


def armed(body: str) -> str:
    """Puts a lit bomb in the raised hand of a `body` that is in the hurling pose."""
    return move(-78, -100, mirrored(place(0, 0, BOMB, scale=0.62, turn=10))) + body


def mirrored(*body: str) -> str:
    return tag("g", *body, transform="scale(-1 1)")


def grounded(*body: str) -> str:
    return fill(oval(0, 0, 44, 11), INK, 0.28) + "".join(body)
