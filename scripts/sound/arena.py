"""Effects for what happens in the maze."""

from . import voices
from .dsp import (
    PULSE,
    SQUARE,
    TRIANGLE,
    Signal,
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


def _bubble(pitch: float, seconds: float = 0.07) -> Signal:
    """A bubble's pitch rises as it nears the surface."""
    return strike(tone(glide(seconds, pitch, pitch * 1.9)), seconds / 3)


def place() -> Signal:
    return mix(
        (0, 1, strike(tone(drop(0.14, 460, 175, 0.022), TRIANGLE), 0.036)),
        (0, 0.15, strike(noise(0.03, 700, 2500, 10), 0.006)),
    )


def blast() -> Signal:
    # The higher a band, the sooner it dies: a crack that darkens into a rumble.
    body = mix(
        (0, 1.2, strike(tone(drop(0.55, 170, 46, 0.045)), 0.15)),
        (0, 0.5, strike(noise(0.25, 1500, 5000, 11), 0.04, 0.001)),
        (0, 1.0, strike(noise(0.7, 300, 1400, 12), 0.13)),
        (0, 1.1, strike(noise(1.05, 60, 380, 13), 0.23, 0.01)),
    )
    return saturate(body, 2.4)


def splash() -> Signal:
    drops = ((0.05, 520), (0.11, 830), (0.16, 640), (0.24, 1050), (0.31, 760), (0.41, 1200))
    body = mix(
        (0, 0.9, strike(tone(drop(0.25, 300, 80, 0.03)), 0.07)),
        (0, 0.8, strike(noise(0.45, 400, 2200, 14), 0.09, 0.005)),
        (0.02, 0.35, strike(noise(0.65, 2000, 5500, 15), 0.15, 0.04)),
        *((start, 0.5 - start * 0.8, _bubble(pitch)) for start, pitch in drops),
    )
    return saturate(body, 1.4)


def pickup() -> Signal:
    run = "G5:1 B5:1 D6:1 G6:3"
    return mix((0, 1, phrase(voices.bell, 0.045, run)), (0, 0.3, phrase(voices.lead, 0.045, run)))


def curse() -> Signal:
    # A sagging tritone.
    sag = wobble(glide(0.7, 392, 415, 330, 247), 9, 0.04)
    return strike(tone(sag, PULSE, 1300) + 0.6 * tone(sag / 2**0.5, SQUARE, 900), 0.45, 0.008)


def kick() -> Signal:
    return mix(
        (0, 1, strike(tone(drop(0.1, 380, 130, 0.012), TRIANGLE), 0.03)),
        (0.01, 0.5, strike(tone(glide(0.16, 300, 760), SQUARE, 1200), 0.05)),
        (0, 0.5, strike(noise(0.05, 900, 3500, 16), 0.01, 0.001)),
    )


def punch() -> Signal:
    smack = mix(
        (0, 1, strike(tone(drop(0.15, 320, 95, 0.018)), 0.045)),
        (0, 1, strike(noise(0.1, 500, 2800, 17), 0.024, 0.001)),
    )
    whoosh = fade(noise(0.2, 900, 2000, 18), 0.06, 0.14)
    return mix((0, 1, saturate(smack, 2)), (0.03, 0.2, whoosh))


def bounce() -> Signal:
    return strike(tone(wobble(glide(0.22, 190, 340, 400), 28, 0.09), PULSE, 700), 0.07)


def shield() -> Signal:
    # The inharmonic partials of a struck bar, over a short rising hum.
    partials = ((784, 1, 0.13), (791, 0.5, 0.16), (1180, 0.5, 0.1), (2163, 0.35, 0.06))
    return mix(
        *((0, level, strike(tone(glide(0.55, p)), decay)) for p, level, decay in partials),
        (0, 0.6, strike(tone(glide(0.2, 200, 392), SQUARE, 1200), 0.07)),
        (0, 0.6, strike(noise(0.04, 1500, 5000, 19), 0.008)),
    )


def trapped() -> Signal:
    swell = tone(wobble(glide(0.5, 220, 420, 470), 13, 0.1), TRIANGLE)
    return mix(
        (0.03, 0.6, strike(swell, 0.3, 0.06)),
        *((n * 0.07, 1 - n * 0.15, _bubble(p, 0.09)) for n, p in enumerate((480, 390, 310, 260))),
    )


def freed() -> Signal:
    return mix(
        (0, 1, _bubble(620, 0.045)),
        (0, 0.5, strike(noise(0.03, 1200, 5000, 20), 0.006, 0.001)),
        (0.06, 0.6, phrase(voices.bell, 0.06, "C6:1 G5:1 C6:1 E6:5")),
    )


def death() -> Signal:
    # A yelp, a slide-whistle fall and a bump: comic, not grim.
    fall = wobble(glide(0.62, 620, 900, 680, 500, 360, 250, 165), 14, 0.04)
    return mix(
        (0, 0.7, strike(tone(fall, SQUARE, 1600), 0.6, 0.004)),
        (0, 0.5, strike(noise(0.1, 500, 3000, 21), 0.025)),
        (0.6, 0.8, strike(tone(drop(0.2, 260, 90, 0.025), TRIANGLE), 0.05)),
    )


def wall() -> Signal:
    body = mix(
        (0, 1, strike(tone(drop(0.17, 190, 68, 0.016)), 0.045)),
        (0, 0.9, strike(noise(0.14, 160, 800, 22), 0.03)),
        (0, 0.25, strike(noise(0.04, 1200, 3500, 23), 0.008, 0.001)),
    )
    return saturate(body, 2)


def hurry_up() -> Signal:
    whoop = fade(tone(glide(0.24, 587, 830, 880, 880), PULSE, 2400), 0.005, 0.06)
    return echo(mix(*((n * 0.29, 1, whoop) for n in range(4))), 0.07, 0.2)
