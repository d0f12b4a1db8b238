"""The desert boss's tune: a lute at a gallop, in the double harmonic mode on E."""

from .desert import doum, lute, tek, zill
from .dsp import Signal
from .loop import Loop
from .voices import brass, pluck, reed

# A paws the ground and leaps. B is a horn call, and ends in a charge down the whole mode.
HARMONY = "E | E | F | E | E | Am | F | E | Am | F | Am F | E"
A = """
    E4:2 E4:1 E4:1 B4:4 C5:2 B4:1 A4:1 B4:4     | G#4:2 G#4:1 A4:1 B4:2 C5:2 D#5:2 C5:2 B4:4 |
    F4:2 F4:1 F4:1 C5:4 D#5:2 C5:1 B4:1 C5:4    | B4:2 A4:1 G#4:1 A4:2 F4:2 E4:6 r:2 |
    E4:2 E4:1 E4:1 B4:4 C5:2 B4:1 A4:1 B4:4     | A4:2 A4:1 B4:1 C5:2 D#5:2 E5:6 C5:2 |
    F5:2 F5:1 E5:1 D#5:2 C5:2 A4:2 B4:1 C5:1 A4:4 | G#4:2 A4:1 G#4:1 F4:2 G#4:2 E4:4 B4:4 |
"""
B = """
    A4:4 E5:8 D#5:2 E5:2     | A4:4 F5:8 E5:2 F5:2 |
    A5:6 G#5:2 A5:4 F5:4     | E5:2 D#5:2 C5:2 B4:2 A4:2 G#4:2 F4:2 D#4:2 |
"""


def boss_ram() -> Signal:
    loop = Loop(168, HARMONY)
    loop.melody(lute, 0.85, 0, A + B)
    loop.melody(reed, 0.12, 0, A, octave=1)
    loop.melody(brass, 0.36, 8, B)
    loop.comp(pluck, 0.11, 0, 12, "X--...x.")
    loop.bass(0.48, 0, 12, "1-111-111-115-55")
    loop.drum(doum(), 0.5, 0, 12, "X...x...")
    # Two hooves, one after the other, before each beat.
    loop.drum(tek(659, 202), 0.5, 0, 12, "..x...X.")
    loop.drum(tek(494, 203), 0.45, 0, 12, "...X")
    loop.drum(zill(), 0.1, 0, 12, "X.......x.......")
    for bar in (7, 11):
        loop.drum(tek(330, 204), 0.5, bar, 1, "........XxxxXxXX")
    return loop.render()
