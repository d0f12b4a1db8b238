"""Writes assets/sprites/characters: a sheet a character, a pose a column."""

from art.characters.bolt import Bolt
from art.characters.frame import HEIGHT, WIDTH, frame
from art.characters.hatted import Hex, Truffle
from art.characters.pond import Moss, Sunny
from art.characters.pose import POSES
from art.characters.tusk import Tusk
from art.characters.woodland import Ember, Pip
from art.sheet import render_rows

CAST = (Pip(), Ember(), Bolt(), Sunny(), Moss(), Hex(), Truffle(), Tusk())

if __name__ == "__main__":
    rows = {
        type(character).__name__.lower(): {
            name: [frame(character, pose) for pose in poses] for name, poses in POSES.items()
        }
        for character in CAST
    }
    render_rows("characters", (WIDTH, HEIGHT), rows)
