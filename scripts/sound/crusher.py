"""The foundry boss's tune: a press that falls in threes against the beat, in F minor."""

from .dsp import Signal, fade, mix, noise
from .foundry import metal, piston
from .loop import Loop
from .voices import brass, cymbal, kick, snare

# The riff pounds one note and jams on the flat fifth. In the last two bars the press winds up.
HARMONY = "Fm | Fm | Fm | Gb | Fm | Fm | Db | C | Gb | C7"
RIFF = """
    F4:2 r:1 F4:2 r:1 F4:2 r:2 C5:2 B4:4    | F4:2 r:1 F4:2 r:1 F4:2 Bb4:2 Ab4:2 Eb4:2 F4:2 |
    F4:2 r:1 F4:2 r:1 F4:2 r:2 C5:2 B4:4    | Db5:3 Bb4:3 Gb4:2 Db5:2 Eb5:2 Db5:2 Bb4:2 |
    F5:2 r:1 F5:2 r:1 F5:2 r:2 C5:2 B4:4    | F5:2 r:1 F5:2 r:1 F5:2 Ab5:2 G5:2 Eb5:2 C5:2 |
    F5:3 Ab5:3 F5:2 Db5:3 F5:3 Db5:2        | E5:3 G5:3 E5:2 C5:6 r:2 |
"""
WIND_UP = """
    Gb4:2 r:2 Bb4:2 r:2 Db5:2 r:2 Gb5:2 r:2 |
    G5:1 r:1 G5:1 r:1 E5:1 r:1 E5:1 r:1 C5:2 Bb4:2 G4:2 E4:2 |
"""


def boss_crusher() -> Signal:
    loop = Loop(148, HARMONY)
    loop.melody(brass, 0.72, 0, RIFF + WIND_UP)
    loop.melody(piston, 0.3, 0, RIFF + WIND_UP, octave=-1)
    loop.bass(0.5, 0, 8, "1-11-11-1181-158", piston)
    loop.bass(0.5, 8, 2, "1181", piston)
    press = mix((0, 1, kick()), (0, 0.45, metal(175, 0.3, 205)))
    loop.drum(press, 0.68, 0, 8, "X..X..X.x...X...")
    loop.drum(press, 0.68, 8, 2, "X...")
    loop.drum(snare(), 0.32, 0, 9, "....X...")
    loop.drum(metal(1047, 0.3, 206), 0.36, 0, 9, "....X.......X.x.")
    loop.drum(metal(2900, 0.06, 207), 0.15, 0, 10, "x.X.")
    loop.drum(metal(698, 0.18, 208), 0.36, 9, 1, "..x...x.X.xxXxXX")
    steam = fade(noise(0.4, 2500, 6000, 209), 0.25, 0.1)
    for bar in (0, 4):
        loop.drum(cymbal(), 0.16, bar, 1, "X...............")
        loop.drum(steam, 0.16, bar + 3, 1, "............X...")
    return loop.render()
