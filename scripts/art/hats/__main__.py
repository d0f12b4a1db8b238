"""Writes assets/sprites/hats.png, and heads.json, which says where a hat goes in every pose."""

from art.characters.draw import contoured, place
from art.characters.pose import View
from art.hats.everyday import bobble, explorer, hard, straw, top
from art.hats.festive import laurel, party, pirate, propeller, tiara
from art.hats.heads import heads_json
from art.sheet import render_sheet
from art.svg import SPRITES

CELL = (128, 128)
# Each hat is drawn round the point that rests on the head.
REST_X, REST_Y = 64, 100
HATS = (straw, bobble, explorer, hard, pirate, tiara, party, propeller, top, laurel)
VIEWS: tuple[View, ...] = ("down", "up", "right")

if __name__ == "__main__":
    sprites = {
        hat.__name__: [place(contoured(hat(view)), x=REST_X, y=REST_Y) for view in VIEWS] for hat in HATS
    }
    render_sheet("hats", CELL, 6, sprites)
    (SPRITES / "heads.json").write_text(heads_json())
