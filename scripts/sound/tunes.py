"""The music: melodies, harmony and arrangements."""

from .dsp import Signal
from .loop import Loop
from .voices import bell, brass, cymbal, hat, kick, lead, pluck, reed, rim, snare

# F major. A motif and its sigh, the pair again a step up, a reply that closes, a bridge.
TITLE_HARMONY = "F | Dm7 | Gm7 | C7 | F | D7 | Gm7 C7 | F | Bbmaj7 | Am7 Dm7 | Gm7 | C7"
TITLE_VERSE = """
    A4:2 C5:1 F5:3 E5:2 C5:4 r:2 A4:1 C5:1   | D5:3 C5:3 A4:2 F4:4 r:4 |
    Bb4:2 D5:1 G5:3 F5:2 D5:4 r:2 Bb4:1 D5:1 | E5:3 D5:3 C5:2 G4:4 r:4 |
    A4:2 C5:1 F5:3 E5:2 C5:4 r:2 A4:1 C5:1   | D5:3 F#5:3 A5:2 F#5:4 r:2 D5:2 |
    G5:3 F5:1 D5:2 Bb4:2 C5:3 D5:1 E5:2 G5:2 | F5:8 r:2 C5:2 D5:2 F5:2 |
"""
TITLE_BRIDGE = """
    A5:6 F5:2 D5:4 F5:2 A5:2       | G5:3 E5:3 C5:2 F5:3 D5:3 A4:2 |
    Bb4:3 D5:3 F5:4 G5:2 F5:2 D5:2 | E5:3 D5:3 C5:2 Bb4:3 G4:3 r:2 |
"""
TITLE_REPLIES = """
    r:16 | r:11 A5:1 C6:2 D6:2 | r:16 | r:11 G5:1 Bb5:2 C6:2 |
    r:16 | r:16 | r:16 | r:2 A5:1 C6:1 F6:4 r:8 |
"""

# G major with a flat seventh. A hops; B sings long notes and climbs back through Eb and F.
BATTLE_HARMONY = """
    G | G | F  | C D | G  | Em | C D  | G |
    C | D | Bm | Em  | Am | C  | Eb F | D7
"""
BATTLE_A = """
    G4:2 B4:1 D5:2 r:1 G5:2 r:2 D5:2 E5:2 D5:2    | B4:3 G4:3 B4:2 D5:4 r:4 |
    F4:2 A4:1 C5:2 r:1 F5:2 r:2 C5:2 D5:2 C5:2    | E5:3 C5:3 E5:2 D5:4 r:2 A4:1 F#4:1 |
    G4:2 B4:1 D5:2 r:1 G5:2 r:2 D5:2 E5:2 D5:2    | B4:3 E5:3 G5:2 B5:4 A5:2 G5:2 |
    E5:2 G5:1 E5:2 r:1 C5:2 D5:2 F#5:2 A5:2 F#5:2 | G5:3 D5:3 B4:2 G4:2 r:2 B4:2 D5:2 |
"""
BATTLE_B = """
    E5:6 G5:6 E5:2 C5:2            | F#5:6 A5:6 F#5:2 D5:2 |
    D5:3 F#5:3 B5:4 A5:2 F#5:4     | G5:3 F#5:3 E5:6 r:2 B4:2 |
    C5:6 E5:6 A5:2 G5:2            | G5:3 E5:3 C5:4 D5:2 E5:4 |
    G5:3 Eb5:3 G5:2 A5:3 F5:3 A5:2 | A5:2 r:1 F#5:2 r:1 D5:2 C5:2 A4:2 F#4:2 r:2 |
"""
BATTLE_REPLIES = "r:16 | r:12 G5:1 A5:1 B5:1 D6:1 | r:16 | r:10 D6:1 A5:1 F#5:2 r:2 |"
BATTLE_COUNTER = """
    G4:16 | A4:16 | F#4:8 B4:8 | B4:8 G4:8 | A4:16 | G4:16 | Bb4:8 C5:8 | D5:6 r:10 |
"""


def title() -> Signal:
    loop = Loop(96, TITLE_HARMONY, swing=0.24)
    loop.melody(reed, 0.6, 0, TITLE_VERSE + TITLE_BRIDGE)
    loop.melody(bell, 0.25, 0, TITLE_REPLIES)
    loop.arpeggio(bell, 0.12, 8, 4, "0-1-2-3-4-3-2-1-")
    loop.comp(pluck, 0.14, 0, 12, "x--X--....X---..")
    loop.bass(0.5, 0, 12, "1----.5.1--.5-3-")
    loop.drum(kick(), 0.45, 0, 12, "X......xX.......")
    loop.drum(rim(), 0.4, 0, 12, "....X...")
    loop.drum(hat(), 0.15, 0, 12, "x.Xx")
    loop.drum(snare(), 0.2, 7, 1, ".............xxX")
    loop.drum(cymbal(), 0.1, 8, 1, "X...............")
    return loop.render()


def _battle_theme(loop: Loop) -> None:
    """What the two battle arrangements share."""
    loop.melody(lead, 0.7, 0, BATTLE_A + BATTLE_B)
    loop.melody(bell, 0.3, 0, BATTLE_REPLIES)
    loop.melody(reed, 0.18, 8, BATTLE_COUNTER)
    for bar in (0, 8):
        loop.drum(cymbal(), 0.22, bar, 1, "X...............")
        loop.drum(snare(), 0.5, bar, 7, "....X...")
        loop.drum(snare(), 0.5, bar + 7, 1, "....X..x.xX.XxX.")


def battle() -> Signal:
    loop = Loop(140, BATTLE_HARMONY)
    _battle_theme(loop)
    loop.melody(bell, 0.1, 8, BATTLE_B, octave=1)
    loop.comp(pluck, 0.19, 0, 8, "..X...X...X..xX.")
    loop.arpeggio(pluck, 0.12, 8, 8, "01213121")
    loop.bass(0.55, 0, 8, "1-.18-1-1-.15-8-")
    loop.bass(0.55, 8, 8, "1-8-1-8-1-8-5-8-")
    loop.drum(kick(), 0.65, 0, 8, "X.....x.X.x.....")
    loop.drum(kick(), 0.65, 8, 8, "X...")
    loop.drum(hat(), 0.25, 0, 8, "x.X.")
    loop.drum(hat(), 0.25, 8, 8, "x.Xx")
    return loop.render()


def hurry() -> Signal:
    """A tone higher and a quarter faster, over a galloping bass and a ticking clock."""
    loop = Loop(176, BATTLE_HARMONY, transpose=2)
    _battle_theme(loop)
    loop.melody(brass, 0.25, 0, BATTLE_A + BATTLE_B, octave=-1)
    loop.comp(pluck, 0.16, 0, 16, "X..X..X.")
    loop.arpeggio(pluck, 0.13, 0, 16, "3212")
    loop.bass(0.55, 0, 16, "1-118-11")
    loop.drum(kick(), 0.65, 0, 16, "X...")
    loop.drum(rim(), 0.25, 0, 16, "..X.")
    loop.drum(hat(), 0.25, 0, 16, "xxXx")
    return loop.render()
