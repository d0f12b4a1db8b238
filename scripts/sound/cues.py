"""Menu sounds, the countdown and the jingles. They sit in or near the battle theme's G."""

from . import voices
from .dsp import SAW, SQUARE, TRIANGLE, Signal, echo, fade, glide, mix, strike, tone
from .score import phrase
from .voices import bass, bell, brass, lead, pluck, reed


def count() -> Signal:
    return strike(tone(glide(0.18, 587.33), SQUARE, 1800), 0.14, 0.004)


def go() -> Signal:
    # The countdown's D resolves up to G.
    chord = ((783.99, 1.0), (1174.66, 0.35), (392.0, 0.5), (493.88, 0.3))
    return mix(
        *(
            (0, level, strike(tone(glide(0.55, pitch), SQUARE, 2400), 0.28, 0.004))
            for pitch, level in chord
        )
    )


def win() -> Signal:
    step = 0.085
    band = mix(
        (0, 1.0, phrase(lead, step, "G4:1 B4:1 D5:1 G5:3 E5:2 F#5:2 G5:7")),
        (0, 0.45, phrase(reed, step, "r:3 B4:3 C5:2 A4:2 B4:7")),
        (0, 0.7, phrase(bass, step, "G2:3 G3:3 C3:2 D3:2 G2:7")),
        (0, 0.35, phrase(bell, step, "r:10 G5:1 B5:1 D6:1 G6:6")),
        (10 * step, 0.2, voices.cymbal()),
    )
    return echo(band, 0.11, 0.2)


def lose() -> Signal:
    step = 0.1
    band = mix(
        (0, 1.0, phrase(brass, step, "D4:3 C#4:3 C4:3 Bb3:9")),
        (0, 0.3, phrase(reed, step, "Bb3:3 A3:3 Ab3:3 G3:7")),
        (0, 0.5, phrase(bass, step, "r:9 G2:7")),
    )
    return echo(band, 0.11, 0.15)


def draw() -> Signal:
    # A shrug: it ends on a suspended chord, neither major nor minor.
    step = 0.095
    band = mix(
        (0, 1.0, phrase(reed, step, "D5:2 B4:2 D5:2 B4:2 r:1 A4:6")),
        (0, 0.5, phrase(pluck, step, "G4:2 r:2 G4:2 r:3 G4:6")),
        (0, 0.6, phrase(bass, step, "G2:2 r:2 E3:2 r:3 D3:6")),
    )
    return echo(band, 0.11, 0.2)


def champion() -> Signal:
    # The battle theme's opening, then its flat-sixth, flat-seventh climb, at last resolved.
    step = 0.085
    band = mix(
        (0, 1.0, phrase(brass, step, "G4:2 B4:1 D5:3 G5:4 G5:2 Eb5:1 G5:1 A5:2 F5:1 A5:1 B5:11")),
        (0, 0.5, phrase(brass, step, "D4:2 G4:1 B4:3 D5:4 Bb4:4 C5:4 D5:11")),
        (0, 0.4, phrase(brass, step, "r:6 B4:4 G4:4 A4:4 G5:11")),
        (0, 0.7, phrase(bass, step, "G2:3 D3:3 G3:4 Eb3:4 F3:4 G2:10")),
        (0, 0.3, phrase(bell, step, "r:18 G5:1 B5:1 D6:1 G6:1 D6:1 G6:7")),
        *((n * step, 0.6, voices.kick()) for n in (0, 6, 10, 14, 18)),
        *((n * step, 0.35, voices.snare()) for n in (3, 8, 9, 12, 15, 16, 17)),
        (18 * step, 0.35, voices.cymbal()),
    )
    return echo(band, 0.1, 0.2)


def trophy() -> Signal:
    # A metal cup lands and rocks once. Its close pair of partials beats, which reads as shine.
    partials = ((2349, 1, 0.08), (2362, 0.4, 0.1), (3136, 0.55, 0.06), (6484, 0.3, 0.025))
    clink = mix(*((0, level, strike(tone(glide(0.34, p)), decay, 0.001)) for p, level, decay in partials))
    return mix((0, 0.6, voices.rim()), (0, 1, clink), (0.07, 0.45, clink))


def menu_move() -> Signal:
    return strike(tone(glide(0.06, 740, 784, 784), TRIANGLE), 0.018)


def menu_pick() -> Signal:
    return phrase(pluck, 0.055, "G5:1 D6:2")


def menu_back() -> Signal:
    return phrase(pluck, 0.055, "D5:1 G4:2")


def reload() -> Signal:
    return echo(phrase(bell, 0.08, "D5:1 A5:1 D6:4"), 0.09, 0.25)


def error() -> Signal:
    low = glide(0.11, 156, 147)
    buzz = fade(tone(low, SAW, 900) + 0.5 * tone(low * 1.06, SAW, 900), 0.005, 0.03)
    return mix((0, 1, buzz), (0.15, 0.9, buzz))
