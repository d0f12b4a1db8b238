"""The cabbage patch and what is found in it, each standing on the origin."""

from art.characters.draw import contoured, flat, inked, line, moved, oval, place, solid
from art.monsters import blob
from art.monsters.frame import Pose
from art.world import bombs
from art.world.pen import move

_LEAF = "#3fa868"
_HEART = "#b4ec9c"
_SHELL = bombs.IRON.plain


def _leaves() -> str:
    leaf = "M0,2 C16,6 30,-4 30,-24 C20,-30 4,-18 0,2Z"
    return "".join(
        inked(moved(leaf, sx=side), _LEAF) + line(moved("M8,-3 L22,-18", sx=side), 2, _HEART)
        for side in (-1, 1)
    )


def cabbage() -> str:
    back = inked("M-22,-10 C-32,-36 -14,-44 -8,-40 Q0,-48 8,-40 C14,-44 32,-36 22,-10Z", _LEAF)
    folds = line("M-10,-33 Q6,-28 6,-4 M14,-29 Q6,-28 2,-22", 2.4, _LEAF)
    return back + inked(oval(0, -19, 19, 18), _HEART) + folds + _leaves()


def stump() -> str:
    """All that is left of an eaten one."""
    return inked("M-14,-2 L-16,-20 Q-8,-14 -6,-22 Q0,-12 6,-20 Q10,-12 16,-18 L14,-2Z", _HEART) + _leaves()


def scrap() -> str:
    return inked("M-9,0 Q-4,-10 9,-4 Q4,7 -9,0Z", _HEART, 2.4)


def stowaway() -> str:
    """A small blob with a cabbage leaf for a hat."""
    hat = solid("M-46,-66 C-44,-112 44,-112 46,-66 Q30,-58 20,-68 Q0,-58 -18,-68 Q-30,-58 -46,-66Z", _LEAF)
    return blob.figure(Pose()) + place(contoured(hat), line("M0,-68 L0,-94", 4, _HEART), turn=8, x=-8)


def barrow() -> str:
    """Loaded with bombs."""
    bomb = move(-64, -76, bombs.shell(_SHELL), bombs.fuse(_SHELL, 1))
    load = place(bomb, x=-18, y=-52, size=0.42, turn=-14) + place(bomb, x=16, y=-54, size=0.42, turn=12)
    frame = line("M-62,-46 L26,-12 M-24,-28 L-28,0", 9) + line(
        "M-62,-46 L26,-12 M-24,-28 L-28,0", 4, "#a8744c"
    )
    tray = solid("M-42,-46 L46,-46 L28,-18 L-28,-18Z", "#d9584a", depth=4)
    return load + frame + tray + inked(oval(26, -11, 13, 13), "#a8744c") + flat(oval(26, -11, 3, 3), _SHELL)
