"""The frost theme's battle tune: glass bells over sleigh bells, in A Lydian."""

from .dsp import Signal, glide, mix, noise, strike, tone
from .loop import Loop
from .voices import bell, cymbal, kick, pluck, reed, rim, snare

# A skates round the raised fourth, B floats in long notes, and the link drips back down to A.
HARMONY = """
    A   | B   | A   | G#m | F#m | C#m | B | A |
    C#m | G#m | A   | E   | F#m | G#m | A | B |
    A   | B   | F#m | B
"""
A = """
    E5:2 A5:2 C#6:2 E6:3 D#6:1 C#6:2 A5:4  | B5:3 F#5:3 D#6:4 C#6:2 B5:2 r:2 |
    E5:2 A5:2 C#6:2 E6:3 D#6:1 C#6:2 E6:4  | D#6:3 B5:3 G#5:6 r:2 G#5:2 |
    A5:2 F#5:2 A5:2 C#6:3 B5:1 A5:2 F#5:4  | G#5:3 E5:3 C#6:4 B5:2 G#5:2 E5:2 |
    F#5:2 B5:2 D#6:2 F#6:3 E6:1 D#6:2 B5:4 | C#6:4 B5:2 A5:6 r:4 |
"""
B = """
    G#5:8 C#6:4 E6:4      | D#6:6 B5:2 G#5:8 |
    A5:8 C#6:4 E6:4       | G#6:6 F#6:2 E6:4 B5:4 |
    C#6:6 A5:2 F#6:6 E6:2 | D#6:6 B5:2 G#5:4 B5:4 |
    C#6:4 E6:4 A5:4 C#6:4 | D#6:6 C#6:2 B5:4 F#5:4 |
"""
LINK = """
    E6:1 D#6:1 C#6:2 A5:2 E5:4 r:6  | F#6:1 E6:1 D#6:2 B5:2 F#5:4 r:6 |
    C#6:1 B5:1 A5:2 F#5:2 C#5:4 r:6 | B5:2 A5:2 F#5:2 E5:2 D#5:2 B4:2 D#5:4 |
"""
COUNTER = "E4:16 | D#4:16 | E4:8 A4:8 | G#4:16 | A4:16 | B4:16 | C#5:8 A4:8 | B4:8 F#4:8 |"


def glass(pitch: float, seconds: float) -> Signal:
    """A struck glass: a slow beat in the fundamental, and brief partials off the harmonics."""
    length = seconds + 0.3
    partials = ((1, 1, 3), (1.003, 0.25, 3), (2, 0.25, 5), (2.76, 0.25, 14), (5.4, 0.14, 24))
    return mix(
        *(
            (0, level, strike(tone(glide(length, pitch * ratio)), length / damping))
            for ratio, level, damping in partials
        )
    )


def sleigh() -> Signal:
    return mix(
        (0, 0.7, strike(noise(0.09, 5500, 9000, 110), 0.025, 0.004)),
        *(
            (n * 0.005, 0.2, strike(tone(glide(0.1, pitch)), 0.03))
            for n, pitch in enumerate((5270, 6640, 5920, 7460))
        ),
    )


def frost() -> Signal:
    loop = Loop(158, HARMONY)
    loop.melody(glass, 0.5, 0, A + B + LINK)
    loop.melody(reed, 0.17, 8, COUNTER)
    loop.comp(pluck, 0.17, 0, 8, "..X-..X-..X-.xX-")
    loop.arpeggio(bell, 0.12, 8, 8, "0-2-1-3-")
    loop.comp(pluck, 0.15, 16, 4, "X-----....X-X-x-")
    loop.bass(0.55, 0, 8, "1--.5-..8--.5-1-")
    loop.bass(0.5, 8, 8, "1----.1-5----.8-")
    loop.bass(0.55, 16, 4, "1-..1-..1-..5-8-")
    loop.drum(kick(), 0.6, 0, 8, "X.......X.....x.")
    loop.drum(kick(), 0.6, 8, 8, "X.....x.........")
    loop.drum(kick(), 0.6, 16, 4, "X...")
    loop.drum(rim(), 0.5, 0, 20, "....X...")
    loop.drum(snare(), 0.35, 8, 8, "........X.......")
    loop.drum(sleigh(), 0.24, 0, 20, "X.xx")
    for bar in (7, 19):
        loop.drum(snare(), 0.35, bar, 1, "..........x.xxXx")
    for bar in (0, 8):
        loop.drum(cymbal(), 0.15, bar, 1, "X...............")
    return loop.render()
