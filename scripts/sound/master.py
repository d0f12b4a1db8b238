"""Sets levels and writes the files."""

import subprocess
from pathlib import Path

import numpy as np

from .dsp import RATE, Signal, band, fade, gain

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
MUSIC_RATE = 32_000
EFFECT_PEAK = gain(-3.1)
# Clicks and noise are the hardest sounds to code, so effects get more bits than music.
EFFECT_QUALITY = 8
# Lossy coding moves peaks, so music keeps more room under -3 dBFS.
MUSIC_PEAK = gain(-3.8)


def _loudness(signal: Signal, seconds: float) -> float:
    """RMS of the loudest stretch of `seconds`, discounting bass as the ear does."""
    window = round(seconds * RATE)
    energy = np.cumsum(band(np.pad(signal, window), 100) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def _level(signal: Signal, decibels: float, seconds: float, ceiling: float) -> Signal:
    """`signal` at the loudness asked for, or as near as the peak ceiling allows."""
    wanted = gain(decibels) / _loudness(signal, seconds)
    return signal * min(wanted, ceiling / float(np.abs(signal).max()))


def _pcm(signal: Signal) -> bytes:
    return np.round(signal * 32767).astype("<i2").tobytes()


def write_effect(name: str, signal: Signal, decibels: float) -> None:
    # The padding takes the filter's ring, which would otherwise wrap to the start.
    signal = band(np.pad(signal, (0, RATE // 4)), 25)
    audible = np.flatnonzero(np.abs(signal) > np.abs(signal).max() * gain(-60))
    signal = fade(signal[audible[0] : audible[-1]], 0.0005, 0.015)
    # Taking the mean out as an arch leaves both ends at zero.
    arch = np.hanning(len(signal))
    signal = signal - arch * (signal.sum() / arch.sum())
    _encode(name, _level(signal, decibels, 0.15, EFFECT_PEAK), RATE, EFFECT_QUALITY)


def write_music(name: str, signal: Signal, decibels: float, quality: float = 7) -> None:
    signal = _level(signal, decibels, 3.0, MUSIC_PEAK)
    # Resampling by FFT treats the signal as periodic, which keeps the join intact.
    size = round(len(signal) * MUSIC_RATE / RATE)
    signal = np.fft.irfft(np.fft.rfft(signal), size) * (size / len(signal))
    _encode(name, signal, MUSIC_RATE, quality)


def _encode(name: str, signal: Signal, rate: int, quality: float) -> None:
    command = [
        "oggenc",
        "--quiet",
        f"--quality={quality}",
        "--serial=1",
        "--raw",
        "--raw-chan=1",
        f"--raw-rate={rate}",
        "--output",
        str(SOUNDS / f"{name}.ogg"),
        "-",
    ]
    subprocess.run(command, input=_pcm(signal), check=True)
