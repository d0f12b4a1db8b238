"""Effects for the quest. A cue named after a monster is its death cry."""

from .dsp import (
    PULSE,
    SAW,
    SQUARE,
    TRIANGLE,
    Signal,
    band,
    drop,
    echo,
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
from .voices import bell, brass, pluck


def _throat(pitch: Signal, vowel: float) -> Signal:
    """A buzz with a resonance near `vowel`, which makes it a voice and not a beep."""
    buzz = tone(pitch, SAW)
    return 0.3 * buzz + band(band(buzz, vowel * 0.8, vowel * 1.25), vowel * 0.6, vowel * 2) * 2.5


def _bubble(pitch: float) -> Signal:
    return strike(tone(glide(0.07, pitch, pitch * 2.2)), 0.025)


def _clack(pitch: float, seed: int) -> Signal:
    return mix(
        (0, 1, strike(noise(0.04, pitch, pitch * 3, seed), 0.007, 0.001)),
        (0, 0.7, strike(tone(glide(0.05, pitch)), 0.012, 0.001)),
    )


def _clang(pitch: float, seconds: float) -> Signal:
    """The partials of a struck bar."""
    partials = ((1, 1), (2.76, 0.6), (5.4, 0.3))
    return mix(
        *(
            (0, level, strike(tone(glide(seconds, pitch * ratio)), seconds * level / 4))
            for ratio, level in partials
        )
    )


def _thud(seconds: float, seed: int) -> Signal:
    weight = mix(
        (0, 1.3, strike(tone(drop(seconds, 170, 42, 0.05), TRIANGLE), seconds / 4)),
        (0, 1, strike(noise(seconds, 60, 500, seed), seconds / 4)),
        (0, 0.5, strike(noise(seconds / 3, 500, 2500, seed + 1), seconds / 16)),
    )
    return saturate(weight, 2.4)


def blob() -> Signal:
    squelch = tone(wobble(glide(0.22, 520, 300, 110), 34, 0.25), TRIANGLE)
    drips = ((0.14, 420), (0.21, 640), (0.3, 520), (0.37, 800))
    return mix(
        (0, 1, strike(squelch, 0.1)),
        (0, 0.7, strike(noise(0.16, 500, 2400, 60), 0.04)),
        *((start, 0.75 - start, _bubble(pitch)) for start, pitch in drips),
    )


def beetle() -> Signal:
    # The shell cracks, and the legs kick slower and slower.
    chirr = strike(tone(wobble(glide(0.26, 1500, 1300, 700), 55, 0.18), PULSE, 2500), 0.12)
    kicks = (0.16, 0.2, 0.25, 0.32, 0.41)
    return mix(
        (0, 1, _clack(900, 61)),
        (0.025, 0.9, _clack(1300, 62)),
        (0.03, 0.5, chirr),
        *((start, 0.7 - start, _clack(1900 - 1500 * start, 63 + n)) for n, start in enumerate(kicks)),
    )


def hound() -> Signal:
    yelp = fade(_throat(glide(0.13, 620, 1050, 820), 1500), 0.008, 0.05)
    whine = strike(_throat(wobble(glide(0.36, 800, 900, 640, 430), 13, 0.035), 1100), 0.22, 0.02)
    return mix((0, 1, yelp), (0.16, 0.8, whine))


def wisp() -> Signal:
    # Two voices a tritone apart, and the breath that snuffs them.
    sigh = glide(0.42, 900, 1500, 1100, 620)
    wail = tone(wobble(sigh, 11, 0.04)) + 0.5 * tone(wobble(sigh * 1.414, 8, 0.04))
    breath = strike(noise(0.4, 2000, 6000, 70), 0.14, 0.05)
    return echo(mix((0, 0.6, strike(wail, 0.2, 0.03)), (0, 0.4, breath)), 0.06, 0.35)


def chomper() -> Signal:
    belch = saturate(_throat(wobble(glide(0.3, 120, 150, 105, 70), 27, 0.16), 520), 2)
    chatter = ((0.3 + 0.065 * n, 0.9 - 0.17 * n, _clack(1100 - 200 * (n % 2), 71 + n)) for n in range(4))
    return mix((0, 1, strike(belch, 0.3, 0.012)), *chatter)


def turret() -> Signal:
    power_down = strike(tone(wobble(glide(0.5, 880, 330, 70), 24, 0.06), SQUARE, 1600), 0.25)
    return mix(
        (0, 0.8, _clang(520, 0.3)),
        (0, 0.6, strike(noise(0.1, 2000, 7000, 75), 0.03)),
        (0.04, 0.7, power_down),
        (0.42, 0.25, _clang(1250, 0.15)),
    )


def bark() -> Signal:
    def woof(pitch: float, seed: int) -> Signal:
        voice = _throat(wobble(glide(0.14, pitch, pitch * 1.7, pitch * 1.35, pitch * 0.8), 70, 0.07), 750)
        return strike(saturate(voice + 0.5 * noise(0.14, 500, 2200, seed), 2.2), 0.09, 0.008)

    return mix((0, 0.9, woof(230, 76)), (0.18, 1, woof(255, 77)))


def gulp() -> Signal:
    swallow = fade(tone(glide(0.17, 400, 170, 130, 360), TRIANGLE), 0.015, 0.04)
    return mix((0, 0.9, _clack(800, 78)), (0.07, 1, swallow), (0.25, 0.6, _bubble(240)))


def wind_up() -> Signal:
    # It swells where most cues decay, so it reads as a warning.
    whine = tone(wobble(glide(0.55, 180, 380, 1000), 22, 0.07), PULSE, 2200)
    pawls = (0, 0.13, 0.24, 0.33, 0.4, 0.46)
    return mix(
        (0, 1, fade(whine * glide(0.55, 0.25, 1), 0.02, 0.04)),
        *((start, 0.5, _clack(700 + 1600 * start, 80 + n)) for n, start in enumerate(pawls)),
    )


def shot() -> Signal:
    zap = strike(tone(drop(0.25, 1700, 190, 0.04), SQUARE, 2600), 0.08)
    return mix((0, 0.8, zap), (0, 0.7, _thud(0.18, 86)), (0, 0.4, strike(noise(0.28, 1200, 5000, 88), 0.07)))


def slam() -> Signal:
    rubble = (
        (start, 0.3 - start / 2, _clack(700 - 600 * start, 91 + n))
        for n, start in enumerate((0.17, 0.26, 0.38))
    )
    return mix((0, 1, _thud(0.62, 89)), (0, 0.25, _clang(140, 0.5)), *rubble)


def boss_hit() -> Signal:
    # The blast that caused it covers the start, so the roar comes late and above its boom.
    roar = saturate(_throat(wobble(glide(0.42, 200, 310, 250, 150), 31, 0.09), 900), 2.2)
    return mix((0, 0.7, _clang(660, 0.25)), (0.07, 1, strike(roar, 0.35, 0.025)))


def roar() -> Signal:
    # Two throats a fifth apart over a growl. The mouth opens, then closes as the pitch sinks.
    pitch = wobble(glide(1.2, 85, 150, 165, 150, 120, 62), 29, 0.11)
    mouth = glide(1.2, 0.15, 0.9, 1, 0.7, 0.3, 0.1)
    throats = mouth * (_throat(pitch, 850) + 0.6 * _throat(pitch * 1.49, 1300))
    growl = (1 - mouth) * _throat(pitch, 420) + 0.7 * tone(pitch / 2, TRIANGLE)
    breath = mouth * noise(1.2, 500, 2800, 210)
    return fade(saturate(throats + growl + 0.9 * breath, 2.6), 0.07, 0.45)


def rumble() -> Signal:
    # The cracks come faster and louder, and stop for a moment before the last boom.
    starts = (0, 0.24, 0.44, 0.61, 0.75, 0.87, 0.97)
    rubble = (1.42, 1.55, 1.71, 1.88)
    return mix(
        (0, 0.2, fade(noise(1.15, 50, 260, 211), 0.3, 0.15)),
        *((at, 0.5 + at / 5, _clack(900 + 350 * (n % 3), 212 + n)) for n, at in enumerate(starts)),
        *((at + 0.025, 0.36 + at / 6, _thud(0.22, 220 + 2 * n)) for n, at in enumerate(starts)),
        (1.2, 1.15, _thud(0.85, 234)),
        (1.2, 0.5, strike(noise(0.8, 200, 2200, 236), 0.2, 0.01)),
        *((at, (2.1 - at) / 3, _clack(1900 - 700 * at, 237 + n)) for n, at in enumerate(rubble)),
    )


def exit_open() -> Signal:
    # A bolt slides back; the chime ends on D, unresolved, since the stage is not over yet.
    return mix(
        (0, 0.8, _clack(520, 102)),
        (0.01, 0.3, fade(noise(0.1, 700, 2200, 103), 0.02, 0.03)),
        (0.1, 0.6, _clang(330, 0.16)),
        (0.15, 0.8, phrase(bell, 0.06, "D5:1 F#5:1 A5:1 D6:3")),
        (0.15, 0.3, phrase(pluck, 0.06, "D4:3 A4:4")),
    )


def medal() -> Signal:
    return mix(
        (0, 0.6, phrase(brass, 0.07, "D5:1 D5:1 G5:4")),
        (0, 0.3, phrase(brass, 0.07, "r:2 B4:4")),
        (0, 0.5, phrase(bell, 0.07, "r:2 G6:1 B6:1 D7:3")),
    )
