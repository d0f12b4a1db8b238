"""The roster: each character's head and shoulders on a card of their own."""

from dataclasses import replace

from art.characters.pose import Pose
from art.characters.rig import HEAD_Y
from art.sheet import Sprites
from art.world.pen import fill, line, move, oval, polygon, star

from .cast import BOLT, EMBER, HEX, MOSS, PIP, SUNNY, TRUFFLE, TUSK, beaming
from .props import card, glints, rays, wash

SIZE = (160, 160)

_HAPPY = Pose(mood="cheer")
_WAVE = replace(_HAPPY, hands=((-35, -31), (48, -64)))


def _clouds() -> str:
    puffs = ((10, 128, 24), (34, 150, 26), (150, 122, 24), (126, 150, 26), (14, 46, 11), (29, 50, 8))
    clouds = "".join(oval(*puff) for puff in puffs) + oval(148, 34, 12) + oval(134, 39, 7)
    return wash("#8fb4f2") + fill(oval(80, 84, 64), "#b1cdfa") + fill(clouds, "#e2eaff")


def _flames() -> str:
    tongues = "M0 160V60Q14 52 12 24Q34 40 34 64Q58 50 72 6Q104 30 122 66Q138 50 136 22Q156 40 160 70V160z"
    return wash("#a3123c") + fill(tongues, "#e8442e") + move(0, 52, fill(tongues, "#ffa53a"))


def _circuit() -> str:
    traces = "M0 50H16L30 36V24M0 122H14L26 134M52 0V14L58 20M160 52H146L134 40V26M160 130H142M106 0V18"
    pads = "".join(
        oval(x, y, 5) for x, y in ((30, 22), (27, 135), (58, 21), (134, 24), (140, 130), (106, 20))
    )
    return (
        wash("#1c4fbd")
        + fill(oval(80, 86, 62), "#2a72e0")
        + line(traces, "#6fd8ff", 3)
        + fill(pads, "#8dfcff")
    )


def _sunshine() -> str:
    return wash("#f7b21c") + rays(80, 88, "#ffdf5e", 14) + fill(oval(80, 88, 60), "#fff6c0")


def _leaves() -> str:
    leaf = fill("M0 0Q-20 -24 0 -52Q20 -24 0 0z", "#8fe868") + line(
        "M0 0V-38M0 -14l7 -8M0 -22l-6 -7", "#1f9152", 2
    )
    stems = ((4, 160, 14), (-6, 132, 38), (156, 162, -12), (168, 130, -36), (-4, -4, 130), (166, -4, -132))
    ripples = line(oval(80, 84, 52) + oval(80, 84, 72), "#1f9152", 10)
    return wash("#14713f") + ripples + "".join(move(x, y, leaf, turn=turn) for x, y, turn in stems)


def _night() -> str:
    moon = fill("M34 17A15 15 0 1 0 45 40A13 13 0 0 1 34 17z", "#ffe98a")
    sky = star(136, 120, 9, 4.5, 5) + star(22, 122, 7, 3.5, 5) + star(138, 24, 6, 3, 5)
    rings = fill(oval(80, 90, 74), "#5a30b8") + fill(oval(80, 90, 54), "#7a4de0")
    return (
        wash("#40208f")
        + rings
        + moon
        + fill(sky, "#ffe98a")
        + glints((17, 98, 6), (144, 96, 6), (32, 142, 5))
    )


def _dots() -> str:
    dots = "".join(oval(x * 28 + y % 2 * 14 - 4, y * 22 + 2, 6) for x in range(7) for y in range(8))
    return wash("#d93d92") + fill(dots, "#f777b9")


def _zigzags() -> str:
    def band(top: int) -> str:
        edge = [(x * 20, top + x % 2 * 14) for x in range(9)]
        return polygon([*edge, *((x, y + 16) for x, y in edge[::-1])])

    return wash("#c4500f") + fill("".join(band(top) for top in range(-8, 160, 32)), "#e87a1c")


def _portrait(colour: str, backdrop: str, body: str, y: float, turn: float, scale: float = 1.16) -> str:
    """`y` is where the middle of the head goes."""
    return card(SIZE, colour, backdrop, move(80, y, move(0, -HEAD_Y, body), scale=scale, turn=turn))


def sprites() -> Sprites:
    """In the order of `Character`, and rimmed in the colours that src/ui/cast.rs gives them."""
    hooray = replace(_HAPPY, hands=((-54, -60), (54, -60)))
    flapping = replace(_HAPPY, hands=((-52, -50), (52, -50)))
    return {
        "portrait": [
            _portrait("#f4f1ff", _clouds(), beaming(PIP, replace(_WAVE, droop=0.25)), 91, -6),
            _portrait("#ff5a47", _flames(), beaming(EMBER, _HAPPY, wink=True), 88, 7),
            _portrait("#3fa2ff", _circuit(), beaming(BOLT, replace(_HAPPY, droop=0.6)), 85, -5),
            _portrait("#ffd23c", _sunshine(), beaming(SUNNY, flapping), 87, 6),
            _portrait("#4fd36b", _leaves(), beaming(MOSS, _HAPPY), 80, -6),
            _portrait("#a970ff", _night(), beaming(HEX, replace(_HAPPY, droop=0.7)), 84, 5),
            _portrait("#ff8ac6", _dots(), beaming(TRUFFLE, _WAVE, wink=True), 83, -7),
            _portrait("#ff9a2e", _zigzags(), beaming(TUSK, hooray), 88, 4, 1.1),
        ]
    }
