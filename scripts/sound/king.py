"""The garden boss's tune: a pompous march for brass that cannot hold a note, in G minor."""

from .dsp import SAW, Signal, clock, drop, fade, tone, wobble
from .loop import Loop
from .voices import bell, brass, cymbal, kick, lead, pluck, snare

# A dotted fanfare struts up the chord, then slithers down by semitones.
HARMONY = "Gm | Gm D7 | Gm | A7 D | Cm | Gm | Eb D7 | Gm D7"
MELODY = """
    G4:3 G4:1 Bb4:3 D5:1 G5:6 D5:2     | Eb5:2 D5:2 C#5:2 D5:2 A4:4 r:2 D4:2 |
    G4:3 G4:1 Bb4:3 D5:1 Bb5:6 G5:2    | A5:2 G#5:2 G5:2 E5:2 F#5:4 D5:3 D5:1 |
    Eb5:3 Eb5:1 G5:3 Eb5:1 C6:6 G5:2   | Bb5:2 A5:2 G5:2 F#5:2 G5:4 D5:3 D5:1 |
    Eb5:3 G5:1 Bb5:4 A5:3 F#5:1 D5:4   | G5:3 D5:1 G4:4 r:2 F#4:2 A4:3 D4:1 |
"""
REPLIES = "r:16 | r:11 D6:1 C#6:1 D6:3 | r:16 | r:16 | r:16 | r:16 | r:16 | r:6 G6:1 F#6:1 D6:2 r:6 |"


def _jelly_horn(pitch: float, seconds: float) -> Signal:
    """A horn that scoops up from flat, and quivers more the longer it is held."""
    length = seconds + 0.04
    curve = wobble(drop(length, pitch * 0.92, pitch, 0.022), 7, 0.028, 0.3)
    bright = wobble(2600 - 2000 * 0.5 ** (clock(length) / 0.02), 7, 0.35, 0.2)
    return fade(0.7 * tone(curve, SAW[:12], bright), 0.01, 0.06)


def boss_king() -> Signal:
    loop = Loop(124, HARMONY)
    loop.melody(_jelly_horn, 0.62, 0, MELODY)
    loop.melody(brass, 0.24, 0, MELODY, octave=-1)
    loop.melody(bell, 0.25, 0, REPLIES)
    loop.comp(pluck, 0.18, 0, 8, "..X...X...X...Xx")
    loop.arpeggio(lead, 0.09, 4, 4, "0.12")
    loop.bass(0.42, 0, 8, "1-..5-..1-.15-3-")
    loop.bass(0.22, 0, 8, "1-..5-..1-.15-3-", _jelly_horn)
    loop.drum(kick(), 0.65, 0, 8, "X...")
    loop.drum(snare(), 0.4, 0, 7, "...xX..x..xxX.x.")
    loop.drum(snare(), 0.45, 7, 1, "...xX...xxxxXxXX")
    for bar in (0, 4):
        loop.drum(cymbal(), 0.2, bar, 1, "X...............")
    return loop.render()
