"""A stretch of music that is a ring: whatever runs off the end sounds at the start."""

import numpy as np

from . import voices
from .dsp import RATE, Signal, band, noise
from .score import BAR, chords, hertz, notes
from .voices import Voice

# The ring is cut just before the downbeat. Vorbis blurs the sound ahead of a drum hit,
# and a cut through that blur would tick.
LEAD_IN = 0.012
ACCENTS = {"X": 1.0, "x": 0.55, ".": 0.0}


class Loop:
    """Parts are added from a `bar`, counted from 0. Patterns have a character a sixteenth."""

    def __init__(
        self, bpm: float, harmony: str, swing: float = 0, transpose: int = 0, metre: int = BAR
    ) -> None:
        self.metre = metre
        self.chords = chords(harmony, metre)
        self.sixteenth = 15 / bpm
        self.swing = swing
        self.transpose = transpose
        size = round(len(self.chords) * self.sixteenth * RATE)
        self.dry = np.zeros(size)
        self.wet = np.zeros(size)

    def _time(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * self.sixteenth

    def _add(self, bus: Signal, step: int, signal: Signal) -> None:
        start = round((self._time(step) + LEAD_IN) * RATE)
        bus[(start + np.arange(len(signal))) % len(bus)] += signal

    def _note(self, voice: Voice, step: int, length: int, key: int) -> Signal:
        held = 0.88 * (self._time(step + length) - self._time(step))
        return voice(hertz(key + self.transpose), held)

    def _hits(self, bar: int, bars: int, pattern: str) -> list[tuple[int, int, str]]:
        """(step, length, character) of each hit; `-` holds the hit and `.` rests."""
        line = pattern * (bars * self.metre // len(pattern))
        return [
            (bar * self.metre + i, len(line) - i - len(line[i + 1 :].lstrip("-")), mark)
            for i, mark in enumerate(line)
            if mark not in ".-"
        ]

    def melody(self, voice: Voice, level: float, bar: int, text: str, octave: int = 0) -> None:
        for note in notes(text, self.metre):
            step = bar * self.metre + note.step
            sound = self._note(voice, step, note.length, note.key + 12 * octave)
            self._add(self.wet, step, level * sound)

    def bass(self, level: float, bar: int, bars: int, pattern: str, voice: Voice = voices.bass) -> None:
        """`1`, `3`, `5` and `8` are degrees of the chord."""
        for step, length, mark in self._hits(bar, bars, pattern):
            chord = self.chords[step]
            root = 38 + (chord.root - 38) % 12
            key = root + {"1": 0, "3": chord.intervals[1], "5": 7, "8": 12}[mark]
            self._add(self.dry, step, level * self._note(voice, step, length, key))

    def comp(self, voice: Voice, level: float, bar: int, bars: int, pattern: str) -> None:
        """Whole chords, below the melody."""
        for step, length, mark in self._hits(bar, bars, pattern):
            for key in self.chords[step].voicing(55):
                sound = self._note(voice, step, length, key)
                self._add(self.wet, step, level * ACCENTS[mark] * sound)

    def arpeggio(self, voice: Voice, level: float, bar: int, bars: int, pattern: str) -> None:
        """Digits count chord notes upwards from the G above middle C."""
        for step, length, mark in self._hits(bar, bars, pattern):
            keys = self.chords[step].voicing(67)
            octave, index = divmod(int(mark), len(keys))
            sound = self._note(voice, step, length, keys[index] + 12 * octave)
            self._add(self.wet, step, level * sound)

    def drum(self, hit: Signal, level: float, bar: int, bars: int, pattern: str) -> None:
        for step, _, mark in self._hits(bar, bars, pattern):
            self._add(self.dry, step, level * ACCENTS[mark] * hit)

    def render(self, echo: int = 3) -> Signal:
        """The mix, with a repeat `echo` sixteenths late and a small room. Both wrap round too."""
        size = len(self.dry)
        delayed = np.roll(band(self.wet, 400, 2500), round(echo * self.sixteenth * RATE))
        room = noise(1.0, 350, 4000, 30) * np.exp(-np.linspace(0, 7, RATE))
        room *= 0.09 / np.sqrt(np.sum(room**2))
        reverb = np.fft.irfft(np.fft.rfft(self.wet) * np.fft.rfft(room, size), size)
        return band(self.dry + self.wet + 0.17 * delayed + np.roll(reverb, RATE // 50), 32)
