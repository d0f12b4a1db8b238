"""Effects for the items a player carries, and for what they do."""

from . import voices
from .dsp import (
    SAW,
    SQUARE,
    TRIANGLE,
    Signal,
    clock,
    drop,
    fade,
    glide,
    mix,
    noise,
    strike,
    tone,
    wobble,
)
from .score import phrase


def _whoosh(seconds: float, pitches: tuple[float, ...], seed: int) -> Signal:
    """Overlapping bands of noise, which the ear hears as one sweep through `pitches`."""
    step = seconds / (len(pitches) + 2)
    gusts = (noise(3 * step, pitch / 1.2, pitch * 1.2, seed + n) for n, pitch in enumerate(pitches))
    return mix(*((n * step, 1, fade(gust, 1.5 * step, 1.5 * step)) for n, gust in enumerate(gusts)))


def throw() -> Signal:
    # A soft grab and a heave, with none of the smack of a punch.
    return mix(
        (0, 0.8, strike(tone(glide(0.07, 210, 330), TRIANGLE), 0.025, 0.004)),
        (0, 0.35, strike(noise(0.04, 400, 1400, 50), 0.012)),
        (0.06, 0.7, _whoosh(0.28, (500, 900, 1600, 2200, 1500), 51)),
        (0.08, 0.25, fade(tone(glide(0.24, 380, 760, 900)), 0.08, 0.14)),
    )


def line() -> Signal:
    # The thud of one bomb being placed, clipped short and climbing along the row.
    row = [strike(tone(drop(0.09, p * 2.4, p, 0.014), TRIANGLE), 0.022) for p in (175, 196, 220, 247, 294)]
    tap = strike(noise(0.03, 700, 2500, 60), 0.006)
    return mix(*((n * 0.055, 1, mix((0, 1, bomb), (0, 0.2, tap))) for n, bomb in enumerate(row)))


def jelly() -> Signal:
    # A spring: the wobble starts wide and settles, and the twang opens and shuts with it.
    swing = tone(glide(0.45, 17, 11)) * 0.5 ** (clock(0.45) / 0.18)
    pitch = drop(0.45, 130, 290, 0.05) * 1.35**swing
    return strike(tone(pitch, SAW[:10], 650 * 3.0**swing), 0.16, 0.004)


def ghost() -> Signal:
    # Two voices slightly out of tune beat against each other, like a hollow moan.
    moan = wobble(glide(0.55, 470, 700, 640, 440), 7, 0.025, 0.2)
    return mix(
        (0, 0.5, fade(tone(moan) + 0.5 * tone(moan * 1.018) + 0.2 * tone(moan * 2**0.5), 0.12, 0.33)),
        (0, 0.4, _whoosh(0.5, (3400, 2600, 1900, 1400, 1000), 61)),
    )


def blaze() -> Signal:
    # Brass where an ordinary pickup has bells, in the same key.
    return mix(
        (0, 0.8, _whoosh(0.34, (250, 450, 900, 1800, 3400), 70)),
        (0.1, 1, phrase(voices.brass, 0.06, "G4:1 D5:1 G5:1 B5:5")),
        (0.28, 0.5, phrase(voices.brass, 0.06, "D5:5")),
        (0.26, 0.25, strike(noise(0.38, 2500, 7000, 75), 0.13, 0.03)),
    )


def swap() -> Signal:
    # Two voices trade pitches, a tritone apart as in the curse that causes it.
    low, high = 440, 440 * 2**1.5
    up = tone(glide(0.3, low, low, high, high), SQUARE, 1400)
    down = tone(glide(0.3, high, high, low, low), TRIANGLE)
    return mix(
        (0, 0.6, fade(up + down, 0.008, 0.06)),
        (0.31, 0.9, strike(tone(glide(0.06, high), SQUARE, 1400), 0.025)),
        (0.37, 0.9, strike(tone(glide(0.1, low), SQUARE, 1400), 0.035)),
    )
