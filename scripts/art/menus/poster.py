"""Two groups that burst towards the title menu from either side."""

from dataclasses import replace

from art.sheet import Sprites
from art.world.pen import move, place

from .cast import (
    BOLT,
    EMBER,
    HEX,
    HURL,
    JUMP,
    MOSS,
    PIP,
    RUN,
    SUNNY,
    TRUFFLE,
    TUSK,
    armed,
    beaming,
    figure,
    mirrored,
)
from .props import BOMB, HOT_BOMB, burst, keylined, stars

SIZE = (420, 420)

_DASH = replace(RUN, mood="cheer")


def _left() -> str:
    balancing = replace(JUMP, hands=((-58, -50), (58, -50)))
    group = keylined(
        burst(212, 210, 200, 5),
        move(136, 222, armed(beaming(TUSK, HURL)), scale=1.12, turn=8),
        place(340, 210, BOMB, scale=0.88, turn=30),
        move(306, 180, beaming(SUNNY, balancing), scale=1.02, turn=8),
        move(80, 380, figure(BOLT, _DASH), scale=1.12, turn=4),
        move(232, 400, beaming(PIP, replace(JUMP, sway=-1)), scale=1.4, turn=9),
    )
    return group + stars((384, 362, 16), (172, 26, 11), (394, 76, 10))


def _right() -> str:
    group = keylined(
        burst(208, 210, 200, 12),
        move(282, 218, mirrored(armed(beaming(HEX, HURL))), scale=1.12, turn=-8),
        move(142, 200, figure(MOSS, replace(JUMP, mood="startled")), scale=1.1, turn=-22),
        place(196, 48, HOT_BOMB, scale=0.5, turn=10),
        move(348, 378, mirrored(figure(TRUFFLE, _DASH)), scale=1.1, turn=-4),
        move(196, 399, armed(beaming(EMBER, HURL, wink=True)), scale=1.4, turn=-6),
    )
    return group + stars((56, 366, 17), (22, 168, 11), (394, 190, 10))


def sprites() -> Sprites:
    return {"left": _left(), "right": _right()}
