"""Hats for dressing up and for winning. None is gold and pointed, like the crown that players fight over."""

from art.characters.draw import (
    CREAM,
    GOLD,
    SIDES,
    WHITE,
    clipped,
    flat,
    fluff,
    gleam,
    inked,
    line,
    moved,
    oval,
    place,
    solid,
    star,
    tube,
)
from art.characters.pose import View
from art.hats.parts import dome
from art.svg import INK

RED = "#f0384f"
BLUE = "#2f86ff"
GREEN = "#3fc45a"
PINK = "#ff4fa3"
FELT = "#3b3d6b"
SILVER = "#e6ecff"
ORCHID = "#d86bf0"
LEAVES = ("#2fa84f", "#9be35a")


def _jolly_roger() -> str:
    bones = line("M-14,-5 L14,11 M14,-5 L-14,11", 4.5, WHITE)
    skull = inked("M-6,6 C-19,-16 19,-16 6,6 L5,10 L-5,10Z", WHITE, 2)
    return bones + skull + "".join(flat(oval(side * 4, -2, 2.8, 3.2), INK) for side in SIDES)


def pirate(view: View) -> str:
    feather = "M0,0 C-8,-22 8,-38 30,-32 Q29,-25 22,-24 L25,-19 Q20,-13 13,-14 L14,-8Z"
    x, facing = {"down": (18, 1), "up": (-18, -1), "right": (-14, -1)}[view]
    plume = solid(moved(feather, x, -33, facing), RED, depth=3)
    tip, sweep = "-53,-20", "Q-38,-17 -32,-30 C-22,-56 22,-56 32,-30 Q38,-17 53,-20"
    if view == "right":
        tip, sweep = "-46,-24", "Q-24,-12 -8,-30 C6,-56 34,-54 38,-32 Q40,-22 47,-20"
    brim = f"M{tip} {sweep} Q47,2 30,2 Q0,8 -30,2 Q-47,2 {tip}Z"
    felt = flat(brim, FELT) + clipped(brim, line(f"M{tip} {sweep}", 12, CREAM)) + line(brim, 3.8)
    if view == "up":
        scarf = inked("M0,0 Q-16,4 -15,19 Q-2,16 0,0 Q4,16 17,16 Q16,3 0,0Z", RED)
        return plume + felt + scarf + inked(oval(0, 1, 5.5, 5), RED)
    if view == "right":
        crown = solid(moved(dome(26, 36, -6), -6), FELT)
        scarf = inked("M-30,0 Q-46,-2 -51,11 Q-38,14 -30,0 Q-38,10 -33,20 Q-23,12 -30,0Z", RED)
        return plume + crown + scarf + felt + place(_jolly_roger(), x=17, y=-20, size=0.85)
    return plume + felt + place(_jolly_roger(), y=-22, size=1.1)


def _gem(facets: bool) -> str:
    """The gem that is found in stages, with fewer facets."""
    outline = "M-10,-16 L10,-16 L19,-5 L0,17 L-19,-5Z"
    if not facets:
        return inked(outline, "#22b9f2", 3.4) + line("M-8,-10 L-11,-6", 3, "#b5faff")
    return (
        flat(outline, "#3fdcff")
        + flat("M-10,-16 L10,-16 L19,-5 L-19,-5Z", "#b5faff")
        + flat("M0,-16 L8,-5 L-8,-5Z", "#6debff")
        + flat("M-19,-5 L-8,-5 L0,17Z", "#22b9f2")
        + flat("M19,-5 L8,-5 L0,17Z", "#2569dd")
        + line(outline, 3.4)
    )


def tiara(view: View) -> str:
    """Enamel and pearls: silver would be lost on Pip's fur and Tusk's helmet."""
    if view == "right":
        scrolls = "M-22,0 C-20,-16 -6,-16 -3,-7 C-2,-32 18,-30 20,-18 L30,-16 L31,-1 Q4,8 -22,0Z"
        pearls = [(-13, -17), (7, -30)]
    else:
        scrolls = (
            "M-34,-1 C-40,-18 -28,-20 -24,-13 C-28,-32 -10,-32 0,-22 "
            "C10,-32 28,-32 24,-13 C28,-20 40,-18 34,-1 Q0,8 -34,-1Z"
        )
        pearls = [(-35, -20), (35, -20), (-23, -30), (23, -30)]
    frame = solid(scrolls, ORCHID, depth=4) + "".join(
        inked(oval(x, y, 5.5, 5.5), WHITE, 2.4) for x, y in pearls
    )
    hoop = tube("M-33,-2 Q0,7 33,-2", 5, SILVER)
    if view == "up":
        return place(_gem(facets=False), y=-30) + frame + hoop
    x, size = (22, 1.0) if view == "right" else (0, 1.15)
    twinkle = inked(star(x + 12, -44, 9, 4), WHITE, 2)
    return frame + hoop + place(_gem(facets=True), x=x, y=-24, size=size) + twinkle


