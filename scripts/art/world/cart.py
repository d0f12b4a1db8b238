"""The hover-cart that a knocked-out character rides round the arena's edge."""

from .pen import GOLD, STEEL, WHITE, box, cel, fill, glow, inked, move, oval


def cart() -> str:
    """The hull is wide and open at the top, so that any character seems to sit in it."""
    jet = inked("M-9 10Q-8 22 0 30Q8 22 9 10z", "#55f2ff", 3) + fill("M-4 12L0 23L4 12z", WHITE)
    jet += cel("M-13 -6H13L11 12H-11z", "#6a769e", depth=4, outline=4)
    hull = "M16 44H112Q124 66 120 84Q118 98 100 98H28Q10 98 8 84Q4 66 16 44z"
    teeth = "".join(f"M{x} 106l6 11l6 -11z" for x in (37, 51, 65, 79))
    return (
        glow(oval(64, 113, 62, 14), "#55f2ff", (0, 0.7), (1, 0))
        + move(19, 94, jet, turn=10)
        + move(109, 94, jet, turn=-10)
        + cel(hull, "#8a52e8", fill("M56 44H72L74 98H54z", "#f4eaff"), depth=8)
        + cel(box(10, 35, 108, 15, 7), GOLD, depth=4)
        + "".join(inked(oval(x, 66, 9), "#fff0a0", 4) for x in (26, 102))
        + inked("M42 72H86L95 100H33z", "#4b5880", 4.5)
        + inked(teeth, STEEL, 3.5)
        + cel("M34 82L45 94H83L94 82L97 107H31z", STEEL, depth=4, outline=4.5)
    )
