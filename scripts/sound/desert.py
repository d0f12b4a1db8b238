"""The desert theme's battle tune: a lute over hand drums, in D Phrygian dominant."""

import numpy as np

from .dsp import SAW, Signal, clock, drop, glide, mix, noise, saturate, strike, tone
from .loop import Loop
from .voices import pluck, reed

# A coils round the augmented second, Eb to F#. B starts a fourth higher and winds down to it.
HARMONY = """
    D  | D  | Eb | D | D  | Gm | Cm Eb | D |
    Gm | Gm | Cm | D | Eb | Cm | Eb    | D
"""
A = """
    D4:2 A4:2 r:1 A4:1 Bb4:1 G4:1 A4:3 G4:1 F#4:2 D4:2 | F#4:1 G4:1 A4:2 C5:2 Bb4:2 A4:4 r:2 F#4:2 |
    G4:2 Bb4:2 r:1 Bb4:1 C5:1 A4:1 Bb4:3 A4:1 G4:2 Eb4:2 | F#4:2 G4:1 F#4:1 Eb4:2 F#4:2 D4:4 r:4 |
    D4:2 A4:2 r:1 A4:1 Bb4:1 G4:1 A4:3 Bb4:1 C5:2 A4:2 | D5:3 Eb5:1 D5:2 C5:2 Bb4:3 A4:1 G4:4 |
    C5:2 Bb4:1 A4:1 G4:2 C5:2 Bb4:2 A4:1 G4:1 Eb4:2 G4:2 | F#4:3 Eb4:1 D4:6 r:2 F#4:1 A4:1 C5:2 |
"""
B = """
    D5:2 D5:1 D5:1 G5:4 r:2 F#5:2 G5:2 D5:2      | Bb4:2 C5:1 D5:1 Eb5:2 C5:2 D5:6 r:2 |
    C5:2 C5:1 C5:1 G5:4 r:2 F#5:2 G5:2 Eb5:2     | F#5:2 G5:1 A5:1 F#5:2 Eb5:2 D5:6 r:2 |
    G5:3 F#5:1 G5:2 Eb5:2 Bb4:3 C5:1 D5:2 Eb5:2  | Eb5:3 D5:1 Eb5:2 C5:2 G4:3 A4:1 Bb4:2 C5:2 |
    Bb4:2 Eb5:2 Bb4:1 C5:1 Bb4:1 A4:1 G4:4 Eb4:4 | A4:2 G4:1 F#4:1 G4:1 F#4:1 Eb4:2 D4:4 r:4 |
"""
COUNTER = "Bb3:16 | D4:16 | Eb4:16 | F#4:16 | G4:16 | Eb4:16 | Bb3:16 | A3:12 r:4 |"


def lute(pitch: float, seconds: float) -> Signal:
    """A doubled string. It starts sharp and bright, as a hard pluck does."""
    length = seconds + 0.12
    curve = drop(length, pitch * 1.012, pitch, 0.02)
    bright = 1100 + 4500 * np.exp(-clock(length) / 0.06)
    strings = 0.7 * tone(curve, SAW[:14], bright) + 0.3 * tone(curve * 1.004, SAW[:8], bright)
    return strike(strings, 0.1 + seconds * 0.45)


def doum() -> Signal:
    """A goblet drum, struck in the middle."""
    skin = mix(
        (0, 1, strike(tone(drop(0.35, 135, 73.4, 0.02)), 0.1)),
        (0, 0.35, strike(tone(drop(0.15, 240, 168, 0.02)), 0.04)),
    )
    return saturate(skin, 1.4)


def tek(pitch: float, seed: int) -> Signal:
    """The same drum, struck on the rim."""
    return mix(
        (0, 0.6, strike(tone(drop(0.1, pitch * 1.25, pitch, 0.005)), 0.028, 0.001)),
        (0, 0.3, strike(tone(glide(0.06, pitch * 2.3)), 0.014, 0.001)),
        (0, 0.5, strike(noise(0.05, 1800, 6000, seed), 0.01, 0.001)),
    )


def zill() -> Signal:
    """Finger cymbals."""
    return mix(*((0, 0.4, strike(tone(glide(0.6, pitch)), 0.16)) for pitch in (3520, 3547, 5870)))


def desert() -> Signal:
    loop = Loop(122, HARMONY, swing=0.1)
    loop.melody(lute, 0.9, 0, A + B)
    loop.melody(reed, 0.18, 8, COUNTER)
    loop.comp(pluck, 0.11, 0, 8, "..x...X-....X-..")
    loop.comp(pluck, 0.11, 8, 8, "...X-.X-")
    loop.bass(0.45, 0, 8, "1----.5.1--.8-5-")
    loop.bass(0.45, 8, 8, "1-.1-.5-")
    # The maqsum rhythm under A, and the quicker malfuf under B.
    loop.drum(doum(), 0.55, 0, 8, "X.......X.......")
    loop.drum(tek(587, 111), 0.6, 0, 8, "..X...X.....X...")
    loop.drum(tek(440, 112), 0.45, 0, 8, "....xx....xx..xx")
    loop.drum(doum(), 0.55, 8, 8, "X.......")
    loop.drum(tek(587, 111), 0.6, 8, 8, "...X..X.")
    loop.drum(tek(440, 112), 0.45, 8, 8, "..x.xx.x")
    loop.drum(zill(), 0.1, 0, 16, "....x.......X...")
    for bar in (7, 15):
        loop.drum(tek(294, 113), 0.5, bar, 1, ".........x.xxXxX")
    return loop.render()
