"""The drake in the air, on wings far wider than its sprite has room for."""

from art.characters.draw import CREAM, GOLD, SIDES, contoured, flat, inked, line, moved, oval, place, solid
from art.monsters.drake import _BELLY, _SCALES, _WING, _arms, _head, _trunk
from art.monsters.parts import SOOT, puff


def _wings(lift: float) -> str:
    sail = "M0,0 Q30,-74 92,-104 Q176,-92 214,-14 Q178,-36 158,10 Q124,-16 100,32 Q60,4 14,56Z"
    ribs = "M92,-102 Q146,-60 158,8 M92,-102 Q108,-40 100,30"
    arm = "M-4,-2 Q28,-80 92,-110 Q182,-98 214,-14 Q170,-86 94,-94 Q42,-66 14,12Z"
    claw = "M82,-104 Q84,-122 98,-130 Q98,-116 104,-106Z"
    return "".join(
        place(
            solid(moved(sail, sx=side), _WING, line(moved(ribs, sx=side), 4, "#d9589a"), depth=0),
            inked(moved(claw, sx=side), CREAM),
            inked(moved(arm, sx=side), _SCALES),
            x=52 * side,
            y=-10,
            turn=-lift * side,
        )
        for side in SIDES
    )


def swooping() -> str:
    head = place(_head("attacking", 0), x=-8, y=-52, turn=10, size=1.2)
    return contoured(_wings(4) + _trunk(_BELLY) + _arms(30) + head)


def far_off() -> str:
    """For a silhouette, which needs a longer neck and tail than the drake's to read as a dragon."""
    tail = "M-40,0 L40,0 C50,110 90,150 150,130 L146,108 L200,132 L158,172 L154,152 C40,190 -50,120 -40,0Z"
    return (
        _wings(14)
        + flat(tail + "M-26,10 L-20,-60 L20,-60 L26,10Z", _SCALES)
        + place(_head("idle", 0), y=-76, size=0.7)
    )


def fire() -> str:
    """Blown to the left from the origin."""
    jet = (
        "M0,-7 C-40,-14 -70,-40 -128,-38 L-114,-26 C-140,-30 -160,-24 -184,-12 L-158,-6 "
        "C-176,0 -190,10 -204,26 L-160,22 L-172,42 C-100,44 -50,14 0,8Z"
    )
    return (
        inked(jet, "#ff8a1f", 4)
        + flat(moved(jet, sx=0.78, sy=0.66), GOLD)
        + flat(moved(jet, sx=0.5, sy=0.34), CREAM)
    )


def beaten() -> str:
    """Sore, sooty and trailing smoke."""
    strip = "M-30,-9 L30,-9 Q38,0 30,9 L-30,9 Q-38,0 -30,-9Z"
    plaster = "".join(place(inked(strip, "#ffffff", 4), x=-14, y=56, turn=turn) for turn in (35, -45))
    soot = flat(oval(56, 62, 20, 14) + oval(-62, 18, 14, 12), SOOT)
    head = place(_head("dazed", 0), y=-50, turn=14, size=1.25)
    body = contoured(_wings(-14) + _trunk(_BELLY) + soot + plaster + _arms(0) + head)
    return puff(-330, 190, 16) + puff(-250, 190, 26) + puff(-150, 160, 36) + body
