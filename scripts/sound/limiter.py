"""Holds down a loop's tallest peaks, so that tunes of one loudness also share one peak."""

import numpy as np

from .dsp import RATE, Signal, gain

# The peak of `battle` over its RMS, in decibels.
CREST = 14.6
# Samples on each side of a peak over which the gain eases.
REACH = RATE // 200


def limit(signal: Signal) -> Signal:
    """Dips the gain smoothly round each peak over the crest. The dips wrap, as the loop does."""
    ceiling = gain(CREST) * float(signal.std())
    dip = np.hanning(2 * REACH + 1)
    cut = np.zeros(len(signal))
    for peak in np.flatnonzero(np.abs(signal) > ceiling):
        near = (peak + np.arange(-REACH, REACH + 1)) % len(signal)
        cut[near] = np.maximum(cut[near], dip * (1 - ceiling / abs(signal[peak])))
    return np.asarray(signal * (1 - cut))
