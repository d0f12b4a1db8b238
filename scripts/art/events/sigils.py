"""The marks that pair a gate with what opens it. They are white, for the game to tint."""

from art.world.pen import WHITE, box, inked, oval, star

# What gates and switches leave behind a mark, so that every tint shows.
BACKING = "#2b2442"

_SHAPES = (
    oval(64, 64, 52),
    "M64 10L120 111H8z",
    "M45 9H83V45H119V83H83V119H45V83H9V45H45z",
    star(64, 69, 61, 27, 5),
    "M72 9A55.5 55.5 0 1 0 114 92A46 46 0 0 1 72 9z",
    box(17, 17, 94, 94, 2),
    "M52 7H100L78 47H110L40 121L54 75H20z",
    "M64 118C32 92 7 72 7 44C7 8 52 2 64 38C76 2 121 8 121 44C121 72 96 92 64 118z",
)


def sigils() -> list[str]:
    return [inked(shape, WHITE, 9) for shape in _SHAPES]


def keyhole() -> str:
    return inked("M48 70A33 33 0 1 1 80 70L95 119H33z", WHITE, 9)
