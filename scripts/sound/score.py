"""The notation that tunes are written in.

A melody is words like `F#5:3` (a note and its length in sixteenths) or `r:2` (a rest).
Harmony is one or two chord names a bar. `|` separates the bars of both.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .dsp import Signal, mix
from .voices import Voice

BAR = 16  # Sixteenths in a bar, unless a tune gives another `metre`.
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}


class Note(NamedTuple):
    step: int
    length: int
    key: int  # MIDI number


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    def voicing(self, lowest: int) -> list[int]:
        """The chord within the octave above `lowest`, so its voices move by small steps."""
        return sorted(lowest + (self.root + i - lowest) % 12 for i in self.intervals)


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def _split(word: str) -> tuple[int, str]:
    """The pitch class that `word` starts with, and the rest of it."""
    shift = ACCIDENTALS.get(word[1:2], 0)
    return LETTERS[word[0]] + shift, word[2 if shift else 1 :]


def notes(text: str, metre: int = BAR) -> Iterator[Note]:
    step = 0
    for word in text.split():
        if word == "|":
            if step % metre:
                raise ValueError(f"a bar line falls on sixteenth {step} of: {text}")
            continue
        name, length = word.split(":")
        if name != "r":
            pitch, octave = _split(name)
            yield Note(step, int(length), pitch + 12 * (int(octave) + 1))
        step += int(length)


def chords(text: str, metre: int = BAR) -> list[Chord]:
    """The chord that sounds on each sixteenth."""
    out: list[Chord] = []
    for bar in text.split("|"):
        names = bar.split()
        for root, quality in map(_split, names):
            out += [Chord(root, QUALITIES[quality])] * (metre // len(names))
    return out


def phrase(voice: Voice, sixteenth: float, text: str) -> Signal:
    """A melody played once, for jingles and chimes."""
    return mix(
        *(
            (note.step * sixteenth, 1, voice(hertz(note.key), note.length * sixteenth * 0.9))
            for note in notes(text)
        )
    )
