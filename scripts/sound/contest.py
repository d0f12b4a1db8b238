"""Effects for mounts, and for matches that are won on points. The tuned ones are in the battle theme's G."""

from . import voices
from .dsp import (
    PULSE,
    SQUARE,
    TRIANGLE,
    Signal,
    drop,
    fade,
    glide,
    mix,
    noise,
    saturate,
    strike,
    tone,
    wobble,
)
from .score import phrase


def _crack(pitch: float, seed: int) -> Signal:
    return mix(
        (0, 1, strike(noise(0.04, pitch, pitch * 3, seed), 0.008, 0.001)),
        (0, 0.5, strike(tone(glide(0.03, pitch)), 0.006, 0.001)),
    )


def _feet(count: int, gap: float, fading: float) -> Signal:
    """Left and right differ in pitch, or they would sound like a motor."""
    steps = [
        mix(
            (0, 1, strike(tone(drop(0.05, pitch * 2, pitch, 0.008), TRIANGLE), 0.014)),
            (0, 0.3, strike(noise(0.03, 600, 2000, 80), 0.007)),
        )
        for pitch in (230, 290)
    ]
    return mix(*((n * gap, fading**n, steps[n % 2]) for n in range(count)))


def hatch() -> Signal:
    chirp = fade(tone(glide(0.09, 1700, 2700, 2300), TRIANGLE), 0.01, 0.04)
    cheep = fade(tone(wobble(glide(0.15, 1900, 3000, 3136), 35, 0.03), TRIANGLE), 0.01, 0.08)
    cracks = ((0, 0.7, 1300), (0.08, 0.8, 1700), (0.13, 1, 1100), (0.155, 0.6, 2000))
    return mix(
        *((start, level, _crack(pitch, 81 + n)) for n, (start, level, pitch) in enumerate(cracks)),
        (0.24, 0.35, chirp),
        (0.36, 0.4, cheep),
    )


def hop() -> Signal:
    # It climbs all the way, where a jelly bomb's spring settles on one low note.
    spring = wobble(glide(0.3, 220, 470, 640, 760), 26, 0.09, 0.06)
    return strike(tone(spring, SQUARE, 900), 0.13, 0.005)


def dash() -> Signal:
    gusts = (
        (n * 0.045, 0.5, fade(noise(0.16, pitch / 1.3, pitch * 1.3, 85 + n), 0.05, 0.1))
        for n, pitch in enumerate((1000, 2000, 3000, 1800, 1000))
    )
    return mix(*gusts, (0, 1, _feet(6, 0.055, 0.9)))


def munch() -> Signal:
    def bite(pitch: float, seed: int) -> Signal:
        crumbs = ((n * 0.017, 0.8**n, _crack(pitch * (1 + n % 3 / 4), seed + n)) for n in range(5))
        jaw = strike(tone(drop(0.08, 300, 140, 0.015), TRIANGLE), 0.025)
        return saturate(mix((0, 0.7, jaw), *crumbs), 2)

    return mix((0, 1, bite(900, 90)), (0.15, 0.85, bite(750, 95)), (0.3, 0.7, bite(620, 100)))


def bolt() -> Signal:
    squeal = tone(wobble(glide(0.25, 800, 1500, 1400, 1050), 24, 0.06), PULSE, 2600)
    return mix((0, 0.6, fade(squeal, 0.012, 0.14)), (0.18, 1, _feet(6, 0.06, 0.72)))


def return_soon() -> Signal:
    # It swells rather than strikes, so that it warns without startling.
    rise = glide(0.9, 587.33, 784, 1174.66)
    shimmer = tone(rise) + 0.5 * tone(rise * 1.012)
    return fade(shimmer + 0.3 * tone(rise * 2), 0.5, 0.2)


def returned() -> Signal:
    return mix(
        (0, 1, strike(tone(glide(0.07, 400, 1300), TRIANGLE), 0.03)),
        (0, 0.4, _crack(1800, 105)),
        (0.04, 0.6, voices.bell(1567.98, 0.15)),
        (0.04, 0.3, voices.bell(2349.32, 0.12)),
    )


def crown_on() -> Signal:
    # Repeated notes, as on a herald's trumpet, set it apart from the pickups' runs.
    return mix(
        (0, 1, phrase(voices.brass, 0.07, "D5:1 D5:1 D5:1 G5:5")),
        (0, 0.5, phrase(voices.brass, 0.07, "B4:1 B4:1 B4:1 D5:5")),
    )


def crown_off() -> Signal:
    def clang(pitch: float) -> Signal:
        partials = ((1, 1, 0.05), (1.51, 0.6, 0.04), (2.76, 0.6, 0.03), (4.1, 0.3, 0.015))
        ring = (
            (0, level, strike(tone(glide(0.18, pitch * ratio)), decay, 0.001))
            for ratio, level, decay in partials
        )
        return mix((0, 0.5, _crack(2200, 106)), *ring)

    # Each bounce is sooner and softer than the last.
    bounces = ((0, 1180), (0.12, 1040), (0.21, 1230), (0.27, 1090), (0.31, 1160))
    return mix(*((start, 0.75**n, clang(pitch)) for n, (start, pitch) in enumerate(bounces)))


def score() -> Signal:
    return strike(tone(drop(0.09, 988, 1174.66, 0.008), SQUARE, 2200), 0.03)


def lead() -> Signal:
    notes = "B4:1 E5:3"
    return mix((0, 1, phrase(voices.reed, 0.1, notes)), (0, 0.5, phrase(voices.bell, 0.1, notes)))


def last_seconds() -> Signal:
    # A wood block: dry and high, so that it cuts through blasts and is not taken for the countdown.
    return mix(
        (0, 1, strike(tone(drop(0.14, 1900, 1480, 0.003)), 0.028, 0.001)),
        (0, 0.5, strike(tone(glide(0.1, 740), TRIANGLE), 0.02, 0.001)),
        (0, 0.5, _crack(2400, 107)),
    )
