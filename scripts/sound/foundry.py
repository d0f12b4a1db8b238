"""The foundry theme's battle tune: brass over a piston bass and anvils, in C minor."""

import numpy as np

from .dsp import SAW, Signal, clock, fade, glide, mix, noise, saturate, strike, tone
from .loop import Loop
from .voices import brass, cymbal, kick, pluck, snare

# A hammers on one note and breaks away. B climbs in long notes to the dominant.
HARMONY = """
    Cm | Cm | Ab | Bb | Cm | Cm | Fm G | Cm |
    Ab | Bb | Gm | Cm | Fm | Ab | G    | G7
"""
A = """
    C5:1 C5:1 r:1 C5:2 r:1 G4:2 Eb5:3 D5:1 C5:2 G4:2   | r:2 Bb4:2 C5:2 Eb5:2 G5:3 F5:1 Eb5:4 |
    C5:1 C5:1 r:1 C5:2 r:1 Ab4:2 Eb5:3 D5:1 C5:2 Ab4:2 | r:2 Bb4:2 D5:2 F5:2 D5:3 C5:1 Bb4:4 |
    C5:1 C5:1 r:1 C5:2 r:1 G4:2 Eb5:3 D5:1 C5:2 G4:2   | r:2 C5:2 Eb5:2 F5:2 G5:3 Bb5:1 G5:4 |
    Ab5:3 F5:3 C5:2 G5:3 D5:3 B4:2                     | C5:2 r:1 G4:2 r:1 C5:4 r:6 |
"""
B = """
    Eb5:6 C5:2 Ab4:4 C5:2 Eb5:2 | F5:6 D5:2 Bb4:6 r:2 |
    G5:6 D5:2 Bb4:4 D5:2 F5:2   | G5:3 F5:3 Eb5:8 r:2 |
    F5:6 G5:2 Ab5:4 F5:4        | Ab5:6 Bb5:2 C6:4 Ab5:4 |
    B5:6 G5:2 D5:4 G5:4         | F5:2 r:1 F5:2 r:1 D5:2 B4:2 r:1 B4:2 r:1 G4:2 |
"""


def piston(pitch: float, seconds: float) -> Signal:
    """An overdriven saw whose filter snaps shut, so that sixteenths stay distinct."""
    t = clock(seconds + 0.01)
    wave = tone(np.full(len(t), pitch), SAW, 250 + 1500 * np.exp(-t / 0.035))
    return fade(0.8 * saturate(wave, 2), 0.003, 0.025)


def metal(pitch: float, seconds: float, seed: int) -> Signal:
    """A hammer on steel. The partials are too far from harmonic to fight the chords."""
    partials = ((1, 0.5), (1.47, 0.4), (2.09, 0.35), (2.76, 0.3), (3.93, 0.2))
    return mix(
        (0, 0.6, strike(noise(0.03, 2000, 8000, seed), 0.006, 0.001)),
        *(
            (0, level, strike(tone(glide(seconds, pitch * ratio)), seconds * level / 2, 0.001))
            for ratio, level in partials
        ),
    )


def foundry() -> Signal:
    loop = Loop(132, HARMONY)
    loop.melody(brass, 0.75, 0, A + B)
    loop.melody(brass, 0.25, 8, B, octave=-1)
    loop.comp(pluck, 0.15, 0, 8, "X..X..X.........")
    loop.arpeggio(pluck, 0.11, 8, 8, "0102")
    loop.bass(0.52, 0, 8, "1181118111811585", piston)
    loop.bass(0.52, 8, 8, "1-11", piston)
    loop.drum(kick(), 0.65, 0, 16, "X...")
    loop.drum(snare(), 0.3, 0, 16, "....X...")
    loop.drum(metal(1047, 0.35, 114), 0.36, 0, 16, "....X.......X..x")
    loop.drum(metal(392, 0.22, 115), 0.26, 0, 16, "...x......X.....")
    loop.drum(metal(2900, 0.06, 116), 0.17, 0, 8, "x.X.")
    loop.drum(metal(2900, 0.06, 116), 0.17, 8, 8, "xxXx")
    steam = fade(noise(0.4, 3000, 7000, 117), 0.25, 0.1)
    for bar in (0, 8):
        loop.drum(cymbal(), 0.18, bar, 1, "X...............")
        loop.drum(steam, 0.16, bar + 3, 1, "............X...")
        loop.drum(metal(784, 0.18, 118), 0.34, bar + 7, 1, "........X.xX.xXx")
    return loop.render()
