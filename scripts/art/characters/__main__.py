"""Writes assets/sprites/characters.png: a character a row, a pose a column."""

from art.characters.bolt import Bolt
from art.characters.frame import HEIGHT, WIDTH, frame
from art.characters.hatted import Hex, Truffle
from art.characters.pond import Moss, Sunny
from art.characters.pose import POSES
from art.characters.tusk import Tusk
from art.characters.woodland import Ember, Pip
from art.svg import render_sheet

# The game indexes rows in this order.
CAST = (Pip(), Ember(), Bolt(), Sunny(), Moss(), Hex(), Truffle(), Tusk())

if __name__ == "__main__":
    rows = [[frame(character, pose) for pose in POSES] for character in CAST]
    render_sheet("characters", WIDTH, HEIGHT, rows)
