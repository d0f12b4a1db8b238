"""Oscillators, envelopes, filters and mixing. Times are seconds, pitches hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
# Partials fade out below this, so nothing aliases, even at the music's 32 kHz.
TOP = 12_000.0

SINE = (1.0,)
SQUARE = tuple(n % 2 / n for n in range(1, 16))
TRIANGLE = tuple((0, 1, 0, -1)[n % 4] / n**2 for n in range(1, 12))
SAW = tuple(1 / n for n in range(1, 21))
PULSE = tuple(float(np.sin(np.pi * n / 4)) / n for n in range(1, 19))


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def glide(seconds: float, *pitches: float) -> Signal:
    """A pitch curve through evenly spaced `pitches`, straight to the ear."""
    times = np.linspace(0, seconds, len(pitches))
    return np.asarray(np.exp(np.interp(clock(seconds), times, np.log(pitches))))


def drop(seconds: float, start: float, end: float, time: float) -> Signal:
    """A pitch curve that settles quickly, like a struck drum skin."""
    return end + (start - end) * np.exp(-clock(seconds) / time)


def wobble(pitch: Signal, speed: float, depth: float, onset: float = 0.01) -> Signal:
    """`pitch` with a vibrato that grows over `onset`."""
    t = clock(len(pitch) / RATE)
    swell = np.minimum(t / onset, 1) ** 2
    return np.asarray(pitch * (1 + depth * swell * np.sin(2 * np.pi * speed * t)))


def tone(pitch: Signal, shape: Sequence[float] = SINE, bright: float | Signal = TOP) -> Signal:
    """A sum of harmonics of `pitch`; those above `bright` are softened."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    out = np.zeros(len(pitch))
    for n, level in enumerate(shape, 1):
        if abs(level) > 1e-6 and n * pitch.min() < TOP:
            room = np.clip((TOP - n * pitch) / 2000, 0, 1)
            out += level * room * np.sin(n * phase) / (1 + ((n - 1) * pitch / bright) ** 2)
    return out


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Raised-cosine ends, so the first and last samples are zero."""
    t = clock(len(signal) / RATE)
    edges = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    return np.asarray(signal * np.sin(edges * np.pi / 2) ** 2)


def strike(signal: Signal, decay: float, attack: float = 0.002) -> Signal:
    """A percussive envelope that falls to 1/e after `decay`."""
    seconds = len(signal) / RATE
    return fade(signal * np.exp(-clock(seconds) / decay), attack, seconds / 4)


def band(signal: Signal, low: float, high: float = TOP) -> Signal:
    """Two-pole Butterworth high- and low-pass. Circular: the end rings into the start."""
    s = 1j * np.fft.rfftfreq(len(signal), 1 / RATE)
    a, b = s / low, s / high
    response = a**2 / (a**2 + 2**0.5 * a + 1) / (b**2 + 2**0.5 * b + 1)
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(seconds: float, low: float, high: float, seed: int) -> Signal:
    """Noise between two pitches, at one level whatever the bandwidth."""
    # RandomState's stream is frozen across numpy versions; Generator's is not.
    white = np.random.RandomState(seed).uniform(-1, 1, round(seconds * RATE))
    shaped = band(band(white, low, high), low / 2, high * 1.5)
    return shaped * (0.4 / float(shaped.std()))


def saturate(signal: Signal, drive: float) -> Signal:
    """Rounds the peaks. The added harmonics let small speakers suggest the bass."""
    return np.tanh(signal * (drive / float(np.abs(signal).max())))


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Sums layers of (start, level, signal)."""
    out = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in layers))
    for start, level, signal in layers:
        at = round(start * RATE)
        out[at : at + len(signal)] += level * signal
    return out


def echo(signal: Signal, delay: float, level: float) -> Signal:
    """Three fading repeats."""
    return mix(*((n * delay, level**n, signal) for n in range(4)))