def party(view: View) -> str:
    x = {"down": 6, "up": -6, "right": -12}[view]
    cone = f"M-28,-4 L{x},-62 L28,-4 Q0,6 -28,-4Z"
    stripes = line(moved("M-40,-8 Q0,-12 40,-36 M-40,-29 Q0,-33 40,-57", sx=1 if x > 0 else -1), 8, GOLD)
    frill = (
        "M-28,-9 Q-20,-14 -14,-7 Q-7,-12 0,-6 Q7,-12 14,-7 Q20,-14 28,-9 C38,-7 34,5 24,3 "
        "Q17,10 9,5 Q0,11 -9,5 Q-17,10 -24,3 C-34,5 -38,-7 -28,-9Z"
    )
    pompom = solid(fluff(x, -64, 10.5), "#5fe0ff", depth=3)
    return solid(cone, PINK, stripes) + solid(frill, WHITE, depth=3) + pompom


def propeller(view: View) -> str:
    panels: dict[View, tuple[str, str, str]] = {
        "down": (RED, GOLD, BLUE),
        "up": (BLUE, GREEN, RED),
        "right": (GREEN, RED, GOLD),
    }
    left, middle, right = panels[view]
    gores = flat("M0,-50 L50,-50 L50,10 L0,10Z", right) + inked(
        "M0,-38 Q-20,-26 -17,12 L17,12 Q20,-26 0,-38Z", middle, 2.4
    )
    cap = tube("M0,-36 L0,-50", 3, SILVER) + solid(dome(34, 36, -1), left, gores, depth=5)
    blades = "".join(
        inked(moved("M0,0 C14,-4 36,-13 37,-2 C37,8 14,4 0,0Z", sx=side, sy=side), colour, 3.4)
        for side, colour in zip(SIDES, (RED, "#5fc4ff"))
    )
    rotor = place(blades, inked(oval(0, 0, 5.5, 5.5), GOLD), y=-54, turn=7 if view == "up" else -7)
    peak = {
        "down": solid("M-33,-2 Q0,-16 33,-2 Q40,3 36,7 Q0,3 -36,7 Q-40,3 -33,-2Z", GREEN, depth=2),
        "up": flat("M-9,4 C-9,-11 9,-11 9,4Z", INK),
        "right": solid("M10,2 Q30,-12 48,-6 Q58,-1 54,4 Q32,7 10,2Z", GREEN, depth=2),
    }
    return cap + gleam("M-26,-14 Q-25,-21 -20,-26", left, 4) + peak[view] + rotor


def _sprig(stems: list[tuple[float, float, float]], side: int) -> str:
    """A pair of leaves at each x, y and heading, from the tip of the sprig to its base."""
    leaf = "M0,0 C-10,-7 -7,-17 0,-23 C7,-17 10,-7 0,0Z"
    return "".join(
        place(inked(leaf, colour, 2.8), x=side * x, y=y, turn=side * (turn + spread))
        for x, y, turn in stems
        for spread, colour in zip((26, -26), LEAVES)
    )


def laurel(view: View) -> str:
    tails = "M0,0 L-15,16 L-8,16 L-5,22 L0,6 L5,22 L8,16 L15,16Z"
    ribbon = inked(tails, RED) + inked(oval(0, 0, 5.5, 5), RED)
    if view == "right":
        sprig = _sprig([(19, -11, 52), (3, -4, 62), (-14, -1, 72), (-30, -2, 80)], 1)
        return sprig + place(ribbon, x=-31, y=-1, turn=35)
    wreath = "".join(_sprig([(33, -19, 2), (24, -6, 34), (6, 0, 64)], side) for side in SIDES)
    return wreath + (ribbon if view == "up" else inked(star(0, -3, 12), GOLD))
