"""The harbour boss's tune, and the finale: a shanty in a storm, in 6/8 and D minor."""

from .dsp import Signal, fade, mix, noise, strike
from .harbour import SIX_EIGHT, barrel, squeezebox
from .loop import Loop
from .voices import bell, brass, cymbal, kick, snare

# In the verse the squeezebox calls and the crew hauls twice. All hands sing the chorus.
HARMONY = """
    Dm | Dm | C  | Am | Dm | Bb | Gm A | Dm |
    Bb | F  | Gm | Dm | Bb | Eb | A    | A7
"""
VERSE = """
    D5:4 A4:2 D5:2 E5:2 F5:2  | A5:6 A5:4 F5:2 | G5:4 E5:2 C5:2 D5:2 E5:2     | A4:6 A4:4 C5:2 |
    D5:4 A4:2 D5:2 E5:2 F5:2  | Bb5:6 Bb5:4 A5:2 | G5:2 Bb5:2 G5:2 E5:2 A5:2 C#5:2 | D5:6 D5:2 E5:2 F5:2 |
"""
CREW = "r:12 | D4:6 D4:4 r:2 | r:12 | E4:6 E4:4 r:2 | r:12 | F4:6 F4:4 r:2 | r:12 | A3:6 D4:4 r:2 |"
CHORUS = """
    Bb5:6 F5:4 Bb5:2 | A5:4 G5:2 F5:4 C5:2  | D5:2 G5:2 A5:2 Bb5:4 G5:2 | A5:6 F5:4 D5:2 |
    Bb5:6 D6:4 C6:2  | Bb5:4 G5:2 Eb5:4 G5:2 | A5:6 C#6:6 | A5:2 G5:2 F5:2 E5:2 C#5:2 A4:2 |
"""


def _thunder() -> Signal:
    """A crack, and the roll that follows it."""
    return mix(
        (0, 0.7, strike(noise(0.3, 400, 3000, 241), 0.07)),
        (0.03, 1, strike(noise(1.8, 50, 320, 242), 0.6, 0.04)),
    )


def boss_drake() -> Signal:
    # The tempo counts quarter notes, so the dotted beat is 126.
    loop = Loop(189, HARMONY, metre=SIX_EIGHT)
    loop.melody(squeezebox, 0.56, 0, VERSE + CHORUS)
    loop.melody(brass, 0.42, 0, CREW)
    loop.melody(brass, 0.36, 8, CHORUS, octave=-1)
    loop.comp(squeezebox, 0.12, 0, 16, "..x.X-")
    loop.bass(0.58, 0, 8, "1---1-5---1-")
    loop.bass(0.56, 8, 8, "1-1-8-1-5-8-")
    loop.drum(kick(), 0.65, 0, 16, "X.....X...x.")
    loop.drum(barrel(), 0.4, 0, 16, "..x.X...xxX.")
    loop.drum(snare(), 0.42, 0, 16, "......X.....")
    wave = fade(noise(0.95, 600, 3500, 243), 0.8, 0.12)
    for bar in (0, 8):
        loop.drum(_thunder(), 0.45, bar, 1, "X...........")
        loop.drum(cymbal(), 0.16, bar, 1, "X...........")
        loop.melody(bell, 0.2, bar, "D6:6 D6:6")
        loop.drum(wave, 0.12, bar + 7, 1, "X...........")
        loop.drum(snare(), 0.35, bar + 7, 1, "..x.x...xxXx")
    return loop.render(echo=4)
