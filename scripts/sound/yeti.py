"""The frost boss's tune: glass bells over stamping feet, in F sharp minor."""

from .dsp import TRIANGLE, Signal, drop, mix, noise, saturate, strike, tone
from .frost import glass, sleigh
from .loop import Loop
from .voices import bell, cymbal, pluck, reed, snare

# In A the bells land with both feet, then icicles fall. B climbs as the stamping doubles.
HARMONY = "F#m | F#m | D | C# | F#m | F#m | G | C# | Bm | D | G | C#7"
A = """
    F#5:4 F#5:4 C#6:2 C6:2 C#6:4 | F#6:2 E6:2 C#6:2 A5:2 B5:2 A5:2 F#5:4 |
    F#5:4 F#5:4 D6:2 C#6:2 D6:4  | F6:2 C#6:2 G#5:2 F5:2 G#5:4 r:4 |
    F#5:4 F#5:4 C#6:2 C6:2 C#6:4 | F#6:2 E6:2 C#6:2 A5:2 C#6:2 E6:2 F#6:4 |
    G6:4 G6:4 D6:2 B5:2 G5:4     | G#5:2 C#6:2 F6:2 G#6:2 F6:4 r:4 |
"""
B = """
    B5:6 D6:6 F#6:4 | A5:6 D6:6 F#6:4 |
    B5:6 D6:6 G6:4  | G#6:2 F6:2 C#6:2 B5:2 G#5:2 F5:2 C#5:2 F5:2 |
"""


def _stomp() -> Signal:
    """A heavy foot, and the snow that it packs."""
    foot = mix(
        (0, 1, strike(tone(drop(0.3, 160, 46, 0.03), TRIANGLE), 0.085)),
        (0.01, 0.4, strike(noise(0.12, 300, 1600, 201), 0.035)),
    )
    return saturate(foot, 2.2)


def boss_yeti() -> Signal:
    loop = Loop(172, HARMONY)
    loop.melody(glass, 0.5, 0, A + B)
    loop.melody(reed, 0.22, 0, A + B, octave=-2)
    loop.comp(pluck, 0.17, 0, 8, "X--.X--.......x.")
    loop.arpeggio(bell, 0.12, 8, 4, "0-1-2-1-")
    loop.bass(0.55, 0, 8, "1--.1--...1-5-8-")
    loop.bass(0.55, 8, 4, "1-8-")
    loop.drum(_stomp(), 0.65, 0, 8, "X...X.........x.")
    loop.drum(_stomp(), 0.6, 8, 4, "X...")
    loop.drum(snare(), 0.5, 0, 11, "........X.......")
    loop.drum(snare(), 0.42, 11, 1, "..x...x.X.x.XxXx")
    loop.drum(sleigh(), 0.18, 0, 12, "x.X.")
    for bar in (0, 8):
        loop.drum(cymbal(), 0.15, bar, 1, "X...............")
    return loop.render()
