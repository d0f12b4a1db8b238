"""The instruments. A pitched voice takes a pitch and how long the note is held."""

from collections.abc import Callable

import numpy as np

from .dsp import (
    PULSE,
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
    saturate,
    strike,
    tone,
    wobble,
)

Voice = Callable[[float, float], Signal]


def _held(signal: Signal, t: Signal, sustain: float, attack: float, release: float) -> Signal:
    return fade(signal * (sustain + (1 - sustain) * np.exp(-t / 0.09)), attack, release)


def lead(pitch: float, seconds: float) -> Signal:
    """A nasal pulse wave that scoops up into the note."""
    t = clock(seconds + 0.02)
    curve = wobble(drop(seconds + 0.02, pitch * 0.97, pitch, 0.01), 6, 0.007, 0.3)
    return _held(tone(curve, PULSE, 2200 + 2500 * np.exp(-t / 0.07)), t, 0.65, 0.004, 0.05)


def reed(pitch: float, seconds: float) -> Signal:
    """A hollow, singing square wave."""
    t = clock(seconds + 0.04)
    curve = wobble(np.full(len(t), pitch), 5.2, 0.007, 0.35)
    return 0.8 * _held(tone(curve, SQUARE, 1900), t, 0.75, 0.012, 0.08)


def brass(pitch: float, seconds: float) -> Signal:
    """Two detuned saws that brighten as the note speaks."""
    t = clock(seconds + 0.04)
    curve = wobble(np.full(len(t), pitch), 5.5, 0.006, 0.4)
    bright = 3000 - 2400 * np.exp(-t / 0.03)
    pair = 0.6 * tone(curve, SAW, bright) + 0.2 * tone(curve * 1.005, SAW, bright)
    return _held(pair, t, 0.7, 0.008, max(0.06, seconds / 2))


def bell(pitch: float, seconds: float) -> Signal:
    """A celesta. It rings on a little past the note."""
    length = seconds + 0.15
    return mix(
        *(
            (0, level, strike(tone(glide(length, pitch * ratio)), length / (3 + 2 * ratio)))
            for ratio, level in ((1, 1), (2, 0.3), (4.02, 0.12))
        )
    )


def pluck(pitch: float, seconds: float) -> Signal:
    """A soft electric-piano-like stab, for chords and menus."""
    t = clock(seconds + 0.04)
    wave = tone(np.full(len(t), pitch), SAW[:8], 500 + 2000 * np.exp(-t / 0.04))
    return strike(wave, 0.03 + seconds * 0.6, 0.003)


def bass(pitch: float, seconds: float) -> Signal:
    """A triangle for weight, with a plucked pulse so it carries on a laptop."""
    t = clock(seconds + 0.01)
    curve = np.full(len(t), pitch)
    wave = 0.6 * tone(curve, TRIANGLE) + 0.6 * tone(curve, PULSE, 400 + 900 * np.exp(-t / 0.06))
    return _held(wave, t, 0.65, 0.004, 0.03)


def kick() -> Signal:
    return saturate(strike(tone(drop(0.2, 190, 52, 0.02)), 0.055), 1.5)


def snare() -> Signal:
    return mix(
        (0, 0.9, strike(noise(0.18, 1000, 6000, 1), 0.045)),
        (0, 0.6, strike(tone(drop(0.1, 290, 185, 0.015)), 0.03)),
    )


def rim() -> Signal:
    return mix(
        (0, 0.6, strike(tone(drop(0.06, 1100, 780, 0.004)), 0.012, 0.001)),
        (0, 0.5, strike(noise(0.09, 1200, 4500, 2), 0.02)),
    )


def hat() -> Signal:
    return strike(noise(0.07, 6000, 10_000, 3), 0.016)


def cymbal() -> Signal:
    return strike(noise(1.1, 4000, 9000, 4), 0.28, 0.006)
