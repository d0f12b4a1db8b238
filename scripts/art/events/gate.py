"""A portcullis between stone posts. Its brass bars set it apart from the exit's steel ones."""

from art.svg import INK
from art.world.pen import CELL, box, cel, clip, darker, fill, inked, lighter, line, move, oval, stud

from .sigils import BACKING

_STONE = "#c4bfd6"
_BRASS = "#ffc043"
_DUST = "#f1e9dc"
# Where the gate goes into the floor.
_SILL = 123


def _bars() -> str:
    bars = "".join(
        inked(f"M{x - 6} 10h12V110l-6 13l-6 -13z", _BRASS, 3)
        + line(f"M{x - 2} 12V109", lighter(_BRASS, 0.6), 3)
        for x in (31, 53, 75, 97)
    )
    rails = (cel(box(12, y, 104, 11), darker(_BRASS, 0.15), depth=2, outline=3) for y in (42, 76))
    return "".join(rails) + bars


def _post(x: float) -> str:
    joints = line("".join(f"M{x} {y}h16" for y in (50, 77)), darker(_STONE, 0.6), 3)
    foot = cel(box(x, 104, 16, 21.5, 3), darker(_STONE, 0.25), depth=3, outline=4.5)
    return cel(box(x, 12, 16, 100), _STONE, joints, depth=3, outline=4.5) + foot


def _arch() -> str:
    shape = "M2.5 27V9Q2.5 2.5 9 2.5H119Q125.5 2.5 125.5 9V27H109Q100 16 64 16T19 27z"
    joints = line("M26 2L31 22M102 2L97 22", darker(_STONE, 0.6), 3)
    keystone = cel("M52 2.5H76L73 19H55z", lighter(_STONE, 0.3), depth=3, outline=4)
    return cel(shape, _STONE, joints, depth=3, outline=4.5) + keystone


def _plate() -> str:
    shape = box(36.5, 36.5, 55, 55, 12)
    return line(shape, INK, 8) + fill(shape, BACKING) + line(shape, lighter(_BRASS, 0.3), 3)


def shut() -> str:
    # The floor shows dimly through the bars, which says that there is a way through.
    gloom = fill(box(0, 0, CELL, CELL, 4), INK, 0.6) + fill(box(12, 12, 104, 26), INK, 0.35)
    studs = "".join(stud(x, 14, 3, _BRASS) for x in (14, 114))
    return gloom + _bars() + _post(2.5) + _post(109.5) + _arch() + studs + _plate()


def _dust(size: float, lift: float) -> str:
    puffs = ((16, 1), (31, 0.7), (58, 0.55), (69, 0.7), (98, 0.75), (112, 1))
    cloud = "".join(oval(x, _SILL - lift - size * share, size * share) for x, share in puffs)
    return line(cloud, INK, 5) + cel(cloud, _DUST, depth=3, outline=0)


def opening() -> list[str]:
    slot = inked(box(3, _SILL - 9, 122, 11, 4), BACKING, 4)
    return [
        slot + clip(box(0, 0, CELL, _SILL), move(0, sunk, shut())) + _dust(size, lift)
        for sunk, size, lift in ((18, 9, -2), (48, 12, -1), (80, 13, 1), (108, 7, 12))
    ]
