"""The harbour theme's battle tune: a squeezebox jig in 6/8, in B flat major."""

from .dsp import PULSE, SQUARE, Signal, drop, fade, glide, mix, noise, strike, tone
from .loop import Loop
from .voices import bell, hat, kick, rim, snare

SIX_EIGHT = 12
# As in a dance tune, each strain plays twice: it ends open, then closed. B starts in G minor.
HARMONY = """
    Bb | Bb | Eb | F  | Bb | Gm | Cm    | F  |
    Bb | Bb | Eb | F  | Bb | Gm | Eb F  | Bb |
    Gm | Dm | Eb | Bb | Gm | Dm | Cm    | D  |
    Gm | Dm | Eb | Bb | Eb | Bb | Cm F7 | Bb
"""
A_START = """
    Bb4:4 F4:2 Bb4:2 C5:2 D5:2 | F5:2 G5:2 F5:2 D5:4 Bb4:2 |
    Eb5:4 G5:2 Bb4:2 C5:2 Eb5:2 | C5:2 D5:2 C5:2 A4:4 F4:2 |
    Bb4:4 F4:2 Bb4:2 C5:2 D5:2 | G5:2 A5:2 Bb5:2 D5:4 G5:2 |
"""
A_OPEN = "Eb5:2 G5:2 Eb5:2 C5:2 D5:2 Eb5:2 | C5:6 A4:2 G4:2 F4:2 |"
A_CLOSED = "G5:2 Eb5:2 Bb4:2 A4:2 F5:2 C5:2 | Bb4:6 r:2 D5:2 F5:2 |"
B_START = "G5:6 D5:4 G5:2 | A5:4 F5:2 D5:6 | G5:2 F5:2 G5:2 Bb5:4 G5:2 | F5:4 D5:2 Bb4:4 r:2 |"
B_OPEN = "G5:6 Bb5:4 G5:2 | F5:4 A5:2 D5:6 | Eb5:2 D5:2 C5:2 G5:4 Eb5:2 | D5:4 A4:2 D5:2 E5:2 F#5:2 |"
B_CLOSED = """
    Eb5:2 F5:2 G5:2 Bb5:4 G5:2 | F5:2 Bb5:2 F5:2 D5:4 F5:2 |
    Eb5:2 G5:2 C5:2 A4:2 Eb5:2 C5:2 | Bb4:6 r:4 F4:2 |
"""
A_AGAIN = f"{A_START} {A_CLOSED}"
B_AGAIN = f"{B_START} {B_CLOSED}"
MELODY = f"{A_START} {A_OPEN} {A_AGAIN} {B_START} {B_OPEN} {B_AGAIN}"


def squeezebox(pitch: float, seconds: float) -> Signal:
    """Two reeds tuned a little apart, which beat as an accordion's do."""
    curve = glide(seconds + 0.025, pitch)
    reeds = 0.75 * tone(curve, PULSE, 3000) + 0.3 * tone(curve * 1.006, SQUARE, 2200)
    return fade(reeds, 0.016, 0.045)


def barrel() -> Signal:
    return mix(
        (0, 1, strike(tone(drop(0.16, 220, 117, 0.015)), 0.045)),
        (0, 0.4, strike(noise(0.05, 300, 1500, 119), 0.012)),
    )


def harbour() -> Signal:
    # The tempo counts quarter notes, so the dotted beat is 126.
    loop = Loop(189, HARMONY, metre=SIX_EIGHT)
    loop.melody(squeezebox, 0.56, 0, MELODY)
    loop.melody(bell, 0.12, 8, A_AGAIN, octave=1)
    loop.melody(squeezebox, 0.2, 24, B_AGAIN, octave=-1)
    loop.comp(squeezebox, 0.14, 0, 16, "....X-")
    loop.comp(squeezebox, 0.13, 16, 16, "..x.X-")
    loop.bass(0.58, 0, 16, "1---..5---..")
    loop.bass(0.55, 16, 16, "1---1-5---3-")
    loop.drum(kick(), 0.65, 0, 32, "X.....")
    loop.drum(barrel(), 0.35, 0, 32, "....x...x.X.")
    loop.drum(rim(), 0.45, 0, 16, "......X.....")
    loop.drum(snare(), 0.42, 16, 16, "......X...x.")
    loop.drum(hat(), 0.22, 0, 32, "X.x.x.")
    for bar in (0, 16):
        loop.melody(bell, 0.2, bar, "Bb5:6 Bb5:6")
        loop.drum(snare(), 0.35, bar + 15, 1, "..x.x...xx.x")
    # A dotted-eighth echo would fall between the jig's eighths.
    return loop.render(echo=4)
