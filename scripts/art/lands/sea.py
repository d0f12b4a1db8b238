"""The sea, the sky and the bridges: all that touches a picture's sides, and so is the same in each."""

from art.world.pen import WHITE, box, cord, fill, line, move, oval

from .ground import blob, planks, plateau, points, post
from .road import CROSSING, HEIGHT, WIDTH

WATER = "#3fa4e0"
SHALLOWS = "#66c4ec"
FOAM = "#e4f8ff"
_HORIZON = 84


def backdrop(clouds: str) -> str:
    bands = ((0, "#9fdcf8"), (40, "#b8e8fa"), (66, "#d6f4fa"), (_HORIZON, "#7cccf0"), (_HORIZON + 8, WATER))
    cloud = box(-38, -12, 76, 16, 8) + oval(-14, -13, 13) + oval(8, -17, 17)
    return (
        "".join(fill(box(0, top, WIDTH, HEIGHT), colour) for top, colour in bands)
        + "".join(move(x, y, fill(cloud, WHITE)) for x, y in points(clouds))
        + waves(" ".join(f"{x},{y}" for x in (0, WIDTH) for y in (112, 176, 420, 520)))
    )


def waves(spots: str) -> str:
    return line("".join(f"M{x - 12} {y}q6 5 12 -1q6 6 12 1" for x, y in points(spots)), "#a4e0f8", 2)


def island(corners: str, top: str, rock: str, *cover: str, height: int = 22) -> str:
    foot = blob(corners, height)
    return line(foot, SHALLOWS, 26) + line(foot, FOAM, 11) + plateau(corners, top, rock, height, *cover)


def bridge(x: int) -> str:
    """A whole one, centred on the side at `x`, so that two pictures show a half each."""
    deck = planks([(along, 0) for along in range(-48, 49, 8)], 30)
    rail = cord("M-44 -12Q-22 -2 0 -12Q22 -2 44 -12", "#f6d8a0", 2, 1.5)
    rail += "".join(post(along, 4, 20) for along in (-44, 0, 44))
    return move(x, CROSSING, move(0, -18, rail), deck, move(0, 22, rail))


def bridges() -> str:
    return bridge(0) + bridge(WIDTH)
